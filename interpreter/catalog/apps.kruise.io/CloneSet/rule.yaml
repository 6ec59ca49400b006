apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: clonesets.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: CloneSet, versions: [v1alpha1, v1beta1]}
  replicas: spec.replicas
  template: spec.template
  # These are the names of one cluster's pods.
  retain: [{path: spec.scaleStrategy.podsToDelete, unlessSet: true}]
  prune: [spec.scaleStrategy.podsToDelete]
  health:
    # v1beta1 moved the flag under rollingUpdate.
    idle: spec.updateStrategy.paused || spec.updateStrategy.rollingUpdate.paused
    # expectedUpdatedReplicas leaves out the pods that a partition holds back.
    cel: >-
      status.availableReplicas >= spec.replicas &&
      (status.updatedReplicas >= status.expectedUpdatedReplicas || spec.updateStrategy.type == 'OnDelete')
  status:
    generation: observedGeneration
    sum: [replicas, readyReplicas, availableReplicas, updatedReplicas, updatedReadyReplicas, updatedAvailableReplicas, expectedUpdatedReplicas]
    last: [currentRevision, updateRevision, labelSelector]
    conditions: {any: [FailedScale, FailedUpdate]}
