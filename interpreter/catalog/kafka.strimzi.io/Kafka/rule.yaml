apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: kafkas.kafka.strimzi.io}
spec:
  target: {group: kafka.strimzi.io, kind: Kafka, versions: [v1]}
  # The brokers are in KafkaNodePools, which point here by a label. To make them
  # follow, name them in this object's dragoman.io/dependencies annotation.
  replicas: {value: 1, whole: true}
  placement: [spec.kafka.template.pod]
  health:
    idle: metadata.annotations['strimzi.io/pause-reconciliation'] == 'true'
    require: [Ready]
  dependencies:
  - {podSpec: spec.kafka.template.pod}
  - {podSpec: spec.entityOperator.template.pod}
  - {podSpec: spec.cruiseControl.template.pod}
  - {podSpec: spec.kafkaExporter.template.pod}
  - {containers: spec.kafka.template.kafkaContainer}
  - {containers: spec.kafka.template.initContainer}
  - {containers: spec.entityOperator.template.topicOperatorContainer}
  - {containers: spec.entityOperator.template.userOperatorContainer}
  - {containers: spec.cruiseControl.template.cruiseControlContainer}
  - {containers: spec.kafkaExporter.template.container}
  - {kind: Secret, names: ["spec.kafka.listeners[*].configuration.brokerCertChainAndKey.secretName", spec.cruiseControl.apiUsers.valueFrom.secretKeyRef.name]}
  # The operator makes the CAs, unless it is told that they are given.
  - {when: &ownCluster "has(spec.clusterCa.generateCertificateAuthority) && !spec.clusterCa.generateCertificateAuthority", kind: Secret, name: {cel: "metadata.name + '-cluster-ca'"}}
  - {when: *ownCluster, kind: Secret, name: {cel: "metadata.name + '-cluster-ca-cert'"}}
  - {when: &ownClients "has(spec.clientsCa.generateCertificateAuthority) && !spec.clientsCa.generateCertificateAuthority", kind: Secret, name: {cel: "metadata.name + '-clients-ca'"}}
  - {when: *ownClients, kind: Secret, name: {cel: "metadata.name + '-clients-ca-cert'"}}
  - {each: spec.kafka, kind: ConfigMap, names: &settings [logging.valueFrom.configMapKeyRef.name, metricsConfig.valueFrom.configMapKeyRef.name]}
  - {each: spec.cruiseControl, kind: ConfigMap, names: *settings}
  - {each: spec.entityOperator, kind: ConfigMap, names: [topicOperator.logging.valueFrom.configMapKeyRef.name, userOperator.logging.valueFrom.configMapKeyRef.name]}
  status:
    generation: observedGeneration
    last: [clusterId, kafkaVersion, kafkaMetadataVersion, operatorLastSuccessfulVersion, "listeners[name=*].bootstrapServers"]
    union: [kafkaNodePools, "listeners[name=*].addresses", "listeners[name=*].certificates"]
    conditions: {any: [NotReady, Warning, ReconciliationPaused]}
