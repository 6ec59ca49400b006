apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: paddlejobs.kubeflow.org}
spec:
  target: {group: kubeflow.org, kind: PaddleJob, versions: [v1]}
  components:
  - {each: spec.paddleReplicaSpecs.*, name: {cel: key.lowerAscii()}, replicas: replicas, template: template}
  health: {idle: spec.runPolicy.suspend, forbid: [Failed]}
  queue: {suspend: spec.runPolicy.suspend, owns: [spec.runPolicy.managedBy]}
  status:
    sum: [replicaStatuses.*.active, replicaStatuses.*.succeeded, replicaStatuses.*.failed]
    min: [startTime]
    max: [lastReconcileTime]
    last: [replicaStatuses.*.selector, replicaStatuses.*.labelSelector]
    final: [completionTime]
    conditions: {any: [Created, Running, Restarting, Suspended, Failed], terminal: [Succeeded, Failed]}
