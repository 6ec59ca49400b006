name: is placed whole, at the operator's default size
operation: InterpretReplica
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec: {replicas: 3}
output:
  replica: 1
  requires: {resourceRequest: {cpu: "1", memory: 2Gi}}
---
name: a sidecar adds to the broker
operation: InterpretReplica
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec:
    replicas: 3
    resources: {requests: {cpu: "2"}}
    override: {statefulSet: {spec: {template: {spec: {containers: [{name: rabbitmq}, {name: logs, resources: {requests: {cpu: 100m}}}]}}}}}
output:
  replica: 1
  requires: {resourceRequest: {cpu: 2100m}}
---
name: keeps the operator's defaults
operation: Retain
strict: true
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec: {replicas: 5}
observedObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec: {replicas: 3, image: "rabbitmq:4.1", imagePullSecrets: [{name: mirror}]}
output:
  retained:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: queue, namespace: shop}
    spec: {replicas: 5, image: "rabbitmq:4.1", imagePullSecrets: [{name: mirror}]}
---
name: an image on the hub wins
operation: Retain
strict: true
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec: {image: "rabbitmq:4.2"}
observedObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec: {image: "rabbitmq:4.1"}
output:
  retained:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: queue, namespace: shop}
    spec: {image: "rabbitmq:4.2"}
---
name: brings its certificates and mounts
operation: InterpretDependency
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec:
    tls: {secretName: tls, caSecretName: ca}
    override: {statefulSet: {spec: {template: {spec: {containers: [], volumes: [{name: definitions, configMap: {name: definitions}}]}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: tls}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: ca}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: definitions}
---
name: the default user that the operator makes is not a dependency
operation: InterpretDependency
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop}
  spec: {replicas: 3}
output: {dependencies: []}
---
name: available with a pod missing
operation: InterpretHealth
observedObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "True"}]}
output: {healthy: true}
---
name: no endpoints
operation: InterpretHealth
observedObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "False"}]}
output: {healthy: false}
---
name: scaled to zero
operation: InterpretHealth
observedObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop, generation: 2}
  spec: {replicas: 0}
  status: {observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "False"}]}
output: {healthy: true}
---
name: reflects its binding
operation: InterpretStatus
observedObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {replicas: 3}
  status: {binding: {name: queue-default-user}, observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}]}
output:
  status: {binding: {name: queue-default-user}, observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
---
name: a lost pod anywhere shows
operation: AggregateStatus
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop, generation: 5}
  spec: {replicas: 3}
statusItems:
- clusterName: east
  status: {quorumStatus: ok, observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {quorumStatus: quorum-critical, observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, quorumStatus: quorum-critical, conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "True"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop, generation: 5}
  spec: {replicas: 3}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: AllReplicasReady, status: "Unknown"}, {type: ClusterAvailable, status: "Unknown"}]}
---
name: conditions are present even when no member has reported
operation: AggregateStatus
strict: true
desiredObj:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: queue, namespace: shop, generation: 5}
  spec: {replicas: 3}
statusItems:
- {clusterName: east}
output:
  aggregatedStatus:
    status: {conditions: []}
