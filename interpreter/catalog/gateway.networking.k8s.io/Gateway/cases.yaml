name: brings the certificates in its own namespace
operation: InterpretDependency
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop}
  spec:
    gatewayClassName: public
    infrastructure: {parametersRef: {group: proxy.example.com, kind: Tuning, name: fast}}
    tls: {frontend: {default: {validation: {caCertificateRefs: [{group: "", kind: ConfigMap, name: clients}]}}}}
    listeners: [{name: https, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: web}, {name: wildcard, namespace: certs}]}}]
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: web}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: clients}
---
name: programmed
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop, generation: 2}
  spec: {gatewayClassName: public, listeners: [{name: http, protocol: HTTP, port: 80}]}
  status: {conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Programmed, status: "True", reason: Programmed, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: true}
---
name: programmed for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop, generation: 2}
  spec: {gatewayClassName: public, listeners: [{name: http, protocol: HTTP, port: 80}]}
  status: {conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}, {type: Programmed, status: "True", reason: Programmed, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}]}
output: {healthy: false}
---
name: no address
operation: InterpretHealth
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop, generation: 2}
  spec: {gatewayClassName: public, listeners: [{name: http, protocol: HTTP, port: 80}]}
  status: {conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Programmed, status: "False", reason: AddressNotAssigned, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}]}
output: {healthy: false}
---
name: reflects its addresses
operation: InterpretStatus
observedObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {gatewayClassName: public, listeners: [{name: http, protocol: HTTP, port: 80}]}
  status: {addresses: [{type: IPAddress, value: 192.0.2.1}]}
output:
  status: {addresses: [{type: IPAddress, value: 192.0.2.1}], generation: 2, resourceTemplateGeneration: 5}
---
name: addresses join, and listeners merge by name
operation: AggregateStatus
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop, generation: 5}
  spec: {gatewayClassName: public, listeners: [{name: http, protocol: HTTP, port: 80}]}
statusItems:
- clusterName: east
  status: {addresses: [{type: IPAddress, value: 192.0.2.2}, {type: IPAddress, value: 192.0.2.1}], conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Programmed, status: "True", reason: Programmed, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], listeners: [{name: http, attachedRoutes: 2, conditions: [{type: Conflicted, status: "False", reason: Conflicted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {addresses: [{type: IPAddress, value: 192.0.2.1}], conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Programmed, status: "False", reason: Programmed, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], listeners: [{name: http, attachedRoutes: 1, conditions: [{type: Conflicted, status: "True", reason: Conflicted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {addresses: [{type: IPAddress, value: 192.0.2.1}, {type: IPAddress, value: 192.0.2.2}], conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False"}], listeners: [{name: http, attachedRoutes: 3, conditions: [{type: Conflicted, status: "True"}]}]}
---
name: a listener keeps its empty list of conditions
operation: AggregateStatus
strict: true
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop, generation: 5}
  spec: {gatewayClassName: public, listeners: [{name: http, protocol: HTTP, port: 80}]}
statusItems:
- clusterName: east
  status: {listeners: [{name: http, attachedRoutes: 0, conditions: []}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {listeners: [{name: http, attachedRoutes: 0, conditions: []}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {listeners: [{name: http, attachedRoutes: 0, conditions: []}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: edge, namespace: shop, generation: 5}
  spec: {gatewayClassName: public, listeners: [{name: http, protocol: HTTP, port: 80}]}
statusItems:
- clusterName: east
  status: {conditions: [{type: Accepted, status: "True", reason: Accepted, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}, {type: Programmed, status: "True", reason: Programmed, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: Accepted, status: "Unknown"}, {type: Programmed, status: "Unknown"}]}
