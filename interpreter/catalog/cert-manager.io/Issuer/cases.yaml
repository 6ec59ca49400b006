name: brings its CA
operation: InterpretDependency
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop}
  spec: {ca: {secretName: root}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: root}
---
name: brings its solvers' credentials, and not the account key that it makes
operation: InterpretDependency
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop}
  spec:
    acme:
      server: https://acme.example.com
      privateKeySecretRef: {name: account}
      solvers:
      - dns01: {cnameStrategy: Follow, cloudflare: {apiTokenSecretRef: {name: dns, key: token}}}
      - http01: {ingress: {podTemplate: {spec: {imagePullSecrets: [{name: registry}]}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: dns}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: registry}
---
name: brings an account key that it may not make
operation: InterpretDependency
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop}
  spec: {acme: {server: "https://acme.example.com", privateKeySecretRef: {name: account}, disableAccountKeyGeneration: true}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: account}
---
name: brings its login to Vault
operation: InterpretDependency
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop}
  spec: {vault: {server: "https://vault.example.com", path: pki, auth: {kubernetes: {role: web, serviceAccountRef: {name: vault}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: vault}
---
name: ready
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop, generation: 2}
  spec: {ca: {secretName: root}}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop, generation: 2}
  spec: {ca: {secretName: root}}
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}
output: {healthy: false}
---
name: not ready
operation: InterpretHealth
observedObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop, generation: 2}
  spec: {ca: {secretName: root}}
  status: {conditions: [{type: Ready, status: "False", observedGeneration: 2}]}
output: {healthy: false}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop, generation: 5}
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
  kind: Issuer
  metadata: {name: ca, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {ca: {secretName: root}}
  status: {acme: {lastRegisteredEmail: ops@example.com}}
output:
  status: {acme: {lastRegisteredEmail: ops@example.com}, generation: 2, resourceTemplateGeneration: 5}
---
name: ready only when ready everywhere
operation: AggregateStatus
desiredObj:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: ca, namespace: shop, generation: 5}
  spec: {ca: {secretName: root}}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, observedGeneration: 2}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "False"}]}
