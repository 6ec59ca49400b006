apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: workloads.workload.example.io}
spec:
  target: {group: workload.example.io, kind: Workload, versions: [v1alpha1]}
  replicas: spec.replicas
  template: spec.template
  retain: [{path: spec.paused, unlessSet: true}]
  health:
    idle: spec.paused
    cel: "status.readyReplicas >= (has(spec.replicas) ? spec.replicas : 1)"
  status:
    sum: [readyReplicas]
    conditions: {}
