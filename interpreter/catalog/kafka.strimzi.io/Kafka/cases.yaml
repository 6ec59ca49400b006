name: is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}], template: {pod: {tolerations: [{key: kafka, operator: Exists}]}}}}
output:
  replica: 1
  requires: {nodeClaim: {tolerations: [{key: kafka, operator: Exists}]}}
---
name: brings its certificates and settings
operation: InterpretDependency
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop}
  spec:
    kafka:
      listeners: [{name: public, port: 9094, type: loadbalancer, tls: true, configuration: {brokerCertChainAndKey: {secretName: public, certificate: crt, key: key}}}]
      metricsConfig: {type: jmxPrometheusExporter, valueFrom: {configMapKeyRef: {name: metrics, key: rules}}}
      template: {pod: {imagePullSecrets: [{name: registry}]}, kafkaContainer: {env: [{name: KEY, valueFrom: {secretKeyRef: {name: tiered, key: key}}}]}}
    entityOperator: {userOperator: {logging: {type: external, valueFrom: {configMapKeyRef: {name: logs, key: log4j}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: public}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: registry}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: tiered}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: metrics}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: logs}
---
name: the CAs that the operator makes are not dependencies
operation: InterpretDependency
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
output: {dependencies: []}
---
name: brings a CA that it is given
operation: InterpretDependency
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}, clusterCa: {generateCertificateAuthority: false}, clientsCa: {validityDays: 30}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: events-cluster-ca}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: events-cluster-ca-cert}
---
name: ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop, generation: 2}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
  status: {observedGeneration: 2, listeners: [{name: plain, addresses: [{host: east.example.com, port: 9092}]}], conditions: [{type: Ready, status: "True"}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop, generation: 2}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
output: {healthy: false}
---
name: not ready
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop, generation: 2}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
  status: {observedGeneration: 2, conditions: [{type: NotReady, status: "True", reason: TimeoutException}]}
output: {healthy: false}
---
name: paused
operation: InterpretHealth
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop, generation: 2, annotations: {strimzi.io/pause-reconciliation: "true"}}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
  status: {conditions: [{type: ReconciliationPaused, status: "True"}]}
output: {healthy: true}
---
name: reflects its status
operation: InterpretStatus
observedObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
  status: {observedGeneration: 2, listeners: [{name: plain, addresses: [{host: east.example.com, port: 9092}]}], conditions: [{type: Ready, status: "True"}]}
output:
  status: {observedGeneration: 2, listeners: [{name: plain, addresses: [{host: east.example.com, port: 9092}]}], conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
---
name: not ready anywhere shows
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop, generation: 5}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, listeners: [{name: plain, addresses: [{host: east.example.com, port: 9092}]}], conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 2, listeners: [{name: plain, addresses: [{host: west.example.com, port: 9092}]}], conditions: [{type: NotReady, status: "True", reason: TimeoutException}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, listeners: [{name: plain, addresses: [{host: east.example.com, port: 9092}, {host: west.example.com, port: 9092}]}], conditions: [{type: NotReady, status: "True"}, {type: Ready, status: "Unknown"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: events, namespace: shop, generation: 5}
  spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, listeners: [{name: plain, addresses: [{host: east.example.com, port: 9092}]}], conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
