name: each role is a component
operation: InterpretComponent
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    pytorchReplicaSpecs:
      Master: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      Worker: {replicas: 3, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}}
output:
  components:
  - {name: master, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: worker, replicas: 3, replicaRequirements: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: a role with no count has the default
operation: InterpretComponent
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    pytorchReplicaSpecs:
      Master: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      Worker: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
output:
  components:
  - {name: master, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: worker, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
---
name: the job is placed whole, by its largest pod
operation: InterpretReplica
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    pytorchReplicaSpecs:
      Master: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      Worker: {replicas: 3, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: a count that is a string is refused
operation: InterpretComponent
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    pytorchReplicaSpecs:
      Master: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      Worker: {replicas: '3', template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
output: {error: 'Worker.replicas: must be a number'}
---
name: a restartable init container adds to the request
operation: InterpretComponent
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    pytorchReplicaSpecs:
      Worker:
        template:
          spec:
            containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]
            initContainers: [{name: proxy, image: proxy, restartPolicy: Always, resources: {requests: {cpu: 500m}}}]
output: {components: [{name: worker, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1500m}}}]}
---
name: an elastic job keeps the member's worker count
operation: Retain
strict: true
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    elasticPolicy:
      minReplicas: 1
      maxReplicas: 8
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
    pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    elasticPolicy:
      minReplicas: 1
      maxReplicas: 8
      metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
    pytorchReplicaSpecs: {Worker: {replicas: 5, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output:
  retained:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: demo, namespace: ml}
    spec:
      elasticPolicy:
        minReplicas: 1
        maxReplicas: 8
        metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
      pytorchReplicaSpecs: {Worker: {replicas: 5, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
---
name: without metrics the hub's worker count wins
operation: Retain
strict: true
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 5, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
output:
  retained:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: demo, namespace: ml}
    spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
---
name: the roles bring what their pods refer to
operation: InterpretDependency
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    pytorchReplicaSpecs:
      Master: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      Worker:
        template:
          spec:
            containers:
            - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: hub, key: token}}}]}
            serviceAccountName: trainer
            volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: ml, name: trainer}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: data}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: hub}
---
name: a running job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: Running, status: 'True', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    startTime: '2026-03-01T10:01:00Z'
    replicaStatuses: {Worker: {active: 2}}
output: {healthy: true}
---
name: a failed job is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:05:00Z'}
    - {type: Running, status: 'False', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:05:00Z'}
    - {type: Failed, status: 'True', reason: Failed, message: seen, lastTransitionTime: '2026-03-01T10:05:00Z'}
    startTime: '2026-03-01T10:03:00Z'
    completionTime: '2026-03-01T10:05:00Z'
    replicaStatuses: {Worker: {failed: 1}}
output: {healthy: false}
---
name: a job with no status is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
output: {healthy: false}
---
name: a suspended job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml}
  spec:
    runPolicy: {suspend: true}
    pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: Running, status: 'True', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    startTime: '2026-03-01T10:01:00Z'
    replicaStatuses: {Worker: {active: 2}}
output:
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: Running, status: 'True', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    startTime: '2026-03-01T10:01:00Z'
    replicaStatuses: {Worker: {active: 2}}
    generation: 2
    resourceTemplateGeneration: 7
---
name: the job succeeds once every member has
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Running, status: 'False', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Succeeded, status: 'True', reason: Succeeded, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    startTime: '2026-03-01T10:02:00Z'
    completionTime: '2026-03-01T10:09:00Z'
    replicaStatuses: {Worker: {succeeded: 2}}
- clusterName: north
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:12:00Z'}
    - {type: Running, status: 'False', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:12:00Z'}
    - {type: Succeeded, status: 'True', reason: Succeeded, message: seen, lastTransitionTime: '2026-03-01T10:12:00Z'}
    startTime: '2026-03-01T10:02:00Z'
    completionTime: '2026-03-01T10:12:00Z'
    replicaStatuses: {Worker: {succeeded: 2}}
output:
  aggregatedStatus:
    status:
      conditions: [{type: Created, status: 'True'}, {type: Running, status: 'False'}, {type: Succeeded, status: 'True'}]
      completionTime: '2026-03-01T10:12:00Z'
      replicaStatuses: {Worker: {succeeded: 4}}
---
name: the job runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Running, status: 'False', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Succeeded, status: 'True', reason: Succeeded, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    startTime: '2026-03-01T10:02:00Z'
    completionTime: '2026-03-01T10:09:00Z'
    replicaStatuses: {Worker: {succeeded: 2}}
- clusterName: north
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: Running, status: 'True', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    startTime: '2026-03-01T10:01:00Z'
    replicaStatuses: {Worker: {active: 2}}
output:
  aggregatedStatus:
    status:
      conditions: [{type: Created, status: 'True'}, {type: Running, status: 'True'}]
      startTime: '2026-03-01T10:01:00Z'
      completionTime: null
      replicaStatuses: {Worker: {active: 2, succeeded: 2}}
---
name: a silent member blocks success
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Running, status: 'False', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Succeeded, status: 'True', reason: Succeeded, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    startTime: '2026-03-01T10:02:00Z'
    completionTime: '2026-03-01T10:09:00Z'
    replicaStatuses: {Worker: {succeeded: 2}}
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {conditions: [{type: Created, status: 'True'}, {type: Running, status: 'False'}], completionTime: null}}}
---
name: one failure ends the job, and is counted once
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {pytorchReplicaSpecs: {Worker: {replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status: {replicaStatuses: {Worker: {failed: 1}}}
statusItems:
- clusterName: east
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: Running, status: 'True', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    startTime: '2026-03-01T10:01:00Z'
    replicaStatuses: {Worker: {active: 2}}
- clusterName: north
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:05:00Z'}
    - {type: Running, status: 'False', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:05:00Z'}
    - {type: Failed, status: 'True', reason: Failed, message: seen, lastTransitionTime: '2026-03-01T10:05:00Z'}
    startTime: '2026-03-01T10:03:00Z'
    completionTime: '2026-03-01T10:05:00Z'
    replicaStatuses: {Worker: {failed: 1}}
- clusterName: west
  applied: true
  status:
    conditions:
    - {type: Created, status: 'True', reason: Created, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Running, status: 'False', reason: Running, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    - {type: Succeeded, status: 'True', reason: Succeeded, message: seen, lastTransitionTime: '2026-03-01T10:09:00Z'}
    startTime: '2026-03-01T10:02:00Z'
    completionTime: '2026-03-01T10:09:00Z'
    replicaStatuses: {Worker: {succeeded: 2}}
output:
  aggregatedStatus:
    status:
      conditions: [{type: Created, status: 'True'}, {type: Running, status: 'False'}, {type: Failed, status: 'True'}]
      replicaStatuses: {Worker: {active: 2, succeeded: 2, failed: 1}}
