name: brings the Services in its own namespace, and not its Gateway
operation: InterpretDependency
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop}
  spec:
    parentRefs: [{name: edge}]
    rules:
    - backendRefs: [{name: store, port: 80}, {name: search, namespace: other, port: 80}, {group: multicluster.x-k8s.io, kind: ServiceImport, name: remote, port: 80}]
      filters: [{type: RequestMirror, requestMirror: {backendRef: {name: shadow, port: 80}}}]
output:
  dependencies:
  - {apiVersion: v1, kind: Service, namespace: shop, name: store}
  - {apiVersion: v1, kind: Service, namespace: shop, name: shadow}
---
name: accepted
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: ResolvedRefs, status: "True", reason: ResolvedRefs, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}]}
output: {healthy: true}
---
name: a backend that is missing
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: ResolvedRefs, status: "False", reason: BackendNotFound, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}]}
output: {healthy: false}
---
name: refused by one parent
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}, {parentRef: {name: inner}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}]}
output: {healthy: false}
---
name: accepted for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}]}]}
output: {healthy: false}
---
name: no Gateway has seen it
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: []}
output: {healthy: false}
---
name: reflects its parents
operation: InterpretStatus
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}]}
output:
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True"}]}], generation: 2, resourceTemplateGeneration: 5}
---
name: parents merge by reference
operation: AggregateStatus
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 5}
  spec: {parentRefs: [{name: edge}]}
statusItems:
- clusterName: east
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}, {parentRef: {name: inner}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "False"}]}, {parentRef: {name: inner}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True"}]}]}
---
name: another controller's entry is not a verdict
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}, {parentRef: {name: edge}, controllerName: example.com/policy, conditions: [{type: PolicyAffected, status: "True", reason: PolicyAffected, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}]}
output: {healthy: true}
---
name: two controllers may report on one parent
operation: AggregateStatus
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 5}
  spec: {parentRefs: [{name: edge}]}
statusItems:
- clusterName: east
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/policy, conditions: [{type: PolicyAffected, status: "True", reason: PolicyAffected, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}, {parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/policy, conditions: [{type: PolicyAffected, status: "True", reason: PolicyAffected, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}, {parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: "True"}, {type: PolicyAffected, status: "True"}]}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 5}
  spec: {parentRefs: [{name: edge}]}
statusItems:
- clusterName: east
  status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {parents: [{parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "Unknown"}]}]}
---
name: parents are present even when no member has reported
operation: AggregateStatus
strict: true
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: store, namespace: shop, generation: 5}
  spec: {parentRefs: [{name: edge}]}
statusItems:
- {clusterName: east}
output:
  aggregatedStatus:
    status: {parents: []}
