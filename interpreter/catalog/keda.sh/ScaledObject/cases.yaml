name: brings its own authentication, and not its target
operation: InterpretDependency
desiredObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: shop}
  spec:
    scaleTargetRef: {name: worker}
    triggers:
    - {type: kafka, metadata: {}, authenticationRef: {name: broker}}
    - {type: redis, metadata: {}, authenticationRef: {name: shared, kind: ClusterTriggerAuthentication}}
output:
  dependencies:
  - {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, namespace: shop, name: broker}
---
name: ready with nothing to do
operation: InterpretHealth
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: shop, generation: 2}
  spec: {scaleTargetRef: {name: worker}, triggers: [{type: cron, metadata: {}}]}
  status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}]}
output: {healthy: true}
---
name: a target that is missing
operation: InterpretHealth
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: shop, generation: 2}
  spec: {scaleTargetRef: {name: worker}, triggers: [{type: cron, metadata: {}}]}
  status: {conditions: [{type: Ready, status: "False", reason: ScaledObjectCheckFailed}]}
output: {healthy: false}
---
name: paused at zero
operation: InterpretHealth
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: shop, generation: 2, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
  spec: {scaleTargetRef: {name: worker}, triggers: [{type: cron, metadata: {}}]}
  status: {conditions: [{type: Ready, status: "Unknown"}, {type: Paused, status: "True"}]}
output: {healthy: true}
---
name: reflects its triggers
operation: InterpretStatus
observedObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {scaleTargetRef: {name: worker}, triggers: [{type: cron, metadata: {}}]}
  status: {hpaName: keda-hpa-worker, health: {s0-kafka: {numberOfFailures: 1, status: Failing}}}
output:
  status: {hpaName: keda-hpa-worker, health: {s0-kafka: {numberOfFailures: 1, status: Failing}}, generation: 2, resourceTemplateGeneration: 5}
---
name: active or falling back anywhere shows
operation: AggregateStatus
desiredObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: shop, generation: 5}
  spec: {scaleTargetRef: {name: worker}, triggers: [{type: cron, metadata: {}}]}
statusItems:
- clusterName: east
  status: {health: {s0-kafka: {numberOfFailures: 0, status: Happy}}, conditions: [{type: Ready, status: "True"}, {type: Active, status: "True"}, {type: Fallback, status: "False"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {health: {s0-kafka: {numberOfFailures: 4, status: Failing}}, conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Fallback, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {health: {s0-kafka: {numberOfFailures: 4, status: Failing}}, conditions: [{type: Ready, status: "True"}, {type: Active, status: "True"}, {type: Fallback, status: "True"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: worker, namespace: shop, generation: 5}
  spec: {scaleTargetRef: {name: worker}, triggers: [{type: cron, metadata: {}}]}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "Unknown"}]}
