name: a restartable init container adds to the request
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}], initContainers: [{name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 500m}}}]}}
output: {replica: 4, requires: {resourceRequest: {cpu: 1500m}}}
---
name: revising changes only the count
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
inputReplicas: 2
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: StatefulSet
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
---
name: the label keeps the member's count
operation: Retain
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
  spec: {replicas: 4}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: StatefulSet
    metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
    spec: {replicas: 7}
---
name: without the label the hub's count wins
operation: Retain
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: StatefulSet
    metadata: {name: web, namespace: shop}
    spec: {replicas: 4}
---
name: what the pods refer to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: a claim template is not a dependency
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    template: {spec: {containers: [{name: app, image: app}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: media, persistentVolumeClaim: {claimName: media}}]}}
    volumeClaimTemplates: [{metadata: {name: data}}]
output:
  dependencies:
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: media}
---
name: available and updated is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, currentReplicas: 3, updatedReplicas: 3, observedGeneration: 2}
output: {healthy: true}
---
name: a missing pod is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, currentReplicas: 3, updatedReplicas: 3, observedGeneration: 2}
output: {healthy: false}
---
name: an update that has reached its partition is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, currentReplicas: 3, updatedReplicas: 1, observedGeneration: 2}
output: {healthy: true}
---
name: an update short of its partition is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 1}}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, currentReplicas: 3, updatedReplicas: 1, observedGeneration: 2}
output: {healthy: false}
---
name: OnDelete keeps old pods
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {type: OnDelete}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, currentReplicas: 3, updatedReplicas: 0, observedGeneration: 2}
output: {healthy: true}
---
name: a paused update is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {paused: true}}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, currentReplicas: 3, updatedReplicas: 1, observedGeneration: 2}
output: {healthy: true}
---
name: counters are reflected
operation: InterpretStatus
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, currentReplicas: 3, updatedReplicas: 3}
output:
  status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, currentReplicas: 3, updatedReplicas: 3, generation: 9, resourceTemplateGeneration: 4}
---
name: counters add up, and claims by name
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    replicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 2
    updatedReplicas: 2
    volumeClaims: [{volumeClaimName: data, compatibleReplicas: 2, compatibleReadyReplicas: 2}]
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
- clusterName: west
  status:
    replicas: 3
    readyReplicas: 1
    availableReplicas: 1
    currentReplicas: 3
    updatedReplicas: 3
    volumeClaims: [{volumeClaimName: data, compatibleReplicas: 3, compatibleReadyReplicas: 1}]
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
output:
  aggregatedStatus:
    status:
      replicas: 5
      readyReplicas: 3
      availableReplicas: 3
      currentReplicas: 5
      updatedReplicas: 5
      volumeClaims: [{volumeClaimName: data, compatibleReplicas: 5, compatibleReadyReplicas: 3}]
      observedGeneration: 5
---
name: a silent member holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: StatefulSet
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    replicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentReplicas: 2
    updatedReplicas: 2
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
- {clusterName: west}
output:
  aggregatedStatus:
    status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, currentReplicas: 2, updatedReplicas: 2, observedGeneration: null}
