name: variables, keys and credentials
operation: InterpretDependency
desiredObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop}
  spec:
    sourceRef: {kind: GitRepository, name: apps}
    decryption: {provider: sops, secretRef: {name: age}, serviceAccountName: kms}
    kubeConfig: {configMapRef: {name: cluster}, secretRef: {name: remote}}
    postBuild: {substituteFrom: [{kind: ConfigMap, name: vars}, {kind: Secret, name: passwords}]}
    serviceAccountName: deployer
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: cluster}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: vars}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: age}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: passwords}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: remote}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: deployer}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: kms}
---
name: ready is healthy, whatever the reason
operation: InterpretHealth
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: "True", reason: NewReason, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 2}
output: {healthy: true}
---
name: not ready is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: "False", reason: BuildFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 2}
    - {type: Reconciling, status: "True", reason: BuildFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 2}
output: {healthy: false}
---
name: ready for an older spec is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
    - {type: Ready, status: "True", reason: ReconciliationSucceeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}
output: {healthy: false}
---
name: suspended is healthy
operation: InterpretHealth
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {suspend: true}
  status: {observedGeneration: -1}
output: {healthy: true}
---
name: a member may suspend it
operation: Retain
strict: true
desiredObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop}
  spec: {interval: 5m}
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop}
  spec: {interval: 1m, suspend: true}
output:
  retained:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: web, namespace: shop}
    spec: {interval: 5m, suspend: true}
---
name: the hub can resume it
operation: Retain
strict: true
desiredObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop}
  spec: {suspend: false}
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop}
  spec: {suspend: true}
output:
  retained:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: web, namespace: shop}
    spec: {suspend: false}
---
name: the hub can suspend it
operation: Retain
strict: true
desiredObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop}
  spec: {suspend: true}
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop}
  spec: {suspend: false}
output:
  retained:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: web, namespace: shop}
    spec: {suspend: true}
---
name: the revision and the observed generation are reflected
operation: InterpretStatus
observedObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {lastAppliedRevision: "main@sha1:4f2a", observedGeneration: 9}
output:
  status: {lastAppliedRevision: "main@sha1:4f2a", observedGeneration: 9, generation: 9, resourceTemplateGeneration: 4}
---
name: one member that is not ready decides the one Ready condition
operation: AggregateStatus
desiredObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    lastAppliedRevision: "main@sha1:4f2a"
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "True", reason: ReconciliationSucceeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 9}
- clusterName: west
  status:
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "False", reason: BuildFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 9}
    - {type: Reconciling, status: "True", reason: BuildFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 9}
output:
  aggregatedStatus:
    status: {lastAppliedRevision: "main@sha1:4f2a", observedGeneration: 5, conditions: [{type: Ready, status: "False"}, {type: Reconciling, status: "True"}]}
---
name: not ready while a member is silent
operation: AggregateStatus
desiredObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "True", reason: ReconciliationSucceeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 9}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
---
name: a member made from an older generation holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: web, namespace: shop, generation: 5}
  status: {observedGeneration: 4}
statusItems:
- clusterName: east
  status: {observedGeneration: 9, generation: 9, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 9, generation: 9, resourceTemplateGeneration: 4}
output:
  aggregatedStatus:
    status: {observedGeneration: 4}
