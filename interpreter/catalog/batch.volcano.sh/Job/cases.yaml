name: a task counts its replicas, not its gang
operation: InterpretComponent
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec:
    tasks:
    - {name: lead, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    - name: work
      replicas: 4
      minAvailable: 2
      template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
output:
  components:
  - {name: lead, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: work, replicas: 4, replicaRequirements: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: a task with no name is named by its place, and has the job's priority
operation: InterpretComponent
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec:
    priorityClassName: urgent
    tasks: [{replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]
output: {components: [{name: task-0, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 1}, priorityClassName: urgent}}]}
---
name: the job is placed whole, by its largest pod
operation: InterpretReplica
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec:
    tasks:
    - {name: lead, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
    - name: work
      replicas: 4
      minAvailable: 2
      template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: a claim that Volcano makes is no dependency
operation: InterpretDependency
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec:
    tasks:
    - name: work
      replicas: 1
      template:
        spec:
          containers:
          - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: hub, key: token}}}]}
    volumes: [{mountPath: /in, volumeClaimName: input}, {mountPath: /out, volumeClaim: {accessModes: [ReadWriteOnce]}}]
output:
  dependencies: [{apiVersion: v1, kind: Secret, namespace: ml, name: hub}, {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: input}]
---
name: what Volcano filled in stays
operation: Retain
strict: true
desiredObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec:
    plugins: {pytorch: []}
    volumes: [{mountPath: /out, volumeClaim: {}}]
    tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec:
    schedulerName: volcano
    minAvailable: 2
    plugins: {pytorch: [], svc: []}
    volumes: [{mountPath: /out, volumeClaim: {}, volumeClaimName: demo-pvc-x7}]
    tasks:
    - name: work
      replicas: 2
      minAvailable: 2
      maxRetry: 3
      template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}
output:
  retained:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    metadata: {name: demo, namespace: ml}
    spec:
      schedulerName: volcano
      minAvailable: 2
      plugins: {pytorch: [], svc: []}
      volumes: [{mountPath: /out, volumeClaim: {}, volumeClaimName: demo-pvc-x7}]
      tasks:
      - name: work
        replicas: 2
        minAvailable: 2
        maxRetry: 3
        template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}
---
name: a gang that no longer fits is dropped
operation: Retain
strict: true
desiredObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec: {tasks: [{name: work, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec:
    minAvailable: 2
    tasks: [{name: work, replicas: 2, minAvailable: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]
output:
  retained:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    metadata: {name: demo, namespace: ml}
    spec: {tasks: [{name: work, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
---
name: a running job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec: {tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
  status: {state: {phase: Running, lastTransitionTime: '2026-03-01T10:01:00Z'}, running: 2, taskStatusCount: {work: {phase: {Running: 2}}}}
output: {healthy: true}
---
name: a job that waits in its queue is healthy
operation: InterpretHealth
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec: {tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
  status: {state: {phase: Pending}}
output: {healthy: true}
---
name: a failed job is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml}
  spec: {tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
  status: {state: {phase: Failed, lastTransitionTime: '2026-03-01T10:01:00Z'}, failed: 2, taskStatusCount: {work: {phase: {Failed: 2}}}}
output: {healthy: false}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
  status: {state: {phase: Running, lastTransitionTime: '2026-03-01T10:01:00Z'}, running: 2, taskStatusCount: {work: {phase: {Running: 2}}}}
output:
  status:
    state: {phase: Running, lastTransitionTime: '2026-03-01T10:01:00Z'}
    running: 2
    taskStatusCount: {work: {phase: {Running: 2}}}
    generation: 2
    resourceTemplateGeneration: 7
---
name: the job runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
statusItems:
- clusterName: east
  applied: true
  status:
    state: {phase: Running, lastTransitionTime: '2026-03-01T10:01:00Z'}
    running: 2
    taskStatusCount: {work: {phase: {Running: 2}}}
    runningDuration: 2m0s
- clusterName: north
  applied: true
  status:
    state: {phase: Completed, lastTransitionTime: '2026-03-01T10:01:00Z'}
    succeeded: 2
    taskStatusCount: {work: {phase: {Succeeded: 2}}}
    runningDuration: 50s
output:
  aggregatedStatus:
    status: {state: {phase: Running}, running: 2, succeeded: 2, runningDuration: 2m0s, taskStatusCount: {work: {phase: {Running: 2, Succeeded: 2}}}}
---
name: a silent member blocks success
operation: AggregateStatus
desiredObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
statusItems:
- clusterName: east
  applied: true
  status: {state: {phase: Completed, lastTransitionTime: '2026-03-01T10:01:00Z'}, succeeded: 2, taskStatusCount: {work: {phase: {Succeeded: 2}}}}
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {state: {phase: Pending}}}}
---
name: failures are counted once
operation: AggregateStatus
desiredObj:
  apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {tasks: [{name: work, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}]}
  status: {failed: 4}
statusItems:
- clusterName: east
  applied: true
  status: {state: {phase: Failed, lastTransitionTime: '2026-03-01T10:01:00Z'}, failed: 2, taskStatusCount: {work: {phase: {Failed: 2}}}}
- clusterName: north
  applied: true
  status: {state: {phase: Failed, lastTransitionTime: '2026-03-01T10:01:00Z'}, failed: 2, taskStatusCount: {work: {phase: {Failed: 2}}}}
output: {aggregatedStatus: {status: {state: {phase: Failed}, failed: 4}}}
