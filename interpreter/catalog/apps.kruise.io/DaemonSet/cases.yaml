name: what the pods refer to
operation: InterpretDependency
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {serviceAccountName: runner, containers: [{name: app, image: app, envFrom: [{secretRef: {name: token}}]}], volumes: [{name: conf, configMap: {name: settings}}]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: settings}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: runner}
---
name: available and updated is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 3
    numberAvailable: 3
    numberMisscheduled: 0
    observedGeneration: 2
output: {healthy: true}
---
name: a missing pod is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {updateStrategy: {rollingUpdate: {partition: 2}}}
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 2
    numberAvailable: 2
    numberMisscheduled: 0
    observedGeneration: 2
output: {healthy: false}
---
name: an unfinished update is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {updateStrategy: {rollingUpdate: {partition: 0}}}
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 1
    numberReady: 3
    numberAvailable: 3
    numberMisscheduled: 0
    observedGeneration: 2
output: {healthy: false}
---
name: a partition keeps old pods
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {updateStrategy: {rollingUpdate: {partition: 50%}}}
  status:
    desiredNumberScheduled: 4
    currentNumberScheduled: 4
    updatedNumberScheduled: 2
    numberReady: 4
    numberAvailable: 4
    numberMisscheduled: 0
    observedGeneration: 2
output: {healthy: true}
---
name: a selector keeps old pods
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {updateStrategy: {rollingUpdate: {selector: {matchLabels: {canary: "true"}}}}}
  status:
    desiredNumberScheduled: 4
    currentNumberScheduled: 4
    updatedNumberScheduled: 1
    numberReady: 4
    numberAvailable: 4
    numberMisscheduled: 0
    observedGeneration: 2
output: {healthy: true}
---
name: OnDelete keeps old pods
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {updateStrategy: {type: OnDelete}}
  status:
    desiredNumberScheduled: 4
    currentNumberScheduled: 4
    updatedNumberScheduled: 0
    numberReady: 4
    numberAvailable: 4
    numberMisscheduled: 0
    observedGeneration: 2
output: {healthy: true}
---
name: a paused update is healthy
operation: InterpretHealth
observedObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {updateStrategy: {rollingUpdate: {paused: true}}}
  status:
    desiredNumberScheduled: 4
    currentNumberScheduled: 4
    updatedNumberScheduled: 1
    numberReady: 4
    numberAvailable: 4
    numberMisscheduled: 0
    observedGeneration: 2
output: {healthy: true}
---
name: the v1alpha1 hash is reflected
operation: InterpretStatus
observedObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 3
    numberAvailable: 3
    numberMisscheduled: 0
    daemonSetHash: 5d8f
output:
  status: {desiredNumberScheduled: 3, daemonSetHash: 5d8f, generation: 9, resourceTemplateGeneration: 4}
---
name: counters add up
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    updatedNumberScheduled: 2
    numberReady: 2
    numberAvailable: 2
    numberMisscheduled: 0
    updateRevision: 5d8f
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
- clusterName: west
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 1
    numberReady: 2
    numberAvailable: 2
    numberMisscheduled: 0
    numberUnavailable: 1
    updateRevision: 5d8f
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
output:
  aggregatedStatus:
    status:
      desiredNumberScheduled: 5
      currentNumberScheduled: 5
      updatedNumberScheduled: 3
      numberReady: 4
      numberAvailable: 4
      numberMisscheduled: 0
      numberUnavailable: 1
      updateRevision: 5d8f
      observedGeneration: 5
---
name: a silent member holds observedGeneration back
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1beta1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 5}
statusItems:
- clusterName: east
  status:
    desiredNumberScheduled: 2
    currentNumberScheduled: 2
    updatedNumberScheduled: 2
    numberReady: 2
    numberAvailable: 2
    numberMisscheduled: 0
    observedGeneration: 9
    generation: 9
    resourceTemplateGeneration: 5
- {clusterName: west}
output:
  aggregatedStatus:
    status: {numberReady: 2, observedGeneration: null}
---
name: with no members there is no hash
operation: AggregateStatus
desiredObj:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: web, namespace: shop, generation: 5}
output:
  aggregatedStatus:
    status:
      desiredNumberScheduled: 0
      currentNumberScheduled: 0
      updatedNumberScheduled: 0
      numberReady: 0
      numberAvailable: 0
      numberMisscheduled: 0
      daemonSetHash: null
