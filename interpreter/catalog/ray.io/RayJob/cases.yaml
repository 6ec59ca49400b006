name: a replica is one pod on each of its hosts
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    rayClusterSpec:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: tpu, replicas: 2, numOfHosts: 4, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
output:
  components:
  - {name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: tpu, replicas: 8, replicaRequirements: {resourceRequest: {cpu: 2}}}
---
name: a job that borrows a cluster has no pods of its own
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec: {entrypoint: python run.py, clusterSelector: {ray.io/cluster: shared}}
output: {components: []}
---
name: a job with a claim counts its submitter
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, labels: {dragoman.io/pool: auto}}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output:
  components:
  - {name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: submitter, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 500m, memory: 200Mi}}}
---
name: a submitter's own template gives its size
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, labels: {dragoman.io/pool: auto}}
  spec:
    entrypoint: python run.py
    submitterPodTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 100m}}}]}}
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output:
  components:
  - {name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: submitter, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 100m}}}
---
name: a job submitted over HTTP has no submitter
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, labels: {dragoman.io/pool: auto}}
  spec:
    entrypoint: python run.py
    submissionMode: HTTPMode
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output: {components: [{name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}]}
---
name: the job is placed whole, by its largest pod
operation: InterpretReplica
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    rayClusterSpec:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: gpu, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: the cluster and the submitter bring their references
operation: InterpretDependency
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    submitterPodTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}], serviceAccountName: submit}}
    rayClusterSpec:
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
  - {apiVersion: v1, kind: ServiceAccount, namespace: ml, name: submit}
---
name: an ID given on the member stays
operation: Retain
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    submissionMode: InteractiveMode
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    submissionMode: InteractiveMode
    jobId: run-7
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output:
  retained:
    apiVersion: ray.io/v1
    kind: RayJob
    metadata: {name: demo, namespace: ml}
    spec:
      entrypoint: python run.py
      submissionMode: InteractiveMode
      jobId: run-7
      rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
---
name: a running job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    jobStatus: RUNNING
    jobDeploymentStatus: Running
    startTime: '2026-03-01T10:01:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 2}
output: {healthy: true}
---
name: a job that succeeded is healthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    jobStatus: SUCCEEDED
    jobDeploymentStatus: Complete
    succeeded: 1
    startTime: '2026-03-01T10:02:00Z'
    endTime: '2026-03-01T10:09:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 3}
output: {healthy: true}
---
name: a failed job is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status: {jobStatus: FAILED, jobDeploymentStatus: Failed, reason: AppFailed, failed: 1, endTime: '2026-03-01T10:05:00Z'}
output: {healthy: false}
---
name: a suspended job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    suspend: true
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status: {jobDeploymentStatus: Suspended}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    jobStatus: RUNNING
    jobDeploymentStatus: Running
    startTime: '2026-03-01T10:01:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 2}
output:
  status:
    jobStatus: RUNNING
    jobDeploymentStatus: Running
    startTime: '2026-03-01T10:01:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 2}
    generation: 2
    resourceTemplateGeneration: 7
---
name: the job runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobStatus: SUCCEEDED
    jobDeploymentStatus: Complete
    succeeded: 1
    startTime: '2026-03-01T10:02:00Z'
    endTime: '2026-03-01T10:09:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 3}
- clusterName: north
  applied: true
  status:
    jobStatus: RUNNING
    jobDeploymentStatus: Running
    startTime: '2026-03-01T10:01:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 2}
output:
  aggregatedStatus:
    status:
      jobStatus: RUNNING
      jobDeploymentStatus: Running
      startTime: '2026-03-01T10:01:00Z'
      endTime: null
      rayClusterStatus: {readyWorkerReplicas: 5}
---
name: a silent member blocks success
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobStatus: SUCCEEDED
    jobDeploymentStatus: Complete
    succeeded: 1
    startTime: '2026-03-01T10:02:00Z'
    endTime: '2026-03-01T10:09:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 3}
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {jobStatus: PENDING, jobDeploymentStatus: Initializing, endTime: null}}}
---
name: one failure ends the job, and is counted once
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status: {failed: 1}
statusItems:
- clusterName: east
  applied: true
  status:
    jobStatus: RUNNING
    jobDeploymentStatus: Running
    startTime: '2026-03-01T10:01:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 2}
- clusterName: north
  applied: true
  status: {jobStatus: FAILED, jobDeploymentStatus: Failed, reason: AppFailed, failed: 1, endTime: '2026-03-01T10:05:00Z'}
output: {aggregatedStatus: {status: {jobStatus: FAILED, jobDeploymentStatus: Failed, reason: AppFailed, failed: 1, endTime: '2026-03-01T10:05:00Z'}}}
---
name: one member's status is copied, but not its generation
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobStatus: SUCCEEDED
    jobDeploymentStatus: Complete
    succeeded: 1
    startTime: '2026-03-01T10:02:00Z'
    endTime: '2026-03-01T10:09:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 3}
    observedGeneration: 2
output:
  aggregatedStatus:
    status:
      jobStatus: SUCCEEDED
      jobDeploymentStatus: Complete
      succeeded: 1
      startTime: '2026-03-01T10:02:00Z'
      endTime: '2026-03-01T10:09:00Z'
      rayClusterStatus: {state: ready, readyWorkerReplicas: 3}
      observedGeneration: null
---
name: v1alpha1 has the same components
operation: InterpretComponent
observedObj:
  apiVersion: ray.io/v1alpha1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    rayClusterSpec:
      headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: cpu, replicas: 2, rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
output:
  components:
  - {name: ray-head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1}}}
  - {name: cpu, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 2}}}
---
name: v1alpha1 is healthy while it runs
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1alpha1
  kind: RayJob
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
  status:
    jobStatus: RUNNING
    jobDeploymentStatus: Running
    startTime: '2026-03-01T10:01:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 2}
output: {healthy: true}
---
name: v1alpha1 runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1alpha1
  kind: RayJob
  metadata: {name: demo, namespace: ml, generation: 5}
  spec:
    entrypoint: python run.py
    rayClusterSpec: {headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    jobStatus: RUNNING
    jobDeploymentStatus: Running
    startTime: '2026-03-01T10:01:00Z'
    rayClusterStatus: {state: ready, readyWorkerReplicas: 2}
- {clusterName: north, applied: true, status: {jobStatus: SUCCEEDED, jobDeploymentStatus: Complete}}
output: {aggregatedStatus: {status: {jobStatus: RUNNING}}}
