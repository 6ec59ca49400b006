name: is placed whole, with its sidecars
operation: InterpretReplica
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop}
  spec: {replicas: 2, shards: 3, resources: {requests: {memory: 4Gi}}, thanos: {resources: {requests: {memory: 1Gi}}}, containers: [{name: proxy, resources: {requests: {memory: 1Gi}}}], nodeSelector: {pool: infra}}
output:
  replica: 1
  requires: {resourceRequest: {memory: 6Gi}, nodeClaim: {nodeSelector: {pool: infra}}}
---
name: brings its account, mounts and credentials
operation: InterpretDependency
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop}
  spec:
    serviceAccountName: prometheus
    secrets: [etcd]
    configMaps: [targets]
    additionalScrapeConfigs: {name: scrapes, key: jobs.yaml}
    thanos: {objectStorageConfig: {name: bucket, key: config}}
    containers: [{name: proxy, envFrom: [{secretRef: {name: proxy}}]}]
    remoteWrite:
    - url: https://metrics.example.com
      basicAuth: {password: {name: push, key: password}}
      tlsConfig: {insecureSkipVerify: false, ca: {configMap: {name: roots, key: ca.crt}}}
      proxyConnectHeader: {Authorization: [{name: tunnel, key: header}]}
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: prometheus}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: etcd}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: scrapes}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: bucket}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: proxy}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: push}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: tunnel}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: targets}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: roots}
---
name: available
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: true}
---
name: some pods still serve
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "Degraded", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: true}
---
name: no pod is ready
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: false}
---
name: available for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}]}
output: {healthy: false}
---
name: a spec that cannot be applied
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "False", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: false}
---
name: scaled to zero
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 0}
  status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: true}
---
name: paused
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {paused: true}
output: {healthy: true}
---
name: reflects its replicas
operation: InterpretStatus
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {replicas: 2}
  status: {replicas: 2, availableReplicas: 1}
output:
  status: {replicas: 2, availableReplicas: 1, generation: 2, resourceTemplateGeneration: 5}
---
name: degraded anywhere shows
operation: AggregateStatus
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 5}
  spec: {replicas: 2}
statusItems:
- clusterName: east
  status: {paused: false, replicas: 2, availableReplicas: 2, shardStatuses: [{shardID: "0", replicas: 2, availableReplicas: 2, unavailableReplicas: 0, updatedReplicas: 2}], conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {paused: false, replicas: 2, availableReplicas: 1, unavailableReplicas: 1, shardStatuses: [{shardID: "0", replicas: 2, availableReplicas: 1, unavailableReplicas: 1, updatedReplicas: 2}], conditions: [{type: Available, status: "Degraded", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {replicas: 4, availableReplicas: 3, unavailableReplicas: 1, shardStatuses: [{shardID: "0", replicas: 4, availableReplicas: 3, unavailableReplicas: 1, updatedReplicas: 4}], conditions: [{type: Available, status: "Degraded"}, {type: Reconciled, status: "True"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main, namespace: shop, generation: 5}
  spec: {replicas: 2}
statusItems:
- clusterName: east
  status: {paused: false, replicas: 2, availableReplicas: 2, shardStatuses: [{shardID: "0", replicas: 2, availableReplicas: 2, unavailableReplicas: 0, updatedReplicas: 2}], conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {replicas: 2, conditions: [{type: Available, status: "Unknown"}, {type: Reconciled, status: "Unknown"}]}
