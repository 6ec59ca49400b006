apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: pytorchjobs.kubeflow.org}
spec:
  target: {group: kubeflow.org, kind: PyTorchJob, versions: [v1]}
  components:
  - {each: spec.pytorchReplicaSpecs.*, name: {cel: key.lowerAscii()}, replicas: replicas, template: template}
  health: {idle: spec.runPolicy.suspend, forbid: [Failed]}
  status:
    sum: [replicaStatuses.*.active, replicaStatuses.*.succeeded, replicaStatuses.*.failed]
    min: [startTime]
    max: [lastReconcileTime]
    final: [completionTime]
    conditions: {any: [Created, Running, Failed], terminal: [Succeeded, Failed]}
