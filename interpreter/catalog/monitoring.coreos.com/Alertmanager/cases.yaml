name: is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop}
  spec: {replicas: 3, resources: {requests: {memory: 200Mi}}}
output:
  replica: 1
  requires: {resourceRequest: {memory: 200Mi}}
---
name: brings its configuration and mounts
operation: InterpretDependency
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop}
  spec: {configSecret: routes, secrets: [pager], configMaps: [templates], web: {tlsConfig: {keySecret: {name: tls, key: tls.key}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: routes}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: pager}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: tls}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: templates}
---
name: brings the Secret that it reads by default
operation: InterpretDependency
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop}
  spec: {replicas: 2}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: alertmanager-main}
---
name: brings a global AlertmanagerConfig
operation: InterpretDependency
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop}
  spec: {alertmanagerConfiguration: {name: global, global: {slackApiUrl: {name: slack, key: url}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: slack}
  - {apiVersion: monitoring.coreos.com/v1alpha1, kind: AlertmanagerConfig, namespace: shop, name: global}
---
name: available
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: true}
---
name: some pods still serve
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "Degraded", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: true}
---
name: no pod is ready
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: false}
---
name: available for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}]}
output: {healthy: false}
---
name: a spec that cannot be applied
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 2}
  status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "False", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: false}
---
name: scaled to zero
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {replicas: 0}
  status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: true}
---
name: paused
operation: InterpretHealth
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 2}
  spec: {paused: true}
output: {healthy: true}
---
name: reflects its replicas
operation: InterpretStatus
observedObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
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
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 5}
  spec: {replicas: 2}
statusItems:
- clusterName: east
  status: {paused: false, replicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {paused: false, replicas: 2, availableReplicas: 1, unavailableReplicas: 1, conditions: [{type: Available, status: "Degraded", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {replicas: 4, availableReplicas: 3, unavailableReplicas: 1, conditions: [{type: Available, status: "Degraded"}, {type: Reconciled, status: "True"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: main, namespace: shop, generation: 5}
  spec: {replicas: 2}
statusItems:
- clusterName: east
  status: {paused: false, replicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Reconciled, status: "True", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {replicas: 2, conditions: [{type: Available, status: "Unknown"}, {type: Reconciled, status: "Unknown"}]}
