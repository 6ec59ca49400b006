name: no replicas and no request, so every cluster gets a copy
operation: InterpretReplica
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web}
  spec:
    containers: [{name: logs, image: logs, envFrom: [{secretRef: {name: token}}], resources: {requests: {cpu: 100m}}}]
    volumes: [{name: conf, configMap: {name: settings}}]
output: {replica: 0, requires: null}
---
name: a cluster-scoped object has no dependencies
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web}
  spec:
    containers: [{name: logs, image: logs, envFrom: [{secretRef: {name: token}}], resources: {requests: {cpu: 100m}}}]
    volumes: [{name: conf, configMap: {name: settings}}]
output: {dependencies: []}
---
name: updated is healthy, even when a pod is not ready
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 2}
  status: {matchedPods: 3, updatedPods: 3, readyPods: 2, observedGeneration: 2}
output: {healthy: true}
---
name: matching no pods is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 2}
  status: {matchedPods: 0, updatedPods: 0, readyPods: 0, observedGeneration: 2}
output: {healthy: true}
---
name: an unfinished update is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: SidecarSet
  metadata: {name: web, generation: 2}
  spec: {updateStrategy: {partition: 0}}
  status: {matchedPods: 3, updatedPods: 1, readyPods: 3, observedGeneration: 2}
output: {healthy: false}
---
name: a partition keeps old sidecars
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 2}
  spec: {updateStrategy: {partition: 2}}
  status: {matchedPods: 3, updatedPods: 1, readyPods: 3, observedGeneration: 2}
output: {healthy: true}
---
name: NotUpdate keeps old sidecars
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 2}
  spec: {updateStrategy: {type: NotUpdate}}
  status: {matchedPods: 3, updatedPods: 0, readyPods: 3, observedGeneration: 2}
output: {healthy: true}
---
name: a paused update is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 2}
  spec: {updateStrategy: {paused: true}}
  status: {matchedPods: 3, updatedPods: 1, readyPods: 3, observedGeneration: 2}
output: {healthy: true}
---
name: counters are reflected
operation: InterpretStatus
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {matchedPods: 3, updatedPods: 1, readyPods: 3}
output:
  status: {matchedPods: 3, updatedPods: 1, readyPods: 3, generation: 9, resourceTemplateGeneration: 4}
---
name: counters add up
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 5}
statusItems:
- clusterName: east
  status: {matchedPods: 2, updatedPods: 2, readyPods: 2, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 5}
- clusterName: west
  status: {matchedPods: 3, updatedPods: 1, readyPods: 3, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {matchedPods: 5, updatedPods: 3, readyPods: 5, observedGeneration: 5}
---
name: a silent member holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: SidecarSet
  metadata: {name: web, generation: 5}
statusItems:
- clusterName: east
  status: {matchedPods: 2, updatedPods: 2, readyPods: 2, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {matchedPods: 2, updatedPods: 2, readyPods: 2, observedGeneration: null}
