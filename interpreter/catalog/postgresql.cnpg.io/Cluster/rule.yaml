apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: clusters.postgresql.cnpg.io}
spec:
  target: {group: postgresql.cnpg.io, kind: Cluster, versions: [v1]}
  replicas: {path: spec.instances, whole: true}
  resources: spec.resources
  placement: [spec, spec.affinity] # nodeSelector and tolerations are inside affinity.
  health:
    idle: metadata.annotations['cnpg.io/hibernation'] == 'on' || metadata.annotations['cnpg.io/fencedInstances'].contains('*')
    # Ready is False during any rolling update. A move leaves the data behind, so a working primary is enough.
    cel: status.conditions.exists(c, c.type == 'Ready' && c.status == 'True') || status.instancesStatus.healthy.exists(i, i == status.currentPrimary)
  retain: # Defaulted again by a newer operator, the image could be another major version of PostgreSQL.
  - {path: spec.imageName, unlessSet: true, when: "!has(desired.spec.imageCatalogRef)"}
  dependencies: # Only the Secrets that spec names. The operator makes the rest.
  - {containers: spec}
  - {kind: ServiceAccount, names: [spec.serviceAccountName]}
  - {apiVersion: postgresql.cnpg.io/v1, kind: ImageCatalog, refs: spec.imageCatalogRef}
  - {apiVersion: barmancloud.cnpg.io/v1, kind: ObjectStore, names: ["spec.plugins[*].parameters.barmanObjectName", "spec.externalClusters[*].plugin.parameters.barmanObjectName"]}
  - {each: spec, kind: Secret, names: [superuserSecret.name, "imagePullSecrets[*].name", "managed.roles[*].passwordSecret.name", postgresql.ldap.bindSearchAuth.bindPassword.name]}
  - {each: spec, kind: Secret, names: ["monitoring.customQueriesSecret[*].name", "projectedVolumeTemplate.sources[*].secret.name"]}
  - {kind: ConfigMap, names: ["spec.projectedVolumeTemplate.sources[*].configMap.name"]}
  - {each: "spec.monitoring.customQueriesConfigMap[*]", when: "item.name != 'cnpg-default-monitoring'", kind: ConfigMap, names: [name]}
  - {each: spec.certificates, kind: Secret, names: [serverCASecret, serverTLSSecret, clientCASecret, replicationTLSSecret]}
  - {each: spec.bootstrap, kind: Secret, names: [initdb.secret.name, pg_basebackup.secret.name, recovery.secret.name, recovery.backup.endpointCA.name]}
  - {each: spec.bootstrap.initdb, kind: Secret, names: ["postInitSQLRefs.secretRefs[*].name", "postInitTemplateSQLRefs.secretRefs[*].name", "postInitApplicationSQLRefs.secretRefs[*].name"]}
  - {each: spec.bootstrap.initdb, kind: ConfigMap, names: ["postInitSQLRefs.configMapRefs[*].name", "postInitTemplateSQLRefs.configMapRefs[*].name", "postInitApplicationSQLRefs.configMapRefs[*].name"]}
  - {each: "spec.externalClusters[*]", kind: Secret, names: [password.name, sslCert.name, sslKey.name, sslRootCert.name]}
  - each: spec.backup.barmanObjectStore
    kind: Secret
    names: &store [endpointCA.name, googleCredentials.applicationCredentials.name,
      s3Credentials.accessKeyId.name, s3Credentials.secretAccessKey.name, s3Credentials.sessionToken.name, s3Credentials.region.name,
      azureCredentials.connectionString.name, azureCredentials.storageAccount.name, azureCredentials.storageKey.name, azureCredentials.storageSasToken.name]
  - {each: "spec.externalClusters[*].barmanObjectStore", kind: Secret, names: *store}
  status:
    sum: [instances, readyInstances]
    min: [lastSuccessfulBackup]
    max: [firstRecoverabilityPoint, lastFailedBackup]
    last: [image, selector, readService, writeService]
    worst:
    - {path: phase, order: [Cluster in healthy state, Waiting for the instances to become active], pending: Waiting for the instances to become active, with: [phaseReason, currentPrimary, targetPrimary]}
    conditions: {}
  prune: ["spec.monitoring.customQueriesConfigMap[name=cnpg-default-monitoring]"] # The member's operator adds its own.
