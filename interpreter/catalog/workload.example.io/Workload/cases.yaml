name: a restartable init container adds to the request
operation: InterpretReplica
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}], initContainers: [{name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 500m}}}]}}
output: {replica: 4, requires: {resourceRequest: {cpu: 1500m}}}
---
name: revising changes only the count
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
inputReplicas: 2
output:
  revised:
    apiVersion: workload.example.io/v1alpha1
    kind: Workload
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
---
name: the label keeps the member's count
operation: Retain
strict: true
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
  spec: {replicas: 4}
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: workload.example.io/v1alpha1
    kind: Workload
    metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
    spec: {replicas: 7}
---
name: without the label the hub's count wins
operation: Retain
strict: true
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: workload.example.io/v1alpha1
    kind: Workload
    metadata: {name: web, namespace: shop}
    spec: {replicas: 4}
---
name: what the pods refer to
operation: InterpretDependency
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: no count means one
operation: InterpretReplica
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}
output: {replica: 1, requires: {resourceRequest: {cpu: "1"}}}
---
name: a member may pause it
operation: Retain
strict: true
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2}
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2, paused: true}
output:
  retained:
    apiVersion: workload.example.io/v1alpha1
    kind: Workload
    metadata: {name: web, namespace: shop}
    spec: {replicas: 2, paused: true}
---
name: the hub can resume it
operation: Retain
strict: true
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {paused: false}
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop}
  spec: {paused: true}
output:
  retained:
    apiVersion: workload.example.io/v1alpha1
    kind: Workload
    metadata: {name: web, namespace: shop}
    spec: {paused: false}
---
name: ready is healthy
operation: InterpretHealth
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {readyReplicas: 2}
output: {healthy: true}
---
name: a missing pod is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {readyReplicas: 1}
output: {healthy: false}
---
name: no count asks for one pod
operation: InterpretHealth
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}
  status: {readyReplicas: 0}
output: {healthy: false}
---
name: paused is healthy
operation: InterpretHealth
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 2, paused: true}
output: {healthy: true}
---
name: ready pods are reflected
operation: InterpretStatus
observedObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {readyReplicas: 2}
output:
  status: {readyReplicas: 2, generation: 9, resourceTemplateGeneration: 4}
---
name: ready pods add up
operation: AggregateStatus
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {readyReplicas: 2}
- clusterName: west
  status: {readyReplicas: 3}
output:
  aggregatedStatus:
    status: {readyReplicas: 5}
---
name: ready pods add up in the other order
operation: AggregateStatus
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {readyReplicas: 3}
- clusterName: west
  status: {readyReplicas: 2}
output:
  aggregatedStatus:
    status: {readyReplicas: 5}
---
name: a silent member adds nothing
operation: AggregateStatus
desiredObj:
  apiVersion: workload.example.io/v1alpha1
  kind: Workload
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {readyReplicas: 2}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {readyReplicas: 2}
