name: ready is healthy, whatever the reason
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v2beta1
  kind: ClusterPolicy
  metadata: {name: web, generation: 2}
  status: {conditions: [{type: Ready, status: "True", reason: NewReason, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
output: {healthy: true}
---
name: the flag alone is enough
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: web, generation: 2}
  status: {ready: true}
output: {healthy: true}
---
name: the condition outranks the flag
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: web, generation: 2}
  status: {ready: true, conditions: [{type: Ready, status: "False", reason: Failed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z"}]}
output: {healthy: false}
---
name: neither is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: web, generation: 2}
  status: {rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}}
output: {healthy: false}
---
name: readiness and rule counts are reflected
operation: InterpretStatus
observedObj:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: web, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {ready: true, rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}}
output:
  status: {ready: true, rulecount: {validate: 2, mutate: 1, generate: 0, verifyimages: 0}, generation: 9, resourceTemplateGeneration: 4}
---
name: rules are counted once
operation: AggregateStatus
desiredObj:
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: web, generation: 5}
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
  kind: ClusterPolicy
  metadata: {name: web, generation: 5}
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
  kind: ClusterPolicy
  metadata: {name: web, generation: 5}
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
  kind: ClusterPolicy
  metadata: {name: web, generation: 5}
statusItems:
- clusterName: east
  status: {ready: true, conditions: [{type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {ready: false, conditions: [{type: Ready, status: "Unknown"}]}
