name: parallelism is the count
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec:
    parallelism: 3
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
output: {replica: 3, requires: {resourceRequest: {cpu: "1"}}}
---
name: unlimited parallelism counts as one
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}
output: {replica: 1, requires: {resourceRequest: {cpu: "1"}}}
---
name: Kruise's default parallelism counts as one
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec:
    parallelism: 2147483647
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
output: {replica: 1, requires: {resourceRequest: {cpu: "1"}}}
---
name: a percentage counts as one
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec:
    parallelism: 50%
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
output: {replica: 1, requires: {resourceRequest: {cpu: "1"}}}
---
name: a number is revised
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec: {parallelism: 3}
inputReplicas: 2
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: BroadcastJob
    metadata: {name: web, namespace: shop}
    spec: {parallelism: 2}
---
name: unlimited parallelism stays unlimited
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}
inputReplicas: 1
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: BroadcastJob
    metadata: {name: web, namespace: shop}
    spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}
---
name: a percentage stays
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec: {parallelism: 50%}
inputReplicas: 1
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: BroadcastJob
    metadata: {name: web, namespace: shop}
    spec: {parallelism: 50%}
---
name: the member's pod labels stay
operation: Retain
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec: {template: {metadata: {labels: {app: web}}}}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec: {template: {metadata: {labels: {app: web, zone: a}}}}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: BroadcastJob
    metadata: {name: web, namespace: shop}
    spec: {template: {metadata: {labels: {app: web, zone: a}}}}
---
name: what the pods refer to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: running is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 2}
  status: {phase: running, desired: 3, active: 2, succeeded: 1, failed: 0, startTime: "2026-03-01T10:00:00Z"}
output: {healthy: true}
---
name: failed is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    phase: failed
    desired: 2
    active: 0
    succeeded: 1
    failed: 1
    startTime: "2026-03-01T10:00:00Z"
    completionTime: "2026-03-01T10:05:00Z"
    conditions: [{type: Failed, status: "True", reason: Failed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]
output: {healthy: false}
---
name: a failure that the policy tolerates is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {failurePolicy: {type: Continue}}
  status: {phase: running, desired: 3, active: 2, failed: 1}
output: {healthy: true}
---
name: no node to run on is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 2}
  status: {phase: running, desired: 0}
output: {healthy: false}
---
name: paused is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {paused: true}
  status: {phase: paused, desired: 3}
output: {healthy: true}
---
name: progress is reflected
operation: InterpretStatus
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {phase: running, desired: 3, active: 2, succeeded: 1, failed: 0, startTime: "2026-03-01T10:00:00Z"}
output:
  status: {phase: running, desired: 3, active: 2, succeeded: 1, failed: 0, startTime: "2026-03-01T10:00:00Z", generation: 9, resourceTemplateGeneration: 4}
---
name: complete once every member is
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    phase: completed
    desired: 2
    active: 0
    succeeded: 2
    failed: 0
    startTime: "2026-03-01T10:00:00Z"
    completionTime: "2026-03-01T10:05:00Z"
    conditions: [{type: Complete, status: "True", reason: Complete, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]
- clusterName: west
  status:
    phase: completed
    desired: 2
    active: 0
    succeeded: 2
    failed: 0
    startTime: "2026-03-01T10:00:00Z"
    completionTime: "2026-03-01T10:00:00Z"
    conditions: [{type: Complete, status: "True", reason: Complete, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]
output:
  aggregatedStatus:
    status: {phase: completed, desired: 4, succeeded: 4, completionTime: "2026-03-01T10:05:00Z", conditions: [{type: Complete, status: "True"}]}
---
name: not complete while a member runs
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    phase: completed
    desired: 2
    active: 0
    succeeded: 2
    failed: 0
    startTime: "2026-03-01T10:00:00Z"
    completionTime: "2026-03-01T10:05:00Z"
    conditions: [{type: Complete, status: "True", reason: Complete, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]
- clusterName: west
  status: {phase: running, desired: 3, active: 2, succeeded: 1, failed: 0, startTime: "2026-03-01T10:00:00Z"}
output:
  aggregatedStatus:
    status: {phase: running, desired: 5, active: 2, succeeded: 3, completionTime: null, conditions: null}
---
name: not complete while a member is silent
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    phase: completed
    desired: 2
    active: 0
    succeeded: 2
    failed: 0
    startTime: "2026-03-01T10:00:00Z"
    completionTime: "2026-03-01T10:05:00Z"
    conditions: [{type: Complete, status: "True", reason: Complete, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]
- {clusterName: west}
output:
  aggregatedStatus:
    status: {phase: running, succeeded: 2, completionTime: null, conditions: null}
---
name: one failure fails the job
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    phase: failed
    desired: 2
    active: 0
    succeeded: 1
    failed: 1
    startTime: "2026-03-01T10:00:00Z"
    completionTime: "2026-03-01T10:05:00Z"
    conditions: [{type: Failed, status: "True", reason: Failed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]
- clusterName: west
  status: {phase: running, desired: 3, active: 2, succeeded: 1, failed: 0, startTime: "2026-03-01T10:00:00Z"}
output:
  aggregatedStatus:
    status: {phase: failed, failed: 1, conditions: [{type: Failed, status: "True"}]}
---
name: with no members every count is zero
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: BroadcastJob
  metadata: {name: web, namespace: shop, generation: 5}
output:
  aggregatedStatus:
    status: {active: 0, succeeded: 0, failed: 0, desired: 0, phase: null}
