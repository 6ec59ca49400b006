apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: rabbitmqclusters.rabbitmq.com}
spec:
  target: {group: rabbitmq.com, kind: RabbitmqCluster, versions: [v1beta1]}
  replicas: {path: spec.replicas, whole: true}
  template: spec.override.statefulSet.spec.template
  resources: spec.resources
  requests: # The CRD's defaults, for an object that no API server has seen.
  - {name: cpu, cel: "has(spec.resources) ? '0' : '1'"}
  - {name: memory, cel: "has(spec.resources) ? '0' : '2Gi'"}
  placement: [spec, spec.override.statefulSet.spec.template.spec]
  health:
    idle: has(spec.replicas) && spec.replicas == 0 || metadata.labels['rabbitmq.com/pauseReconciliation'] == 'true'
    require: [ClusterAvailable] # Not AllReplicasReady: a move for one lost pod would leave the messages behind.
  retain: # The operator writes its defaults into spec. Writing them again could upgrade the brokers.
  - {path: spec.image, unlessSet: true}
  - {path: spec.imagePullSecrets, unlessSet: true}
  - {path: spec.secretBackend.vault.defaultUserUpdaterImage, unlessSet: true, when: has(desired.spec.secretBackend.vault)}
  dependencies:
  - {each: spec, kind: Secret, names: [tls.secretName, tls.caSecretName, secretBackend.externalSecret.name, "imagePullSecrets[*].name"]}
  status:
    generation: observedGeneration
    last: [binding, defaultUser]
    union: [deprecatedFeaturesUsed]
    worst: [{path: quorumStatus, order: [ok]}]
    conditions: {}
    defaults: {conditions: []}
