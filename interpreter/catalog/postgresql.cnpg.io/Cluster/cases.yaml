name: is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec: {instances: 3, resources: {requests: {cpu: "2", memory: 4Gi}}, affinity: {nodeSelector: {disk: ssd}}}
output:
  replica: 1
  requires: {resourceRequest: {cpu: "2", memory: 4Gi}, nodeClaim: {nodeSelector: {disk: ssd}}}
---
name: keeps the image that the member chose
operation: Retain
strict: true
desiredObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec: {instances: 5}
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec: {instances: 3, imageName: "postgresql:17.2"}
output:
  retained:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
    spec: {instances: 5, imageName: "postgresql:17.2"}
---
name: a catalog replaces that image
operation: Retain
strict: true
desiredObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec: {instances: 3, imageCatalogRef: {apiGroup: postgresql.cnpg.io, kind: ClusterImageCatalog, name: all, major: 17}}
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec: {instances: 3, imageName: "postgresql:17.2"}
output:
  retained:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
    spec: {instances: 3, imageCatalogRef: {apiGroup: postgresql.cnpg.io, kind: ClusterImageCatalog, name: all, major: 17}}
---
name: a template leaves out the operator's own queries
operation: Prune
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec: {instances: 3, monitoring: {customQueriesConfigMap: [{name: cnpg-default-monitoring, key: queries}, {name: mine, key: queries}]}}
output:
  pruned:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
    spec: {instances: 3, monitoring: {customQueriesConfigMap: [{name: mine, key: queries}]}}
---
name: the Secrets that the operator makes are not dependencies
operation: InterpretDependency
desiredObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec: {instances: 3, imageCatalogRef: {apiGroup: postgresql.cnpg.io, kind: ClusterImageCatalog, name: all, major: 17}, bootstrap: {initdb: {database: orders}}}
output: {dependencies: []}
---
name: brings what its spec names
operation: InterpretDependency
desiredObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop}
  spec:
    instances: 3
    imageCatalogRef: {apiGroup: postgresql.cnpg.io, kind: ImageCatalog, name: images, major: 17}
    bootstrap: {initdb: {secret: {name: owner}, postInitSQLRefs: {configMapRefs: [{name: schema, key: sql}]}}}
    certificates: {serverCASecret: ca, serverTLSSecret: tls}
    backup: {barmanObjectStore: {destinationPath: "s3://orders", s3Credentials: {secretAccessKey: {name: s3, key: secret}}}}
    externalClusters: [{name: old, password: {name: old-login, key: password}, plugin: {name: barman, parameters: {barmanObjectName: archive}}}]
    monitoring: {customQueriesConfigMap: [{name: cnpg-default-monitoring, key: queries}, {name: mine, key: queries}]}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: owner}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: ca}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: tls}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: s3}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: old-login}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: schema}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: mine}
  - {apiVersion: postgresql.cnpg.io/v1, kind: ImageCatalog, namespace: shop, name: images}
  - {apiVersion: barmancloud.cnpg.io/v1, kind: ObjectStore, namespace: shop, name: archive}
---
name: ready
operation: InterpretHealth
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 2}
  spec: {instances: 3}
  status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3, currentPrimary: orders-1, conditions: [{type: Ready, status: "True", reason: ClusterIsReady, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output: {healthy: true}
---
name: a working primary is enough
operation: InterpretHealth
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 2}
  spec: {instances: 3}
  status: {currentPrimary: orders-1, instancesStatus: {healthy: [orders-1, orders-2], failed: [orders-3]}, conditions: [{type: Ready, status: "False", reason: ClusterIsNotReady, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output: {healthy: true}
---
name: a primary that is down
operation: InterpretHealth
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 2}
  spec: {instances: 3}
  status: {currentPrimary: orders-1, instancesStatus: {healthy: [orders-2], failed: [orders-1]}, conditions: [{type: Ready, status: "False", reason: ClusterIsNotReady, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output: {healthy: false}
---
name: still being set up
operation: InterpretHealth
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 2}
  spec: {instances: 3}
  status: {phase: Setting up primary, instances: 1}
output: {healthy: false}
---
name: hibernating
operation: InterpretHealth
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 2, annotations: {cnpg.io/hibernation: "on"}}
  spec: {instances: 3}
  status: {conditions: [{type: Ready, status: "False", reason: ClusterIsNotReady, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output: {healthy: true}
---
name: reflects its instances, and not its volumes
operation: InterpretStatus
observedObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {instances: 3}
  status: {instances: 3, currentPrimary: orders-1, healthyPVC: [orders-1]}
output:
  status: {instances: 3, currentPrimary: orders-1, healthyPVC: null, generation: 2, resourceTemplateGeneration: 5}
---
name: the member in trouble speaks
operation: AggregateStatus
desiredObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 5}
  spec: {instances: 3}
statusItems:
- clusterName: east
  status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3, currentPrimary: orders-1, conditions: [{type: Ready, status: "True", reason: ClusterIsReady, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {phase: Failing over, instances: 3, readyInstances: 1, currentPrimary: orders-2, conditions: [{type: Ready, status: "False", reason: ClusterIsNotReady, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {phase: Failing over, instances: 6, readyInstances: 4, currentPrimary: orders-2, conditions: [{type: Ready, status: "False"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: orders, namespace: shop, generation: 5}
  spec: {instances: 3}
statusItems:
- clusterName: east
  status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3, currentPrimary: orders-1, conditions: [{type: Ready, status: "True", reason: ClusterIsReady, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {phase: Waiting for the instances to become active, readyInstances: 3, conditions: [{type: Ready, status: "Unknown"}]}
