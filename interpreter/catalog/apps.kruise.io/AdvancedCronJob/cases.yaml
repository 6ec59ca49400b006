name: a Job template is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop}
  spec:
    schedule: "0 * * * *"
    template: {jobTemplate: {spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}}}
output: {replica: 1, requires: {resourceRequest: {cpu: "1"}}}
---
name: what a Job template refers to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop}
  spec:
    schedule: "0 * * * *"
    template: {jobTemplate: {spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: what a BroadcastJob template refers to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop}
  spec:
    schedule: "0 * * * *"
    template: {broadcastJobTemplate: {spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: the pull secrets of an image job
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop}
  spec:
    schedule: "0 * * * *"
    template: {imageListPullJobTemplate: {spec: {images: [app], pullSecrets: [registry]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: registry}
---
name: healthy before its first run
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {schedule: "0 * * * *"}
  status: {type: Job}
output: {healthy: true}
---
name: unhealthy until Kruise has seen it
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {schedule: "0 * * * *"}
output: {healthy: false}
---
name: paused is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {schedule: "0 * * * *", paused: true}
output: {healthy: true}
---
name: the runs are reflected
operation: InterpretStatus
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {type: Job, lastScheduleTime: "2026-03-01T10:00:00Z", active: [{kind: Job, name: web-a}]}
output:
  status: {type: Job, lastScheduleTime: "2026-03-01T10:00:00Z", active: [{kind: Job, name: web-a}], generation: 9, resourceTemplateGeneration: 4}
---
name: runs are joined and the latest time wins
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {type: Job, lastScheduleTime: "2026-03-01T10:05:00Z", active: [{kind: Job, name: web-b}, {kind: Job, name: web-a}]}
- clusterName: west
  status: {type: Job, lastScheduleTime: "2026-03-01T10:00:00Z", active: [{kind: Job, name: web-a}]}
output:
  aggregatedStatus:
    status: {type: Job, lastScheduleTime: "2026-03-01T10:05:00Z", active: [{kind: Job, name: web-a}, {kind: Job, name: web-b}]}
---
name: a silent member adds nothing
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {type: Job, lastScheduleTime: "2026-03-01T10:00:00Z", active: [{kind: Job, name: web-a}]}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {type: Job, lastScheduleTime: "2026-03-01T10:00:00Z", active: [{kind: Job, name: web-a}]}
---
name: runs that have ended leave the hub
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: web, namespace: shop, generation: 5}
  status: {type: Job, lastScheduleTime: "2026-03-01T10:00:00Z", active: [{kind: Job, name: web-a}]}
statusItems:
- clusterName: east
  status: {type: Job}
- clusterName: west
  status: {type: Job}
output:
  aggregatedStatus:
    status: {type: Job, active: null}
