name: a replica is a group, and the request is its largest pod
operation: InterpretReplica
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicas: 3
    leaderWorkerTemplate:
      size: 2
      leaderTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {memory: 8Gi}}}]}}
      workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
output: {replica: 3, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1, memory: 8Gi}}}
---
name: a group of one has only its leader
operation: InterpretReplica
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicas: 2
    leaderWorkerTemplate:
      size: 1
      leaderTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}
      workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
output: {replica: 2, requires: {resourceRequest: {cpu: 1}}}
---
name: groups are divided, and keep their size
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicas: 3
    leaderWorkerTemplate:
      size: 2
      leaderTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}
      workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}
inputReplicas: 1
output:
  revised:
    apiVersion: leaderworkerset.x-k8s.io/v1
    kind: LeaderWorkerSet
    metadata: {name: demo, namespace: ml}
    spec:
      replicas: 1
      leaderWorkerTemplate:
        size: 2
        leaderTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}
        workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}
---
name: the retain-replicas label keeps the member's count
operation: Retain
strict: true
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}}
  spec:
    replicas: 1
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}}
  spec:
    replicas: 4
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
output:
  retained:
    apiVersion: leaderworkerset.x-k8s.io/v1
    kind: LeaderWorkerSet
    metadata: {name: demo, namespace: ml, labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}}
    spec:
      replicas: 4
      leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
---
name: a volume from the set's own claim templates is no dependency
operation: InterpretDependency
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicas: 1
    leaderWorkerTemplate:
      size: 2
      leaderTemplate:
        spec:
          containers:
          - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: hub, key: token}}}]}
      volumeClaimTemplates: [{metadata: {name: cache}}]
      workerTemplate:
        spec:
          containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]
          volumes: [{name: cache, persistentVolumeClaim: {claimName: cache}}, {name: model, persistentVolumeClaim: {claimName: model}}]
output:
  dependencies: [{apiVersion: v1, kind: Secret, namespace: ml, name: hub}, {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: model}]
---
name: ready and updated groups are healthy
operation: InterpretHealth
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    replicas: 2
    readyReplicas: 2
    updatedReplicas: 2
    conditions: [{type: Available, status: 'True', reason: Available, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: true}
---
name: a group that is not ready is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status: {replicas: 2, readyReplicas: 1, updatedReplicas: 2}
output: {healthy: false}
---
name: a status for an older spec is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, generation: 2}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    replicas: 2
    readyReplicas: 2
    updatedReplicas: 2
    conditions: [{type: Available, status: 'True', reason: Available, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    observedGeneration: 1
output: {healthy: false}
---
name: groups held back by a partition are healthy
operation: InterpretHealth
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    rolloutStrategy: {type: RollingUpdate, rollingUpdateConfiguration: {partition: 1}}
  status: {replicas: 2, readyReplicas: 2, updatedReplicas: 1}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    replicas: 2
    readyReplicas: 2
    updatedReplicas: 2
    conditions: [{type: Available, status: 'True', reason: Available, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output:
  status:
    replicas: 2
    readyReplicas: 2
    updatedReplicas: 2
    conditions: [{type: Available, status: 'True', reason: Available, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    generation: 2
    resourceTemplateGeneration: 7
---
name: groups add up, and one member is still progressing
operation: AggregateStatus
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
statusItems:
- clusterName: east
  applied: true
  status:
    replicas: 2
    readyReplicas: 2
    updatedReplicas: 2
    conditions: [{type: Available, status: 'True', reason: Available, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- clusterName: north
  applied: true
  status:
    replicas: 2
    readyReplicas: 1
    updatedReplicas: 2
    conditions:
    - {type: Available, status: 'False', reason: Available, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: Progressing, status: 'True', reason: Progressing, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output:
  aggregatedStatus: {status: {replicas: 4, readyReplicas: 3, conditions: [{type: Available, status: 'False'}, {type: Progressing, status: 'True'}]}}
---
name: a silent member blocks availability
operation: AggregateStatus
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
statusItems:
- clusterName: east
  applied: true
  status:
    replicas: 2
    readyReplicas: 2
    updatedReplicas: 2
    conditions: [{type: Available, status: 'True', reason: Available, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {readyReplicas: 2, conditions: [{type: Available, status: Unknown}]}}}
---
name: a member made from an older generation holds the hub's back
operation: AggregateStatus
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status: {observedGeneration: 4}
statusItems:
- clusterName: east
  applied: true
  status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}
- clusterName: north
  applied: true
  status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 4}
output: {aggregatedStatus: {status: {observedGeneration: 4}}}
---
name: a member's observed generation is translated to the hub's
operation: AggregateStatus
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    replicas: 2
    leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
statusItems:
- clusterName: east
  applied: true
  status: {replicas: 2, readyReplicas: 2, updatedReplicas: 2, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}
output: {aggregatedStatus: {status: {observedGeneration: 5}}}
