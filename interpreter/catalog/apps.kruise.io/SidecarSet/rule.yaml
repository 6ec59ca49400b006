apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: sidecarsets.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: SidecarSet, versions: [v1alpha1, v1beta1]}
  # It has no pods of its own, and every cluster needs all of it. It is also
  # cluster-scoped, so what its containers name lives in each pod's namespace.
  replicas: 0
  health:
    idle: spec.updateStrategy.paused
    # NotUpdate, a selector and a partition all keep old sidecars on purpose.
    # Readiness is left to the workloads that own the pods.
    cel: >-
      status.updatedPods >= status.matchedPods || spec.updateStrategy.type == 'NotUpdate' ||
      has(spec.updateStrategy.selector) ||
      has(spec.updateStrategy.partition) && !(spec.updateStrategy.partition in [0, '0%'])
  status:
    generation: observedGeneration
    sum: [matchedPods, updatedPods, readyPods, updatedReadyPods]
    last: [latestRevision]
