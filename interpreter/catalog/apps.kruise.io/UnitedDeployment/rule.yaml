apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: uniteddeployments.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: UnitedDeployment, versions: [v1alpha1, v1beta1]}
  # Without spec.replicas the subsets set the size: it is placed whole, and no count is written.
  replicas: {path: spec.replicas, unlimited: true}
  template: spec.template.*.spec.template # one of four kinds of workload
  dependencies:
  - {template: "spec.topology.subsets[*].patch.spec.template"}
  health:
    # Partitions keep old pods on purpose.
    cel: >-
      status.readyReplicas >= (has(spec.replicas) ? spec.replicas : status.replicas) &&
      (status.updatedReplicas >= status.replicas || size(spec.updateStrategy.manualUpdate.partitions) > 0)
  status:
    generation: observedGeneration
    sum: [replicas, readyReplicas, updatedReplicas, updatedReadyReplicas, reservedPods, subsetReplicas.*,
      "subsetStatuses[name=*].replicas", "subsetStatuses[name=*].readyReplicas", "subsetStatuses[name=*].reservedPods"]
    max: ["subsetStatuses[name=*].partition"]
    last: [currentRevision, updatedRevision, updateStatus, labelSelector]
    conditions: {any: [SubsetFailure], paths: [conditions, "subsetStatuses[name=*].conditions"]}
    defaults: {currentRevision: ""}
