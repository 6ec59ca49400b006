apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: jobsets.jobset.x-k8s.io}
spec:
  target: {group: jobset.x-k8s.io, kind: JobSet, versions: [v1alpha2]}
  components:
  - each: spec.replicatedJobs[name=*]
    name: {path: name}
    replicas: replicas
    # A Job never runs more pods than it has completions.
    podsPerReplica: {cel: "math.least(item.?template.?spec.?parallelism.orValue(1), item.?template.?spec.?completions.orValue(2147483647))"}
    template: template.spec.template
  health: {idle: spec.suspend, forbid: [Failed]}
  queue: {suspend: spec.suspend, owns: [spec.managedBy]}
  status:
    sum:
    - restarts
    - restartsCountTowardsMax
    - replicatedJobsStatus[name=*].ready
    - replicatedJobsStatus[name=*].succeeded
    - replicatedJobsStatus[name=*].failed
    - replicatedJobsStatus[name=*].active
    - replicatedJobsStatus[name=*].suspended
    worst: [{path: terminalState, order: [Completed, Failed], terminal: [Completed, Failed]}]
    conditions: {any: [Suspended, StartupPolicyInProgress, Failed], terminal: [Completed, Failed]}
