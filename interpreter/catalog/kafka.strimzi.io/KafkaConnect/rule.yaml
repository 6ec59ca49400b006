apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: kafkaconnects.kafka.strimzi.io}
spec:
  target: {group: kafka.strimzi.io, kind: KafkaConnect, versions: [v1]}
  # Whole: the workers are one group, and reach their leader by its name inside the cluster.
  replicas: {path: spec.replicas, whole: true}
  resources: spec.resources
  placement: [spec.template.pod]
  health:
    idle: metadata.annotations['strimzi.io/pause-reconciliation'] == 'true'
    require: [Ready]
  dependencies:
  - {podSpec: spec.template.pod}
  - {podSpec: spec.template.buildPod}
  - {containers: spec.template.connectContainer}
  - {containers: spec.template.initContainer}
  - {containers: spec.template.buildContainer}
  - {each: spec, kind: Secret, names: ["tls.trustedCertificates[*].secretName", authentication.certificateAndKey.secretName, authentication.passwordSecret.secretName]}
  - {each: spec, kind: Secret, names: [build.output.pushSecret, template.buildConfig.pullSecret]}
  - {each: spec, kind: ConfigMap, names: [logging.valueFrom.configMapKeyRef.name, metricsConfig.valueFrom.configMapKeyRef.name]}
  status:
    generation: observedGeneration
    sum: [replicas]
    last: [url, labelSelector]
    union: [connectorPlugins]
    conditions: {any: [NotReady, Warning, ReconciliationPaused]}
