apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: kafkausers.kafka.strimzi.io}
spec:
  target: {group: kafka.strimzi.io, kind: KafkaUser, versions: [v1]}
  health:
    idle: metadata.annotations['strimzi.io/pause-reconciliation'] == 'true'
    require: [Ready]
  dependencies: # The Secret in status is the operator's own.
  - {kind: Secret, names: [spec.authentication.password.valueFrom.secretKeyRef.name]}
  status:
    generation: observedGeneration
    last: [username, secret]
    conditions: {any: [NotReady, Warning, ReconciliationPaused]}
