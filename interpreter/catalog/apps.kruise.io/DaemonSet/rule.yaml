apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: daemonsets.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: DaemonSet, versions: [v1alpha1, v1beta1]}
  # Nodes decide the number of pods, so there are no replicas to schedule.
  dependencies: [{template: spec.template}]
  health:
    idle: spec.updateStrategy.rollingUpdate.paused
    # OnDelete, a selector and a partition all keep old pods on purpose.
    cel: >-
      status.numberAvailable >= status.desiredNumberScheduled &&
      (status.updatedNumberScheduled >= status.desiredNumberScheduled || spec.updateStrategy.type == 'OnDelete' ||
      has(spec.updateStrategy.rollingUpdate.selector) ||
      has(spec.updateStrategy.rollingUpdate.partition) && !(spec.updateStrategy.rollingUpdate.partition in [0, '0%']))
  status:
    generation: observedGeneration
    sum: [desiredNumberScheduled, currentNumberScheduled, updatedNumberScheduled, numberReady, numberAvailable, numberUnavailable, numberMisscheduled]
    last: [daemonSetHash, updateRevision] # v1beta1 renamed the first to the second
    conditions: {}
