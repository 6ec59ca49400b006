apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: statefulsets.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: StatefulSet, versions: [v1alpha1, v1beta1]}
  replicas: spec.replicas
  template: spec.template
  health:
    idle: spec.updateStrategy.rollingUpdate.paused
    cel: >-
      status.availableReplicas >= spec.replicas &&
      (status.updatedReplicas >= spec.replicas - spec.updateStrategy.rollingUpdate.partition || spec.updateStrategy.type == 'OnDelete')
  status:
    generation: observedGeneration
    sum: [replicas, readyReplicas, availableReplicas, currentReplicas, updatedReplicas]
    last: [currentRevision, updateRevision, labelSelector]
    conditions: {any: [FailedCreatePod, FailedUpdatePod]}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: v1beta1.statefulsets.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: StatefulSet, versions: [v1beta1]}
  # This version has more counters.
  status:
    generation: observedGeneration
    sum: [replicas, readyReplicas, availableReplicas, currentReplicas, updatedReplicas, updatedReadyReplicas, updatedAvailableReplicas,
      "volumeClaims[volumeClaimName=*].compatibleReplicas", "volumeClaims[volumeClaimName=*].compatibleReadyReplicas"]
    last: [currentRevision, updateRevision, labelSelector]
    conditions: {any: [FailedCreatePod, FailedUpdatePod]}
