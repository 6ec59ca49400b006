apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: jobs.batch.volcano.sh}
spec:
  target: {group: batch.volcano.sh, kind: Job, versions: [v1alpha1]}
  components:
  # Volcano creates every replica. minAvailable only says how many must start together.
  - each: spec.tasks[*]
    name: {cel: "item.name != '' ? item.name : 'task-' + string(index)"}
    replicas: {path: replicas, default: 0}
    template: template
    placement: [$.spec, template.spec]
  health: {cel: "!(status.state.phase in ['', 'Failed'])"}
  # Volcano fills these in once, and refuses an update that changes most of them.
  retain:
  - {path: spec.schedulerName, unlessSet: true}
  - {path: spec.plugins.*, unlessSet: true}
  - {path: "spec.tasks[name=*].maxRetry", unlessSet: true}
  - {path: "spec.tasks[name=*].template.spec.dnsPolicy", unlessSet: true}
  - {path: "spec.volumes[mountPath=*].volumeClaimName", unlessSet: true}
  # A gang that is larger than the job would be refused.
  - {path: spec.minAvailable, unlessSet: true, when: "observed.spec.minAvailable <= desired.spec.tasks.map(t, t.replicas).sum()"}
  - path: spec.tasks[name=*].minAvailable
    unlessSet: true
    when: observed.spec.tasks.all(o, desired.spec.tasks.all(d, d.name != o.name || o.minAvailable <= d.replicas))
  dependencies:
  - {each: "spec.volumes[*]", when: "!has(item.volumeClaim)", kind: PersistentVolumeClaim, names: [volumeClaimName]}
  status:
    sum: [minAvailable, pending, running, succeeded, failed, terminating, unknown, retryCount, taskStatusCount.*.phase.*]
    max: [version, runningDuration]
    # These conditions have no type: they are a log of the phases that the job went through.
    union: [conditions, controlledResources]
    worst:
    - path: state.phase
      order: [Completed, Completing, Running, Pending, Restarting, Aborting, Aborted, Terminating, Terminated, Failed]
      terminal: [Completed, Terminated, Failed]
      pending: Pending
      with: [reason, message, lastTransitionTime]
