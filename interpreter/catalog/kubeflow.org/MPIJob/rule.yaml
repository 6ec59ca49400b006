apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: mpijobs.kubeflow.org}
spec:
  target: {group: kubeflow.org, kind: MPIJob, versions: [v2beta1]}
  components:
  # The names keep their capitals, as in the bindings that Karmada's own script made.
  - {each: spec.mpiReplicaSpecs.Launcher, name: Launcher, replicas: replicas, template: template}
  - {each: spec.mpiReplicaSpecs.Worker, name: Worker, replicas: {path: replicas, default: 0}, template: template}
  health: {idle: spec.runPolicy.suspend, forbid: [Failed], cel: size(status.conditions) > 0}
  queue: {suspend: spec.runPolicy.suspend, owns: [spec.runPolicy.managedBy]}
  status:
    sum: [replicaStatuses.*.active, replicaStatuses.*.succeeded, replicaStatuses.*.failed]
    min: [startTime]
    max: [lastReconcileTime]
    last: [replicaStatuses.*.selector, replicaStatuses.*.labelSelector]
    final: [completionTime]
    conditions: {any: [Created, Running, Restarting, Suspended, Failed], terminal: [Succeeded, Failed]}
