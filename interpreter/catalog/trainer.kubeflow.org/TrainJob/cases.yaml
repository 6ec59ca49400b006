name: the nodes are the component, placed as the patches say
operation: InterpretComponent
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec:
    runtimeRef: {name: torch}
    trainer: {numNodes: 4, resourcesPerNode: {requests: {cpu: 4}, limits: {nvidia.com/gpu: 1}}}
    runtimePatches:
    - manager: example.com/team
      trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {spec: {nodeSelector: {pool: gpu}}}}}}]}}}
output:
  components: [{name: node, replicas: 4, replicaRequirements: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}, nodeClaim: {nodeSelector: {pool: gpu}}}}]
---
name: sizes left to the runtime are not guessed
operation: InterpretComponent
observedObj: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: demo, namespace: ml}, spec: {runtimeRef: {name: torch}}}
output: {components: [{name: node, replicas: 1}]}
---
name: the job is placed whole, by one node
operation: InterpretReplica
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec: {runtimeRef: {name: torch}, trainer: {numNodes: 4, resourcesPerNode: {requests: {cpu: 4}, limits: {nvidia.com/gpu: 1}}}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: a namespaced runtime, initializers and patches bring their references
operation: InterpretDependency
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec:
    runtimeRef: {kind: TrainingRuntime, name: torch}
    trainer: {env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: metrics, key: token}}}]}
    initializer: {model: {secretRef: {name: hub}}}
    runtimePatches:
    - manager: example.com/team
      trainingRuntimeSpec:
        template:
          spec:
            replicatedJobs:
            - name: node
              template: {spec: {template: {spec: {serviceAccountName: trainer, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}}}
output:
  dependencies:
  - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainingRuntime, namespace: ml, name: torch}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: metrics}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: hub}
  - {apiVersion: v1, kind: ServiceAccount, namespace: ml, name: trainer}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: data}
---
name: a cluster's runtime is no dependency
operation: InterpretDependency
observedObj: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: demo, namespace: ml}, spec: {runtimeRef: {name: torch}}}
output: {dependencies: []}
---
name: a patch keeps the member's stamp
operation: Retain
strict: true
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec:
    runtimeRef: {name: torch}
    runtimePatches:
    - manager: example.com/team
      trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {spec: {nodeSelector: {pool: gpu}}}}}}]}}}
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec:
    runtimeRef: {name: torch}
    runtimePatches:
    - manager: example.com/team
      time: '2026-03-01T10:01:00Z'
      trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {spec: {nodeSelector: {pool: gpu}}}}}}]}}}
output:
  retained:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    metadata: {name: demo, namespace: ml}
    spec:
      runtimeRef: {name: torch}
      runtimePatches:
      - manager: example.com/team
        time: '2026-03-01T10:01:00Z'
        trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {spec: {nodeSelector: {pool: gpu}}}}}}]}}}
---
name: a running job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec: {runtimeRef: {name: torch}}
  status: {jobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}]}
output: {healthy: true}
---
name: a failed job is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec: {runtimeRef: {name: torch}}
  status:
    jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 0, failed: 1, suspended: 0}]
    conditions: [{type: Failed, status: 'True', reason: Failed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: false}
---
name: a suspended job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml}
  spec: {suspend: true, runtimeRef: {name: torch}}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {runtimeRef: {name: torch}}
  status: {jobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}]}
output:
  status: {jobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}], generation: 2, resourceTemplateGeneration: 7}
---
name: the job completes once every member has
operation: AggregateStatus
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {runtimeRef: {name: torch}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Complete, status: 'True', reason: Complete, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- clusterName: north
  applied: true
  status:
    jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Complete, status: 'True', reason: Complete, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output:
  aggregatedStatus:
    status: {jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 2, failed: 0, suspended: 0}], conditions: [{type: Complete, status: 'True'}]}
---
name: the job runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {runtimeRef: {name: torch}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Complete, status: 'True', reason: Complete, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- {clusterName: north, applied: true, status: {jobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}]}}
output: {aggregatedStatus: {status: {jobsStatus: [{name: node, active: 1, ready: 1, succeeded: 1, failed: 0, suspended: 0}], conditions: null}}}
---
name: a silent member blocks success
operation: AggregateStatus
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {runtimeRef: {name: torch}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Complete, status: 'True', reason: Complete, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {conditions: null}}}
---
name: one failure ends the job
operation: AggregateStatus
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {runtimeRef: {name: torch}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
    conditions: [{type: Complete, status: 'True', reason: Complete, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- clusterName: north
  applied: true
  status:
    jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 0, failed: 1, suspended: 0}]
    conditions: [{type: Failed, status: 'True', reason: Failed, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output:
  aggregatedStatus:
    status: {jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 1, suspended: 0}], conditions: [{type: Failed, status: 'True'}]}
---
name: progress is the slowest member's
operation: AggregateStatus
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {runtimeRef: {name: torch}}
statusItems:
- clusterName: east
  applied: true
  status: {trainerStatus: {progressPercentage: 20, estimatedRemainingSeconds: 800, lastUpdatedTime: '2026-03-01T10:01:00Z'}}
- clusterName: north
  applied: true
  status: {trainerStatus: {progressPercentage: 70, estimatedRemainingSeconds: 300, lastUpdatedTime: '2026-03-01T10:02:00Z'}}
output: {aggregatedStatus: {status: {trainerStatus: {progressPercentage: 20, estimatedRemainingSeconds: 800}}}}
