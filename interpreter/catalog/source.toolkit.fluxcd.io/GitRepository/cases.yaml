name: credentials and keys
operation: InterpretDependency
desiredObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop}
  spec:
    secretRef: {name: login}
    proxySecretRef: {name: proxy}
    verify: {secretRef: {name: keys}}
    serviceAccountName: reader
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: keys}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: login}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: proxy}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: reader}
---
name: ready is healthy, whatever the reason
operation: InterpretHealth
observedObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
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
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: "False", reason: AuthenticationFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 2}
    - {type: FetchFailed, status: "True", reason: AuthenticationFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 2}
output: {healthy: false}
---
name: ready for an older spec is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
    - {type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}
output: {healthy: false}
---
name: suspended is healthy
operation: InterpretHealth
observedObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {suspend: true}
  status: {observedGeneration: -1}
output: {healthy: true}
---
name: a member may suspend it
operation: Retain
strict: true
desiredObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop}
  spec: {interval: 5m}
observedObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop}
  spec: {interval: 1m, suspend: true}
output:
  retained:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: web, namespace: shop}
    spec: {interval: 5m, suspend: true}
---
name: the hub can resume it
operation: Retain
strict: true
desiredObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop}
  spec: {suspend: false}
observedObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop}
  spec: {suspend: true}
output:
  retained:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: web, namespace: shop}
    spec: {suspend: false}
---
name: the hub can suspend it
operation: Retain
strict: true
desiredObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop}
  spec: {suspend: true}
observedObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop}
  spec: {suspend: false}
output:
  retained:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: web, namespace: shop}
    spec: {suspend: true}
---
name: the revision and the observed generation are reflected
operation: InterpretStatus
observedObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status:
    artifact: {revision: "main@sha1:4f2a", digest: "sha256:9c1e", path: web.tgz, url: "http://source/web.tgz", lastUpdateTime: "2026-03-01T10:00:00Z"}
    observedGeneration: 9
output:
  status:
    artifact: {revision: "main@sha1:4f2a", digest: "sha256:9c1e", path: web.tgz, url: "http://source/web.tgz", lastUpdateTime: "2026-03-01T10:00:00Z"}
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 4
---
name: one member that is not ready decides the one Ready condition
operation: AggregateStatus
desiredObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    artifact: {revision: "main@sha1:4f2a", digest: "sha256:9c1e", path: web.tgz, url: "http://source/web.tgz", lastUpdateTime: "2026-03-01T10:00:00Z"}
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 9}
- clusterName: west
  status:
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "False", reason: AuthenticationFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 9}
    - {type: FetchFailed, status: "True", reason: AuthenticationFailed, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 9}
output:
  aggregatedStatus:
    status:
      artifact: {revision: "main@sha1:4f2a", digest: "sha256:9c1e", path: web.tgz, url: "http://source/web.tgz", lastUpdateTime: "2026-03-01T10:00:00Z"}
      observedGeneration: 5
      conditions: [{type: Ready, status: "False"}, {type: FetchFailed, status: "True"}]
---
name: not ready while a member is silent
operation: AggregateStatus
desiredObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "True", reason: Succeeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 9}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
---
name: a member made from an older generation holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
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
