name: a restartable init container adds to the request
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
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
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
inputReplicas: 2
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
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
  kind: CloneSet
  metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
  spec: {replicas: 4}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
    spec: {replicas: 7}
---
name: without the label the hub's count wins
operation: Retain
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    metadata: {name: web, namespace: shop}
    spec: {replicas: 4}
---
name: what the pods refer to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: no count means one
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}}
output: {replica: 1, requires: {resourceRequest: {cpu: "1"}}}
---
name: a negative count is refused
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: -1
    template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]}}
output: {error: spec.replicas}
---
name: a large integer is untouched
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    template: {spec: {activeDeadlineSeconds: 9007199254740993}}
inputReplicas: 2
output:
  revised:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      template: {spec: {activeDeadlineSeconds: 9007199254740993}}
---
name: a claim template is not a dependency
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec:
    template: {spec: {containers: [{name: app, image: app}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: media, persistentVolumeClaim: {claimName: media}}]}}
    volumeClaimTemplates: [{metadata: {name: data}}]
output:
  dependencies:
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: media}
---
name: the member's pods to delete stay
operation: Retain
strict: true
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4}
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, scaleStrategy: {podsToDelete: [web-x7k2p]}}
output:
  retained:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    metadata: {name: web, namespace: shop}
    spec: {replicas: 4, scaleStrategy: {podsToDelete: [web-x7k2p]}}
---
name: one cluster's pod names are pruned
operation: Prune
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, scaleStrategy: {maxUnavailable: 1, podsToDelete: [web-x7k2p]}}
output:
  pruned:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    metadata: {name: web, namespace: shop}
    spec: {replicas: 4, scaleStrategy: {maxUnavailable: 1}}
---
name: available and updated is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 3, updatedReadyReplicas: 3, expectedUpdatedReplicas: 3, observedGeneration: 2}
output: {healthy: true}
---
name: a missing pod is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 3, updatedReadyReplicas: 2, expectedUpdatedReplicas: 3, observedGeneration: 2}
output: {healthy: false}
---
name: an unfinished update is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 1, updatedReadyReplicas: 1, expectedUpdatedReplicas: 3, observedGeneration: 2}
output: {healthy: false}
---
name: a stale status is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 3}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 3, updatedReadyReplicas: 3, expectedUpdatedReplicas: 3, observedGeneration: 2}
output: {healthy: false}
---
name: an update that has reached its partition is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 1, updatedReadyReplicas: 1, expectedUpdatedReplicas: 1, observedGeneration: 2}
output: {healthy: true}
---
name: OnDelete keeps old pods
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {type: OnDelete}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 0, updatedReadyReplicas: 0, expectedUpdatedReplicas: 3, observedGeneration: 2}
output: {healthy: true}
---
name: a paused update is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {paused: true}}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 1, updatedReadyReplicas: 1, expectedUpdatedReplicas: 3, observedGeneration: 2}
output: {healthy: true}
---
name: a paused v1alpha1 update is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 3, updateStrategy: {paused: true}}
  status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, updatedReplicas: 1, updatedReadyReplicas: 1, expectedUpdatedReplicas: 3, observedGeneration: 2}
output: {healthy: true}
---
name: counters are reflected
operation: InterpretStatus
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status:
    replicas: 3
    readyReplicas: 2
    availableReplicas: 2
    updatedReplicas: 3
    updatedReadyReplicas: 2
    expectedUpdatedReplicas: 3
    observedGeneration: 9
    collisionCount: 1
output:
  status:
    replicas: 3
    readyReplicas: 2
    availableReplicas: 2
    updatedReplicas: 3
    updatedReadyReplicas: 2
    expectedUpdatedReplicas: 3
    observedGeneration: 9
    collisionCount: null
    generation: 9
    resourceTemplateGeneration: 4
---
name: counters add up and one failure shows
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    replicas: 2
    readyReplicas: 2
    availableReplicas: 2
    updatedReplicas: 2
    updatedReadyReplicas: 2
    expectedUpdatedReplicas: 2
    labelSelector: app=web
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
- clusterName: west
  status:
    replicas: 4
    readyReplicas: 3
    availableReplicas: 3
    updatedReplicas: 4
    updatedReadyReplicas: 3
    expectedUpdatedReplicas: 4
    labelSelector: app=web
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
    conditions: [{type: FailedScale, status: "True", reason: QuotaExceeded, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}]
output:
  aggregatedStatus:
    status:
      replicas: 6
      readyReplicas: 5
      availableReplicas: 5
      updatedReplicas: 6
      updatedReadyReplicas: 5
      expectedUpdatedReplicas: 6
      labelSelector: app=web
      observedGeneration: 5
      conditions: [{type: FailedScale, status: "True"}]
---
name: a member made from an older generation holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 5}
  status: {replicas: 4, readyReplicas: 4, availableReplicas: 4, updatedReplicas: 4, updatedReadyReplicas: 4, expectedUpdatedReplicas: 4, observedGeneration: 4}
statusItems:
- clusterName: east
  status:
    replicas: 2
    readyReplicas: 2
    availableReplicas: 2
    updatedReplicas: 2
    updatedReadyReplicas: 2
    expectedUpdatedReplicas: 2
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
- clusterName: west
  status:
    replicas: 2
    readyReplicas: 2
    availableReplicas: 2
    updatedReplicas: 2
    updatedReadyReplicas: 2
    expectedUpdatedReplicas: 2
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 4
output:
  aggregatedStatus:
    status: {replicas: 4, observedGeneration: 4}
---
name: a silent member holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: CloneSet
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    replicas: 2
    readyReplicas: 2
    availableReplicas: 2
    updatedReplicas: 2
    updatedReadyReplicas: 2
    expectedUpdatedReplicas: 2
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
- {clusterName: west}
output:
  aggregatedStatus:
    status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2, updatedReadyReplicas: 2, expectedUpdatedReplicas: 2, observedGeneration: null}
