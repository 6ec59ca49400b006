name: values, keys and credentials
operation: InterpretDependency
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec:
    chart: {spec: {chart: web, sourceRef: {kind: HelmRepository, name: charts}, verify: {provider: cosign, secretRef: {name: keys}}}}
    valuesFrom: [{kind: ConfigMap, name: values}, {kind: Secret, name: passwords, optional: true}]
    kubeConfig: {secretRef: {name: remote}}
    serviceAccountName: deployer
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: values}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: keys}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: passwords}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: remote}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: deployer}
---
name: the keys of another namespace's chart stay there
operation: InterpretDependency
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec:
    chart: {spec: {chart: web, sourceRef: {kind: HelmRepository, name: charts, namespace: flux-system}, verify: {provider: cosign, secretRef: {name: keys}}}}
    kubeConfig: {configMapRef: {name: remote}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: remote}
---
name: ready is healthy, whatever the reason
operation: InterpretHealth
observedObj:
  apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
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
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
    - {type: Ready, status: "False", reason: RetriesExceeded, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 2}
    - {type: Stalled, status: "True", reason: RetriesExceeded, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 2}
output: {healthy: false}
---
name: ready for an older spec is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
    - {type: Ready, status: "True", reason: InstallSucceeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 1}
output: {healthy: false}
---
name: suspended is healthy
operation: InterpretHealth
observedObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {suspend: true}
  status: {observedGeneration: -1}
output: {healthy: true}
---
name: a member may suspend it
operation: Retain
strict: true
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec: {interval: 5m}
observedObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec: {interval: 1m, suspend: true}
output:
  retained:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec: {interval: 5m, suspend: true}
---
name: the hub can resume it
operation: Retain
strict: true
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec: {suspend: false}
observedObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec: {suspend: true}
output:
  retained:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec: {suspend: false}
---
name: the hub can suspend it
operation: Retain
strict: true
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec: {suspend: true}
observedObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec: {suspend: false}
output:
  retained:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: shop}
    spec: {suspend: true}
---
name: the revision and the observed generation are reflected
operation: InterpretStatus
observedObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {lastAttemptedRevision: 1.4.0, helmChart: shop/shop-web, observedGeneration: 9}
output:
  status: {lastAttemptedRevision: 1.4.0, helmChart: shop/shop-web, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 4}
---
name: one member that is not ready decides the one Ready condition
operation: AggregateStatus
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    lastAttemptedRevision: 1.4.0
    helmChart: shop/shop-web
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "True", reason: InstallSucceeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 9}
- clusterName: west
  status:
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "False", reason: RetriesExceeded, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 9}
    - {type: Stalled, status: "True", reason: RetriesExceeded, message: "", lastTransitionTime: "2026-03-01T10:05:00Z", observedGeneration: 9}
output:
  aggregatedStatus:
    status:
      lastAttemptedRevision: 1.4.0
      helmChart: shop/shop-web
      observedGeneration: 5
      conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True"}]
---
name: not ready while a member is silent
operation: AggregateStatus
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "True", reason: InstallSucceeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", observedGeneration: 9}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
---
name: a member made from an older generation holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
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
---
name: failures are counted afresh on each merge
operation: AggregateStatus
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 5}
  status: {failures: 5, upgradeFailures: 1, installFailures: 1}
statusItems:
- clusterName: east
  status: {failures: 2, upgradeFailures: 1}
- clusterName: west
  status: {failures: 3, installFailures: 1}
output:
  aggregatedStatus:
    status: {failures: 5, upgradeFailures: 1, installFailures: 1}
---
name: v2beta1 has the applied revision
operation: AggregateStatus
desiredObj:
  apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {lastAppliedRevision: 1.4.0, lastReleaseRevision: 7}
- clusterName: west
  status: {lastAppliedRevision: 1.4.0, lastReleaseRevision: 2}
output:
  aggregatedStatus:
    status: {lastAppliedRevision: 1.4.0, lastReleaseRevision: 7}
