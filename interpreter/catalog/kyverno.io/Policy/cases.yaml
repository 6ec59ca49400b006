name: ready is healthy, whatever the reason
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v2beta1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 2}
  status: {conditions: [{type: Ready, status: "True", reason: NewReason, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output: {healthy: true}
---
name: the flag alone is enough
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 2}
  status: {ready: true}
output: {healthy: true}
---
name: the condition outranks the flag
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 2}
  status: {ready: true, conditions: [{type: Ready, status: "False", reason: Failed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]}
output: {healthy: false}
---
name: neither is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 2}
  status: {rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}}
output: {healthy: false}
---
name: readiness and rule counts are reflected
operation: InterpretStatus
observedObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {ready: true, rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}}
output:
  status: {ready: true, rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}, generation: 9, resourceTemplateGeneration: 4}
---
name: rules are counted once
operation: AggregateStatus
desiredObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    ready: true
    rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}
    conditions: [{type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]
- clusterName: west
  status:
    ready: true
    rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}
    conditions: [{type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]
output:
  aggregatedStatus:
    status: {ready: true, rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}, conditions: [{type: Ready, status: "True"}]}
---
name: one member that is not ready decides the one Ready condition
operation: AggregateStatus
desiredObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {ready: false, conditions: [{type: Ready, status: "False", reason: Failed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]}
- clusterName: west
  status: {ready: true, conditions: [{type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output:
  aggregatedStatus:
    status: {ready: false, conditions: [{type: Ready, status: "False"}]}
---
name: members that are ready for different reasons give one Ready condition
operation: AggregateStatus
desiredObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
- clusterName: west
  status: {conditions: [{type: Ready, status: "True", reason: NewReason, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "True"}]}
---
name: not ready while a member is silent
operation: AggregateStatus
desiredObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {ready: true, conditions: [{type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {ready: false, conditions: [{type: Ready, status: "Unknown"}]}
---
name: context and keys in its own namespace
operation: InterpretDependency
desiredObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop}
  spec:
    rules:
    - {name: a, context: [{name: x, configMap: {name: limits, namespace: shop}}]}
    - {name: b, validate: {foreach: [{context: [{name: x, configMap: {name: registries, namespace: shop}}]}]}}
    - {name: c, verifyImages: [{attestors: [{entries: [{keys: {secret: {name: keys, namespace: shop}}}]}]}]}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: limits}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: registries}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: keys}
---
name: names from elsewhere, or with variables, are left out
operation: InterpretDependency
desiredObj:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: web, namespace: shop}
  spec:
    rules:
    - {name: a, context: [{name: x, configMap: {name: limits}}, {name: z, configMap: {name: limits, namespace: kyverno}}]}
    - {name: b, context: [{name: x, configMap: {name: "{{request.name}}", namespace: shop}}]}
output: {dependencies: []}
