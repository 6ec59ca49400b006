name: is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o, resources: {requests: {memory: 2Gi}}}
output:
  replica: 1
  requires: {resourceRequest: {memory: 2Gi}}
---
name: brings its credentials and volumes
operation: InterpretDependency
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop}
  spec:
    replicas: 3
    bootstrapServers: "events:9093"
    groupId: sink
    configStorageTopic: c
    statusStorageTopic: s
    offsetStorageTopic: o
    tls: {trustedCertificates: [{secretName: ca, certificate: ca.crt}]}
    authentication: {type: scram-sha-512, username: sink, passwordSecret: {secretName: login, password: password}}
    template: {pod: {volumes: [{name: drivers, configMap: {name: drivers}}]}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: ca}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: login}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: drivers}
---
name: ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop, generation: 2}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o}
  status: {observedGeneration: 2, replicas: 3, conditions: [{type: Ready, status: "True"}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop, generation: 2}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
output: {healthy: false}
---
name: not ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop, generation: 2}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o}
  status: {observedGeneration: 2, conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}
output: {healthy: false}
---
name: paused
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o}
  status: {conditions: [{type: ReconciliationPaused, status: "True"}]}
output: {healthy: true}
---
name: reflects its status
operation: InterpretStatus
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o}
  status: {observedGeneration: 2, replicas: 3, conditions: [{type: Ready, status: "True"}]}
output:
  status: {observedGeneration: 2, replicas: 3, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
---
name: not ready anywhere shows
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop, generation: 5}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, replicas: 3, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 2, replicas: 3, conditions: [{type: NotReady, status: "True", reason: TimeoutException}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, replicas: 6, conditions: [{type: NotReady, status: "True"}, {type: Ready, status: "Unknown"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: sink, namespace: shop, generation: 5}
  spec: {replicas: 3, bootstrapServers: "events:9093", groupId: sink, configStorageTopic: c, statusStorageTopic: s, offsetStorageTopic: o}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, replicas: 3, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
