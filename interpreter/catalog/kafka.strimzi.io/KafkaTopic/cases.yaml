name: ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 2}
  spec: {partitions: 12, replicas: 3}
  status: {observedGeneration: 2, topicName: orders, conditions: [{type: Ready, status: "True"}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 2}
  spec: {partitions: 12, replicas: 3}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
output: {healthy: false}
---
name: not ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 2}
  spec: {partitions: 12, replicas: 3}
  status: {observedGeneration: 2, conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}
output: {healthy: false}
---
name: paused
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}}
  spec: {partitions: 12, replicas: 3}
  status: {conditions: [{type: ReconciliationPaused, status: "True"}]}
output: {healthy: true}
---
name: reflects its status
operation: InterpretStatus
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {partitions: 12, replicas: 3}
  status: {observedGeneration: 2, topicName: orders, conditions: [{type: Ready, status: "True"}]}
output:
  status: {observedGeneration: 2, topicName: orders, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
---
name: not ready anywhere shows
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 5}
  spec: {partitions: 12, replicas: 3}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, topicName: orders, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 2, topicName: orders, conditions: [{type: NotReady, status: "True", reason: TimeoutException}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, topicName: orders, conditions: [{type: NotReady, status: "True"}, {type: Ready, status: "Unknown"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 5}
  spec: {partitions: 12, replicas: 3}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, topicName: orders, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
---
name: no longer managed
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata: {name: orders, namespace: shop, generation: 2, annotations: {strimzi.io/managed: "false"}}
  spec: {partitions: 12, replicas: 3}
  status: {observedGeneration: 2, conditions: [{type: Unmanaged, status: "True"}]}
output: {healthy: true}
