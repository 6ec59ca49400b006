name: a restartable init container adds to the request
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {cloneSetTemplate: {spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}], initContainers: [{name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 500m}}}]}}}}}
output: {replica: 4, requires: {resourceRequest: {cpu: 1500m}}}
---
name: revising changes only the count
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {cloneSetTemplate: {spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}}}
inputReplicas: 2
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: UnitedDeployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      template: {cloneSetTemplate: {spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}}}
---
name: the label keeps the member's count
operation: Retain
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
  spec: {replicas: 4}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: UnitedDeployment
    metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
    spec: {replicas: 7}
---
name: without the label the hub's count wins
operation: Retain
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: UnitedDeployment
    metadata: {name: web, namespace: shop}
    spec: {replicas: 4}
---
name: what the pods refer to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec: {template: {cloneSetTemplate: {spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: sized by its subsets, it is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec:
    topology: {subsets: [{name: a, replicas: 2}, {name: b, replicas: 3}]}
    template: {deploymentTemplate: {spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}}}
output: {replica: 1, requires: {resourceRequest: {cpu: "1"}}}
---
name: sized by its subsets, it is given no count
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec: {topology: {subsets: [{name: a, replicas: 2}, {name: b, replicas: 3}]}}
inputReplicas: 1
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: UnitedDeployment
    metadata: {name: web, namespace: shop}
    spec: {topology: {subsets: [{name: a, replicas: 2}, {name: b, replicas: 3}]}}
---
name: a claim template is not a dependency
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec: {template: {statefulSetTemplate: {spec: {template: {spec: {containers: [{name: app, image: app}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: media, persistentVolumeClaim: {claimName: media}}]}}, volumeClaimTemplates: [{metadata: {name: data}}]}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: media}
---
name: what a subset's patch refers to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop}
  spec: {topology: {subsets: [{name: a, patch: {spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}}}, {name: b}]}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: ready and updated is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 3, updatedReplicas: 3, currentRevision: web-5d8f, observedGeneration: 2}
output: {healthy: true}
---
name: a missing pod is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 2, updatedReplicas: 3, currentRevision: web-5d8f, observedGeneration: 2}
output: {healthy: false}
---
name: a missing pod is unhealthy when the subsets set the size
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {topology: {subsets: [{name: a, replicas: 2}, {name: b, replicas: 3}]}}
  status: {replicas: 5, readyReplicas: 4, updatedReplicas: 5, currentRevision: web-5d8f, observedGeneration: 2}
output: {healthy: false}
---
name: partitions keep old pods
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4, updateStrategy: {manualUpdate: {partitions: {a: 1, b: 2}}}}
  status: {replicas: 4, readyReplicas: 4, updatedReplicas: 1, currentRevision: web-5d8f, observedGeneration: 2}
output: {healthy: true}
---
name: an unfinished update is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4}
  status: {replicas: 4, readyReplicas: 4, updatedReplicas: 1, currentRevision: web-5d8f, observedGeneration: 2}
output: {healthy: false}
---
name: the counters that Kruise has are reflected
operation: InterpretStatus
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {replicas: 3, readyReplicas: 2, updatedReplicas: 3, currentRevision: web-5d8f}
output:
  status: {replicas: 3, readyReplicas: 2, updatedReplicas: 3, currentRevision: web-5d8f, availableReplicas: null, generation: 9, resourceTemplateGeneration: 4}
---
name: the counters that Kruise has add up
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    replicas: 2
    readyReplicas: 2
    updatedReplicas: 2
    currentRevision: web-5d8f
    subsetStatuses: [{name: a, replicas: 2, readyReplicas: 2}]
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions: [{type: SubsetProvisioned, status: "True", reason: Provisioned, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]
- clusterName: west
  status:
    replicas: 3
    readyReplicas: 1
    updatedReplicas: 3
    currentRevision: web-5d8f
    subsetStatuses: [{name: a, replicas: 3, readyReplicas: 1}]
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions: [{type: SubsetProvisioned, status: "False", reason: Error, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]
output:
  aggregatedStatus:
    status:
      replicas: 5
      readyReplicas: 3
      updatedReplicas: 5
      currentRevision: web-5d8f
      subsetStatuses: [{name: a, replicas: 5, readyReplicas: 3}]
      availableReplicas: null
      observedGeneration: 5
      conditions: [{type: SubsetProvisioned, status: "False"}]
---
name: v1alpha1 subsets add up by name
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2, currentRevision: web-5d8f, subsetReplicas: {a: 1, b: 1}}
- clusterName: west
  status: {replicas: 3, readyReplicas: 3, updatedReplicas: 3, currentRevision: web-5d8f, subsetReplicas: {a: 3}}
output:
  aggregatedStatus:
    status: {subsetReplicas: {a: 4, b: 1}}
---
name: a silent member holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: UnitedDeployment
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2, currentRevision: web-5d8f, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2, currentRevision: web-5d8f, observedGeneration: null}
