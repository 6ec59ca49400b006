name: brings its Issuer and keystore password, and not the Secret it fills
operation: InterpretDependency
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop}
  spec: {secretName: web-tls, issuerRef: {name: ca}, keystores: {pkcs12: {create: true, passwordSecretRef: {name: keystore}}}}
output:
  dependencies:
  - {apiVersion: cert-manager.io/v1, kind: Issuer, namespace: shop, name: ca}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: keystore}
---
name: a ClusterIssuer is not a dependency
operation: InterpretDependency
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop}
  spec: {secretName: web-tls, issuerRef: {name: ca, kind: ClusterIssuer}}
output: {dependencies: []}
---
name: another group's Issuer is not cert-manager's
operation: InterpretDependency
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop}
  spec: {secretName: web-tls, issuerRef: {name: ca, kind: Issuer, group: pki.example.com}}
output: {dependencies: []}
---
name: ready
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
output: {healthy: false}
---
name: not ready
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
  status: {conditions: [{type: Ready, status: "False", observedGeneration: 2}]}
output: {healthy: false}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, generation: 5}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "Unknown"}]}
---
name: renewing is healthy
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Issuing, status: "True", reason: Renewing, observedGeneration: 2}]}
output: {healthy: true}
---
name: reflects its dates
operation: InterpretStatus
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
  status: {notAfter: "2026-03-01T10:00:00Z", nextPrivateKeySecretName: web-x7}
output:
  status: {notAfter: "2026-03-01T10:00:00Z", nextPrivateKeySecretName: null, generation: 2, resourceTemplateGeneration: 5}
---
name: the first expiry counts
operation: AggregateStatus
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, generation: 5}
  spec: {secretName: web-tls, issuerRef: {name: ca}}
statusItems:
- clusterName: east
  status: {notAfter: "2026-04-01T10:00:00Z", revision: 2, conditions: [{type: Ready, status: "True", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {notAfter: "2026-03-01T10:00:00Z", revision: 1, conditions: [{type: Ready, status: "False", reason: Expired, observedGeneration: 2}, {type: Issuing, status: "True", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {notAfter: "2026-03-01T10:00:00Z", revision: 2, conditions: [{type: Ready, status: "False"}, {type: Issuing, status: "True"}]}
