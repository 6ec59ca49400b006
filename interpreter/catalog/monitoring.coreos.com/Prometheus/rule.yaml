apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: prometheuses.monitoring.coreos.com}
spec:
  target: {group: monitoring.coreos.com, kind: Prometheus, versions: [v1]}
  replicas: # Whole: replicas are copies of one another, and shards split one cluster's targets.
    cel: "(has(spec.replicas) ? spec.replicas : 1) * math.greatest(spec.shards, 1)"
    whole: true
  podSpec: spec
  resources: spec.resources
  requests: [{name: cpu, path: spec.thanos.resources.requests.cpu}, {name: memory, path: spec.thanos.resources.requests.memory}]
  health:
    idle: spec.paused || has(spec.replicas) && spec.replicas == 0
    require: [Reconciled]
    # Degraded means that some pods still serve, and a move would leave their data behind.
    cel: >-
      status.conditions.exists(c, c.type == 'Available' && c.status in ['True', 'Degraded'] &&
      (!has(c.observedGeneration) || c.observedGeneration >= metadata.generation))
  dependencies: # Monitors and rules are chosen by label, and need a policy of their own.
  - {each: spec, kind: ConfigMap, names: ["configMaps[*]", web.tlsConfig.cert.configMap.name, web.tlsConfig.client_ca.configMap.name]}
  - {each: spec, kind: Secret, names: ["secrets[*]", web.tlsConfig.cert.secret.name, web.tlsConfig.client_ca.secret.name, web.tlsConfig.keySecret.name]}
  - {each: spec, kind: Secret, names: [additionalScrapeConfigs.name, additionalAlertManagerConfigs.name, additionalAlertRelabelConfigs.name, thanos.objectStorageConfig.name, thanos.tracingConfig.name]}
  - {kind: Service, names: [spec.serviceName]}
  - {each: spec.apiserverConfig, kind: Secret, names: &login [authorization.credentials.name, basicAuth.username.name, basicAuth.password.name]}
  - {each: "spec.alerting.alertmanagers[*]", kind: Secret, names: *login}
  - {each: "spec.remoteRead[*]", kind: Secret, names: *login}
  - {each: "spec.remoteWrite[*]", kind: Secret, names: *login}
  - {each: "spec.remoteWrite[*]", kind: Secret, names: [sigv4.accessKey.name, sigv4.secretKey.name, azureAd.oauth.clientSecret.name]}
  - {each: "spec.alerting.alertmanagers[*]", kind: Secret, names: [sigv4.accessKey.name, sigv4.secretKey.name]}
  - {kind: Secret, names: ["spec.scrapeClasses[*].authorization.credentials.name"]}
  - {each: "spec.remoteRead[*].oauth2", kind: Secret, names: &oauthSecrets [clientId.secret.name, clientSecret.name, "proxyConnectHeader.*[*].name", tlsConfig.ca.secret.name, tlsConfig.cert.secret.name, tlsConfig.keySecret.name]}
  - {each: "spec.remoteRead[*].oauth2", kind: ConfigMap, names: &oauthMaps [clientId.configMap.name, tlsConfig.ca.configMap.name, tlsConfig.cert.configMap.name]}
  - {each: "spec.remoteWrite[*].oauth2", kind: Secret, names: *oauthSecrets}
  - {each: "spec.remoteWrite[*].oauth2", kind: ConfigMap, names: *oauthMaps}
  - {each: spec, kind: Secret, names: ["remoteRead[*].proxyConnectHeader.*[*].name", "remoteWrite[*].proxyConnectHeader.*[*].name", "alerting.alertmanagers[*].proxyConnectHeader.*[*].name", "apiserverConfig.proxyConnectHeader.*[*].name"]}
  - {each: spec.apiserverConfig.tlsConfig, kind: Secret, names: &tlsSecrets [ca.secret.name, cert.secret.name, keySecret.name]}
  - {each: spec.apiserverConfig.tlsConfig, kind: ConfigMap, names: &tlsMaps [ca.configMap.name, cert.configMap.name]}
  - {each: "spec.alerting.alertmanagers[*].tlsConfig", kind: Secret, names: *tlsSecrets}
  - {each: "spec.alerting.alertmanagers[*].tlsConfig", kind: ConfigMap, names: *tlsMaps}
  - {each: "spec.remoteRead[*].tlsConfig", kind: Secret, names: *tlsSecrets}
  - {each: "spec.remoteRead[*].tlsConfig", kind: ConfigMap, names: *tlsMaps}
  - {each: "spec.remoteWrite[*].tlsConfig", kind: Secret, names: *tlsSecrets}
  - {each: "spec.remoteWrite[*].tlsConfig", kind: ConfigMap, names: *tlsMaps}
  - {each: "spec.scrapeClasses[*].tlsConfig", kind: Secret, names: *tlsSecrets}
  - {each: "spec.scrapeClasses[*].tlsConfig", kind: ConfigMap, names: *tlsMaps}
  - {each: spec.tracingConfig.tlsConfig, kind: Secret, names: *tlsSecrets}
  - {each: spec.tracingConfig.tlsConfig, kind: ConfigMap, names: *tlsMaps}
  - {each: spec.thanos.grpcServerTlsConfig, kind: Secret, names: *tlsSecrets}
  - {each: spec.thanos.grpcServerTlsConfig, kind: ConfigMap, names: *tlsMaps}
  status:
    sum: [replicas, availableReplicas, unavailableReplicas, updatedReplicas,
      "shardStatuses[shardID=*].replicas", "shardStatuses[shardID=*].availableReplicas",
      "shardStatuses[shardID=*].unavailableReplicas", "shardStatuses[shardID=*].updatedReplicas"]
    max: [shards]
    last: [selector]
    all: [paused]
    conditions: {}
