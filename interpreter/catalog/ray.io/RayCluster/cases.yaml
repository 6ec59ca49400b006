name: a replica is one pod on each of its hosts
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs:
    - {groupName: tpu, replicas: 2, numOfHosts: 4, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
output:
  components:
  - {name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: tpu, replicas: 8, replicaRequirements: {resourceRequest: {cpu: 2}}}
---
name: counts are held to their bounds, and a suspended group has no pods
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs:
    - {groupName: low, replicas: 0, minReplicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
    - {groupName: high, replicas: 9, maxReplicas: 3, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
    - {groupName: idle, replicas: 4, suspend: true, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
output:
  components:
  - {name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: low, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 2}}}
  - {name: high, replicas: 3, replicaRequirements: {resourceRequest: {cpu: 2}}}
  - {name: idle, replicas: 0, replicaRequirements: {resourceRequest: {cpu: 2}}}
---
name: the autoscaler adds to the head
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec: {enableInTreeAutoscaling: true, headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output: {components: [{name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1500m, memory: 512Mi}}}]}
---
name: the cluster is placed whole, by its largest pod
operation: InterpretReplica
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs:
    - {groupName: gpu, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: pods, Redis, the token and the autoscaler bring their references
operation: InterpretDependency
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    authOptions: {mode: token, secretName: auth}
    autoscalerOptions: {env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: scaler, key: token}}}]}
    gcsFaultToleranceOptions: {redisPassword: {valueFrom: {secretKeyRef: {name: redis, key: password}}}}
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs:
    - groupName: cpu
      template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}], volumes: [{name: code, configMap: {name: code}}]}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: ml, name: auth}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: scaler}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: redis}
  - {apiVersion: v1, kind: ConfigMap, namespace: ml, name: code}
---
name: the autoscaler's decisions stay
operation: Retain
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    enableInTreeAutoscaling: true
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs: [{groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    enableInTreeAutoscaling: true
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs:
    - groupName: cpu
      replicas: 5
      scaleStrategy: {workersToDelete: [demo-cpu-x7]}
      template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}
output:
  retained:
    apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: demo, namespace: ml}
    spec:
      enableInTreeAutoscaling: true
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - groupName: cpu
        replicas: 5
        scaleStrategy: {workersToDelete: [demo-cpu-x7]}
        template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}
---
name: without the autoscaler the hub's count wins
operation: Retain
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs: [{groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs: [{groupName: cpu, replicas: 5, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
output:
  retained:
    apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: demo, namespace: ml}
    spec:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs: [{groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
---
name: a template names none of a member's pods
operation: Prune
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    enableInTreeAutoscaling: true
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs:
    - groupName: cpu
      replicas: 5
      scaleStrategy: {workersToDelete: [demo-cpu-x7]}
      template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}
  status: {state: ready}
output:
  pruned:
    apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: demo, namespace: ml}
    spec:
      enableInTreeAutoscaling: true
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs: [{groupName: cpu, replicas: 5, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
---
name: a provisioned cluster is healthy, though observedGeneration lags
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 2}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    state: ready
    readyWorkerReplicas: 2
    desiredCPU: '2'
    desiredMemory: 4Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    observedGeneration: 1
output: {healthy: true}
---
name: a cluster that cannot create pods is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: ReplicaFailure, status: 'True', reason: ReplicaFailure, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output: {healthy: false}
---
name: a cluster with no head is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    conditions:
    - {type: HeadPodReady, status: 'False', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output: {healthy: false}
---
name: a suspended cluster is healthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec: {suspend: true, headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status: {state: suspended}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    state: ready
    readyWorkerReplicas: 2
    desiredCPU: '2'
    desiredMemory: 4Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output:
  status:
    state: ready
    readyWorkerReplicas: 2
    desiredCPU: '2'
    desiredMemory: 4Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    generation: 2
    resourceTemplateGeneration: 7
---
name: workers add up, with one condition of each type
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    state: ready
    readyWorkerReplicas: 2
    desiredCPU: '2'
    desiredMemory: 4Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
- clusterName: north
  applied: true
  status:
    state: ready
    readyWorkerReplicas: 3
    desiredCPU: '3'
    desiredMemory: 512Mi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output:
  aggregatedStatus:
    status:
      state: ready
      readyWorkerReplicas: 5
      desiredCPU: '5'
      desiredMemory: 4608Mi
      conditions: [{type: HeadPodReady, status: 'True'}, {type: RayClusterProvisioned, status: 'True'}]
---
name: workers add up in the other order
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    state: ready
    readyWorkerReplicas: 3
    desiredCPU: '3'
    desiredMemory: 512Mi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
- clusterName: north
  applied: true
  status:
    state: ready
    readyWorkerReplicas: 2
    desiredCPU: '2'
    desiredMemory: 4Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output:
  aggregatedStatus:
    status:
      state: ready
      readyWorkerReplicas: 5
      desiredCPU: '5'
      desiredMemory: 4608Mi
      conditions: [{type: HeadPodReady, status: 'True'}, {type: RayClusterProvisioned, status: 'True'}]
---
name: one member's failure shows
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    state: ready
    readyWorkerReplicas: 2
    desiredCPU: '2'
    desiredMemory: 4Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
- clusterName: north
  applied: true
  status:
    readyWorkerReplicas: 1
    conditions:
    - {type: HeadPodReady, status: 'False', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: ReplicaFailure, status: 'True', reason: ReplicaFailure, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output:
  aggregatedStatus:
    status:
      state: null
      readyWorkerReplicas: 3
      conditions: [{type: HeadPodReady, status: 'False'}, {type: RayClusterProvisioned, status: 'True'}, {type: ReplicaFailure, status: 'True'}]
---
name: a silent member blocks readiness
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    state: ready
    readyWorkerReplicas: 2
    desiredCPU: '2'
    desiredMemory: 4Gi
    conditions:
    - {type: HeadPodReady, status: 'True', reason: HeadPodReady, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: RayClusterProvisioned, status: 'True', reason: RayClusterProvisioned, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
- {clusterName: north, applied: true}
output:
  aggregatedStatus: {status: {state: null, conditions: [{type: HeadPodReady, status: Unknown}, {type: RayClusterProvisioned, status: Unknown}]}}
---
name: a member made from an older generation holds the hub's back
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status: {observedGeneration: 4}
statusItems:
- {clusterName: east, applied: true, status: {state: ready, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}}
- {clusterName: north, applied: true, status: {state: ready, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 4}}
output: {aggregatedStatus: {status: {observedGeneration: 4}}}
---
name: a member's observed generation is translated to the hub's
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems: [{clusterName: east, applied: true, status: {state: ready, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}}]
output: {aggregatedStatus: {status: {observedGeneration: 5}}}
---
name: v1alpha1 has the same components
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec:
    headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    workerGroupSpecs:
    - {groupName: cpu, replicas: 2, rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
output:
  components:
  - {name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: cpu, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 2}}}
---
name: v1alpha1 is healthy when ready
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec: {headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status: {state: ready}
output: {healthy: true}
---
name: v1alpha1 is unhealthy when failed
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: demo, namespace: ml}
  spec: {headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status: {state: failed}
output: {healthy: false}
---
name: v1alpha1 shows the worst state
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1alpha1
  kind: RayCluster
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- {clusterName: east, applied: true, status: {state: ready, readyWorkerReplicas: 2}}
- {clusterName: north, applied: true, status: {state: failed, reason: quota}}
output: {aggregatedStatus: {status: {state: failed, reason: quota, readyWorkerReplicas: 2}}}
