name: is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop}
  spec: {maxReplicaCount: 20, jobTargetRef: {parallelism: 2, template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}}}, triggers: [{type: cron, metadata: {}}]}
output:
  replica: 1
  requires: {resourceRequest: {cpu: 500m}}
---
name: brings its authentication and its pod's references
operation: InterpretDependency
desiredObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop}
  spec:
    jobTargetRef: {template: {spec: {containers: [{name: app, envFrom: [{secretRef: {name: queue}}]}]}}}
    triggers:
    - {type: kafka, metadata: {}, authenticationRef: {name: broker}}
    - {type: redis, metadata: {}, authenticationRef: {name: shared, kind: ClusterTriggerAuthentication}}
output:
  dependencies:
  - {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, namespace: shop, name: broker}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: queue}
---
name: ready with an empty queue
operation: InterpretHealth
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop, generation: 2}
  spec: {jobTargetRef: {template: {}}, triggers: [{type: cron, metadata: {}}]}
  status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}]}
output: {healthy: true}
---
name: a trigger that fails
operation: InterpretHealth
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop, generation: 2}
  spec: {jobTargetRef: {template: {}}, triggers: [{type: cron, metadata: {}}]}
  status: {conditions: [{type: Ready, status: "False", reason: ScaledJobCheckFailed}]}
output: {healthy: false}
---
name: paused
operation: InterpretHealth
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop, generation: 2, annotations: {autoscaling.keda.sh/paused: "true"}}
  spec: {jobTargetRef: {template: {}}, triggers: [{type: cron, metadata: {}}]}
output: {healthy: true}
---
name: reflects its activity
operation: InterpretStatus
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {jobTargetRef: {template: {}}, triggers: [{type: cron, metadata: {}}]}
  status: {lastActiveTime: "2026-03-01T10:00:00Z"}
output:
  status: {lastActiveTime: "2026-03-01T10:00:00Z", generation: 2, resourceTemplateGeneration: 5}
---
name: active anywhere is active
operation: AggregateStatus
desiredObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop, generation: 5}
  spec: {jobTargetRef: {template: {}}, triggers: [{type: cron, metadata: {}}]}
statusItems:
- clusterName: east
  status: {lastActiveTime: "2026-04-01T10:00:00Z", conditions: [{type: Active, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {lastActiveTime: "2026-03-01T10:00:00Z", conditions: [{type: Active, status: "False"}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {lastActiveTime: "2026-04-01T10:00:00Z", conditions: [{type: Active, status: "True"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: encode, namespace: shop, generation: 5}
  spec: {jobTargetRef: {template: {}}, triggers: [{type: cron, metadata: {}}]}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "Unknown"}]}
