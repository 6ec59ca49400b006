name: the Secret that the operator makes is not a dependency
operation: InterpretDependency
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop}
  spec: {authentication: {type: tls}}
output: {dependencies: []}
---
name: brings a password that it is given
operation: InterpretDependency
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop}
  spec: {authentication: {type: scram-sha-512, password: {valueFrom: {secretKeyRef: {name: chosen, key: password}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: chosen}
---
name: ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop, generation: 2}
  spec: {authentication: {type: tls}}
  status: {observedGeneration: 2, username: CN=billing, secret: billing, conditions: [{type: Ready, status: "True"}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop, generation: 2}
  spec: {authentication: {type: tls}}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
output: {healthy: false}
---
name: not ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop, generation: 2}
  spec: {authentication: {type: tls}}
  status: {observedGeneration: 2, conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}
output: {healthy: false}
---
name: paused
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}}
  spec: {authentication: {type: tls}}
  status: {conditions: [{type: ReconciliationPaused, status: "True"}]}
output: {healthy: true}
---
name: reflects its status
operation: InterpretStatus
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {authentication: {type: tls}}
  status: {observedGeneration: 2, username: CN=billing, secret: billing, conditions: [{type: Ready, status: "True"}]}
output:
  status: {observedGeneration: 2, username: CN=billing, secret: billing, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
---
name: not ready anywhere shows
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop, generation: 5}
  spec: {authentication: {type: tls}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, username: CN=billing, secret: billing, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 2, username: CN=billing, conditions: [{type: NotReady, status: "True", reason: TimeoutException}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, username: CN=billing, secret: billing, conditions: [{type: NotReady, status: "True"}, {type: Ready, status: "Unknown"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: KafkaUser
  metadata: {name: billing, namespace: shop, generation: 5}
  spec: {authentication: {type: tls}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, username: CN=billing, secret: billing, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
