name: ready
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: ca, generation: 2}
  spec: {ca: {secretName: root}}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: ca, generation: 2}
  spec: {ca: {secretName: root}}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
output: {healthy: false}
---
name: not ready
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: ca, generation: 2}
  spec: {ca: {secretName: root}}
  status: {conditions: [{type: Ready, status: "False", observedGeneration: 2}]}
output: {healthy: false}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: ca, generation: 5}
  spec: {ca: {secretName: root}}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "Unknown"}]}
---
name: reflects its account
operation: InterpretStatus
observedObj:
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: ca, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {ca: {secretName: root}}
  status: {acme: {lastRegisteredEmail: ops@example.com}}
output:
  status: {acme: {lastRegisteredEmail: ops@example.com}, generation: 2, resourceTemplateGeneration: 5}
---
name: ready only when ready everywhere
operation: AggregateStatus
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: ca, generation: 5}
  spec: {ca: {secretName: root}}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "False"}]}
