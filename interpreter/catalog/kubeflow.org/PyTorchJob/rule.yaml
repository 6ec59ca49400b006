apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: pytorchjobs.kubeflow.org}
spec:
  target: {group: kubeflow.org, kind: PyTorchJob, versions: [v1]}
  components:
  - {each: spec.pytorchReplicaSpecs.*, name: {cel: key.lowerAscii()}, replicas: replicas, template: template}
  health: {idle: spec.runPolicy.suspend, forbid: [Failed]}
  retain:
  # Given metrics, the operator scales the workers through an HPA on the member.
  - {path: spec.pytorchReplicaSpecs.Worker.replicas, when: size(desired.spec.elasticPolicy.metrics) > 0}
  queue: {suspend: spec.runPolicy.suspend, owns: [spec.runPolicy.managedBy]}
  status:
    sum: [replicaStatuses.*.active, replicaStatuses.*.succeeded, replicaStatuses.*.failed]
    min: [startTime]
    max: [lastReconcileTime]
    last: [replicaStatuses.*.selector, replicaStatuses.*.labelSelector]
    final: [completionTime]
    conditions: {any: [Created, Running, Restarting, Suspended, Failed], terminal: [Succeeded, Failed]}
