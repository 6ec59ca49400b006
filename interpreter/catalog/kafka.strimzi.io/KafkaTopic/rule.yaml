apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: kafkatopics.kafka.strimzi.io}
spec:
  target: {group: kafka.strimzi.io, kind: KafkaTopic, versions: [v1]}
  # spec.replicas is the replication factor, not a count of pods.
  health:
    idle: metadata.annotations['strimzi.io/pause-reconciliation'] == 'true' || metadata.annotations['strimzi.io/managed'] == 'false'
    require: [Ready]
  status:
    generation: observedGeneration
    last: [topicName, topicId, replicasChange]
    conditions: {any: [NotReady, Warning, ReconciliationPaused, Unmanaged]}
