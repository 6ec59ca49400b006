apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: clonesets.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: CloneSet, versions: [v1alpha1, v1beta1]}
  replicas: spec.replicas
  template: spec.template
  health:
    cel: status.availableReplicas >= spec.replicas && status.updatedReplicas >= spec.replicas
  status:
    generation: observedGeneration
    sum: [replicas, readyReplicas, availableReplicas, updatedReplicas, updatedReadyReplicas, expectedUpdatedReplicas]
    last: [currentRevision, updateRevision, labelSelector]
