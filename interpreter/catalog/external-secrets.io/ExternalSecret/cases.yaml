name: brings its store, generator and templates, and not its target
operation: InterpretDependency
desiredObj:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop}
  spec:
    secretStoreRef: {name: vault}
    target: {name: db, template: {templateFrom: [{configMap: {name: layout, items: [{key: url}]}}]}}
    data: [{secretKey: user, remoteRef: {key: db}, sourceRef: {storeRef: {name: legacy, kind: SecretStore}}}]
    dataFrom: [{sourceRef: {generatorRef: {kind: Password, name: strong}}}]
output:
  dependencies:
  - {apiVersion: external-secrets.io/v1, kind: SecretStore, namespace: shop, name: vault}
  - {apiVersion: external-secrets.io/v1, kind: SecretStore, namespace: shop, name: legacy}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: layout}
  - {apiVersion: generators.external-secrets.io/v1alpha1, kind: Password, namespace: shop, name: strong}
---
name: cluster-scoped stores and generators are not dependencies
operation: InterpretDependency
desiredObj:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop}
  spec: {secretStoreRef: {name: vault, kind: ClusterSecretStore}, dataFrom: [{sourceRef: {generatorRef: {kind: ClusterGenerator, name: strong}}}]}
output: {dependencies: []}
---
name: synced
operation: InterpretHealth
observedObj:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop, generation: 2}
  spec: {secretStoreRef: {name: vault}}
  status: {conditions: [{type: Ready, status: "True", reason: SecretSynced}]}
output: {healthy: true}
---
name: cannot reach its store
operation: InterpretHealth
observedObj:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop, generation: 2}
  spec: {secretStoreRef: {name: vault}}
  status: {conditions: [{type: Ready, status: "False", reason: SecretSyncedError}]}
output: {healthy: false}
---
name: reflects its last refresh
operation: InterpretStatus
observedObj:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {secretStoreRef: {name: vault}}
  status: {refreshTime: "2026-03-01T10:00:00Z", syncedResourceVersion: 2-abc}
output:
  status: {refreshTime: "2026-03-01T10:00:00Z", syncedResourceVersion: null, generation: 2, resourceTemplateGeneration: 5}
---
name: the stalest member counts
operation: AggregateStatus
desiredObj:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop, generation: 5}
  spec: {secretStoreRef: {name: vault}}
statusItems:
- clusterName: east
  status: {refreshTime: "2026-04-01T10:00:00Z", conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {refreshTime: "2026-03-01T10:00:00Z", conditions: [{type: Ready, status: "False", reason: SecretSyncedError}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {refreshTime: "2026-03-01T10:00:00Z", conditions: [{type: Ready, status: "False"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop, generation: 5}
  spec: {secretStoreRef: {name: vault}}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "Unknown"}]}
