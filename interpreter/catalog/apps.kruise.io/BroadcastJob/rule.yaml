apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: broadcastjobs.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: BroadcastJob, versions: [v1alpha1, v1beta1]}
  replicas: {path: spec.parallelism, unlimited: true}
  template: spec.template
  # As with a Job, the pods' labels stay those that the run started with.
  retain: [{path: spec.template.metadata.labels}]
  health:
    idle: spec.paused
    forbid: [Failed]
    # A member with no node to run on is not doing the job.
    cel: status.phase != 'failed' && status.active + status.succeeded > 0
  status:
    sum: [active, succeeded, failed, desired]
    min: [startTime]
    final: [completionTime]
    worst:
    - {path: phase, order: [completed, running, paused, failed], terminal: [completed, failed], pending: running}
    conditions: {any: [Failed], terminal: [Complete, Failed]}
