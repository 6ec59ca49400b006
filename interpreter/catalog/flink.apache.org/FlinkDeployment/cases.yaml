name: 2048m is two gibibytes, and slots decide the task managers
operation: InterpretComponent
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec:
    flinkConfiguration: {taskmanager.numberOfTaskSlots: '2'}
    job: {parallelism: 5}
    jobManager: {resource: {cpu: 1, memory: 2048m}}
    taskManager: {resource: {cpu: 1, memory: 2048m}}
output:
  components:
  - {name: jobmanager, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 2Gi}}}
  - {name: taskmanager, replicas: 3, replicaRequirements: {resourceRequest: {cpu: 1, memory: 2Gi}}}
---
name: the count is every pod, and 2048m is two gibibytes
operation: InterpretReplica
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec:
    flinkConfiguration: {taskmanager.numberOfTaskSlots: '2'}
    job: {parallelism: 5}
    jobManager: {resource: {cpu: 1, memory: 2048m}}
    taskManager: {resource: {cpu: 1, memory: 2048m}}
output: {replica: 4, requires: {resourceRequest: {cpu: 1, memory: 2Gi}}}
---
name: resources wins over resource, and is in the same units
operation: InterpretComponent
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec:
    jobManager: {replicas: 2, resources: {requests: {cpu: 500m, memory: 1Gi}}}
    job: {parallelism: 9}
    taskManager: {replicas: 2, resource: {cpu: 9}, resources: {requests: {cpu: '2', memory: 4096m, ephemeral-storage: 1Gi}}}
output:
  components:
  - {name: jobmanager, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 500m, memory: 1Gi}}}
  - {name: taskmanager, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 2, memory: 4Gi, ephemeral-storage: 1Gi}}}
---
name: sizes may come from the configuration
operation: InterpretComponent
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec:
    job: {parallelism: 8}
    flinkConfiguration: {taskmanager: {numberOfTaskSlots: 4}, jobmanager.memory.process.size: 1 gb, taskmanager.memory.process.size: 3g}
output:
  components:
  - {name: jobmanager, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 1Gi}}}
  - {name: taskmanager, replicas: 2, replicaRequirements: {resourceRequest: {cpu: 4, memory: 3Gi}}}
---
name: a role's template adds to the common one
operation: InterpretComponent
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec:
    podTemplate: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 100m}}}], nodeSelector: {pool: stream}}}
    jobManager: {resource: {cpu: 0.5, memory: 1g}}
    taskManager: {resource: {cpu: 1, memory: 2048m}, podTemplate: {spec: {nodeSelector: {disk: ssd}}}}
output:
  components:
  - {name: jobmanager, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 600m, memory: 1Gi}, nodeClaim: {nodeSelector: {pool: stream}}}}
  - name: taskmanager
    replicas: 1
    replicaRequirements: {resourceRequest: {cpu: 1100m, memory: 2Gi}, nodeClaim: {nodeSelector: {pool: stream, disk: ssd}}}
---
name: a size that Flink cannot read is refused
operation: InterpretReplica
desiredObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec: {jobManager: {resource: {memory: plenty}}}
output: {error: must be a memory size}
---
name: all three templates bring their references
operation: InterpretDependency
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec:
    serviceAccount: flink
    podTemplate:
      spec:
        containers:
        - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: common, key: token}}}]}
    jobManager:
      podTemplate:
        spec:
          containers:
          - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: jobs, key: token}}}]}
    taskManager:
      podTemplate:
        spec:
          containers:
          - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: tasks, key: token}}}]}
    ingress: {tls: [{secretName: web}]}
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: ml, name: flink}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: common}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: jobs}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: tasks}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: web}
---
name: a running job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {state: RUNNING, jobId: running}, taskManager: {replicas: 1}}
output: {healthy: true}
---
name: a job's own failure does not move it
operation: InterpretHealth
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {state: FAILED, jobId: failed}, taskManager: {replicas: 1}}
output: {healthy: true}
---
name: a job that cannot start is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {jobManagerDeploymentStatus: DEPLOYING, jobStatus: {state: RECONCILING}}
output: {healthy: false}
---
name: a bad image does not move the job
operation: InterpretHealth
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {error: ImagePullBackOff, jobStatus: {state: RECONCILING}}
output: {healthy: true}
---
name: a stable session cluster is healthy
operation: InterpretHealth
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {}}
output: {healthy: true}
---
name: a suspended job is healthy
operation: InterpretHealth
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec: {job: {state: suspended}, jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {lifecycleState: SUSPENDED}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {state: RUNNING, jobId: running}, taskManager: {replicas: 1}}
output:
  status:
    jobManagerDeploymentStatus: READY
    lifecycleState: STABLE
    jobStatus: {state: RUNNING, jobId: running}
    taskManager: {replicas: 1}
    generation: 2
    resourceTemplateGeneration: 7
---
name: the job runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
statusItems:
- clusterName: east
  applied: true
  status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {state: RUNNING, jobId: running}, taskManager: {replicas: 1}}
- clusterName: north
  applied: true
  status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {state: FINISHED, jobId: finished}, taskManager: {replicas: 2}}
output:
  aggregatedStatus:
    status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {state: RUNNING, jobId: running}, taskManager: {replicas: 3}}
---
name: a silent member blocks success
operation: AggregateStatus
desiredObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
statusItems:
- clusterName: east
  applied: true
  status: {jobManagerDeploymentStatus: READY, lifecycleState: STABLE, jobStatus: {state: FINISHED, jobId: finished}, taskManager: {replicas: 1}}
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {jobManagerDeploymentStatus: DEPLOYING, lifecycleState: CREATED, jobStatus: {state: RECONCILING}}}}
---
name: a member made from an older generation holds the hub's back
operation: AggregateStatus
desiredObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
  status: {observedGeneration: 4}
statusItems:
- {clusterName: east, applied: true, status: {lifecycleState: STABLE, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}}
- {clusterName: north, applied: true, status: {lifecycleState: STABLE, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 4}}
output: {aggregatedStatus: {status: {observedGeneration: 4}}}
---
name: a member's observed generation is translated to the hub's
operation: AggregateStatus
desiredObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {jobManager: {resource: {cpu: 1, memory: 2048m}}, taskManager: {resource: {cpu: 1, memory: 2048m}}}
statusItems:
- {clusterName: east, applied: true, status: {lifecycleState: STABLE, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}}
output: {aggregatedStatus: {status: {observedGeneration: 5}}}
---
name: Flink overwrites the main container's CPU, and leaves its GPU
operation: InterpretReplica
observedObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: demo, namespace: ml}
  spec:
    jobManager: {resource: {cpu: 1, memory: 1g}}
    taskManager:
      resource: {cpu: 2, memory: 2g}
      podTemplate: {spec: {containers: [{name: flink-main-container, resources: {limits: {cpu: 8, nvidia.com/gpu: 1}}}]}}
output: {replica: 2, requires: {resourceRequest: {cpu: 2, memory: 2Gi, nvidia.com/gpu: 1}}}
---
name: a job without a parallelism of its own takes the configured one
operation: InterpretReplica
desiredObj:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: clicks, namespace: streams}
  spec:
    flinkConfiguration: {parallelism.default: "8", taskmanager.numberOfTaskSlots: "2"}
    job: {jarURI: "local:///job.jar"}
output: {replica: 5}
