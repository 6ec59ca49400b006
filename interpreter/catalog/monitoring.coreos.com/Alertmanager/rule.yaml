apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: alertmanagers.monitoring.coreos.com}
spec:
  target: {group: monitoring.coreos.com, kind: Alertmanager, versions: [v1]}
  # Whole: the replicas gossip so that an alert is sent once, and find each other only inside a cluster.
  replicas: {path: spec.replicas, whole: true}
  podSpec: spec
  resources: spec.resources
  health:
    idle: spec.paused || has(spec.replicas) && spec.replicas == 0
    require: [Reconciled]
    # Degraded means that some pods still serve, and a move would leave their silences behind.
    cel: >-
      status.conditions.exists(c, c.type == 'Available' && c.status in ['True', 'Degraded'] &&
      (!has(c.observedGeneration) || c.observedGeneration >= metadata.generation))
  dependencies:
  - {when: "spec.configSecret == '' && !has(spec.alertmanagerConfiguration)", kind: Secret, name: {cel: "'alertmanager-' + metadata.name"}}
  - {apiVersion: monitoring.coreos.com/v1alpha1, kind: AlertmanagerConfig, names: [spec.alertmanagerConfiguration.name]}
  - {kind: Service, names: [spec.serviceName]}
  - {each: spec, kind: Secret, names: [configSecret, "secrets[*]", "alertmanagerConfiguration.templates[*].secret.name"]}
  - {each: spec, kind: ConfigMap, names: ["configMaps[*]", "alertmanagerConfiguration.templates[*].configMap.name"]}
  - each: spec.alertmanagerConfiguration.global
    kind: Secret
    names: [slackApiUrl.name, opsGenieApiKey.name, opsGenieApiUrl.name, smtp.authPassword.name, smtp.authSecret.name, mattermost.webhookURL.name,
      rocketChat.token.name, rocketChat.tokenID.name, victorops.apiKey.name, wechat.apiSecret.name]
  - each: spec.alertmanagerConfiguration.global.httpConfig
    kind: Secret
    names: [authorization.credentials.name, basicAuth.username.name, basicAuth.password.name, bearerTokenSecret.name,
      oauth2.clientId.secret.name, oauth2.clientSecret.name, "proxyConnectHeader.*[*].name", "oauth2.proxyConnectHeader.*[*].name"]
  - {kind: ConfigMap, names: [spec.alertmanagerConfiguration.global.httpConfig.oauth2.clientId.configMap.name]}
  - {each: spec.web.tlsConfig, kind: Secret, names: &serverSecrets [cert.secret.name, client_ca.secret.name, keySecret.name]}
  - {each: spec.web.tlsConfig, kind: ConfigMap, names: &serverMaps [cert.configMap.name, client_ca.configMap.name]}
  - {each: spec.clusterTLS.server, kind: Secret, names: *serverSecrets}
  - {each: spec.clusterTLS.server, kind: ConfigMap, names: *serverMaps}
  - {each: spec.clusterTLS.client, kind: Secret, names: &clientSecrets [ca.secret.name, cert.secret.name, keySecret.name]}
  - {each: spec.clusterTLS.client, kind: ConfigMap, names: &clientMaps [ca.configMap.name, cert.configMap.name]}
  - {each: spec.alertmanagerConfiguration.global.smtp.tlsConfig, kind: Secret, names: *clientSecrets}
  - {each: spec.alertmanagerConfiguration.global.smtp.tlsConfig, kind: ConfigMap, names: *clientMaps}
  - {each: spec.alertmanagerConfiguration.global.httpConfig.tlsConfig, kind: Secret, names: *clientSecrets}
  - {each: spec.alertmanagerConfiguration.global.httpConfig.tlsConfig, kind: ConfigMap, names: *clientMaps}
  - {each: spec.alertmanagerConfiguration.global.httpConfig.oauth2.tlsConfig, kind: Secret, names: *clientSecrets}
  - {each: spec.alertmanagerConfiguration.global.httpConfig.oauth2.tlsConfig, kind: ConfigMap, names: *clientMaps}
  status:
    sum: [replicas, availableReplicas, unavailableReplicas, updatedReplicas]
    last: [selector]
    all: [paused]
    conditions: {}
