name: the count is every pod, and the request includes the workers' GPUs
operation: InterpretReplica
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
      - {groupName: gpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}}
      - {groupName: spare, replicas: 0, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
output: {replica: 3, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}}}
---
name: a replica is one pod on each of its hosts
operation: InterpretReplica
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: tpu, replicas: 2, numOfHosts: 4, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
output: {replica: 9, requires: {resourceRequest: {cpu: 2}}}
---
name: groups of 1, 1 and 0 and a head are revised to 2
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
      - {groupName: gpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}}
      - {groupName: spare, replicas: 0, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
inputReplicas: 2
output:
  revised:
    apiVersion: ray.io/v1
    kind: RayService
    metadata: {name: demo, namespace: ml}
    spec:
      rayClusterConfig:
        headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
        workerGroupSpecs:
        - {groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
        - groupName: gpu
          replicas: 0
          template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
        - {groupName: spare, replicas: 0, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
---
name: groups grow in proportion
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
      - {groupName: gpu, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}}
      - {groupName: spare, replicas: 0, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
inputReplicas: 7
output:
  revised:
    apiVersion: ray.io/v1
    kind: RayService
    metadata: {name: demo, namespace: ml}
    spec:
      rayClusterConfig:
        headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
        workerGroupSpecs:
        - {groupName: cpu, replicas: 2, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
        - groupName: gpu
          replicas: 4
          template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}]}}
        - {groupName: spare, replicas: 0, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
---
name: a head alone cannot become five pods
operation: ReviseReplica
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
inputReplicas: 5
output: {error: cannot divide the groups}
---
name: the retain-replicas label keeps the member's groups
operation: Retain
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}}
  spec:
    rayClusterConfig:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs: [{groupName: cpu, replicas: 1, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}}
  spec:
    rayClusterConfig:
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs: [{groupName: cpu, replicas: 4, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
output:
  retained:
    apiVersion: ray.io/v1
    kind: RayService
    metadata: {name: demo, namespace: ml, labels: {resourcetemplate.karmada.io/retain-replicas: 'true'}}
    spec:
      rayClusterConfig:
        headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
        workerGroupSpecs: [{groupName: cpu, replicas: 4, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}]
---
name: pods, Redis, the token and the autoscaler bring their references
operation: InterpretDependency
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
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
name: a ready service is healthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status:
    serviceStatus: Running
    numServeEndpoints: 2
    activeServiceStatus: {applicationStatuses: {chat: {status: RUNNING}}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: true}
---
name: a service that is not ready is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status:
    activeServiceStatus: {applicationStatuses: {chat: {status: DEPLOY_FAILED}}}
    conditions:
    - {type: Ready, status: 'False', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: UpgradeInProgress, status: 'True', reason: UpgradeInProgress, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
output: {healthy: false}
---
name: a suspended service is healthy
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig: {suspend: true, headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status:
    serviceStatus: Running
    numServeEndpoints: 2
    activeServiceStatus: {applicationStatuses: {chat: {status: RUNNING}}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output:
  status:
    serviceStatus: Running
    numServeEndpoints: 2
    activeServiceStatus: {applicationStatuses: {chat: {status: RUNNING}}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    generation: 2
    resourceTemplateGeneration: 7
---
name: endpoints add up, with one condition of each type
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    serviceStatus: Running
    numServeEndpoints: 2
    activeServiceStatus: {applicationStatuses: {chat: {status: RUNNING}}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- clusterName: north
  applied: true
  status:
    serviceStatus: Running
    numServeEndpoints: 2
    activeServiceStatus: {applicationStatuses: {chat: {status: RUNNING}}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {aggregatedStatus: {status: {serviceStatus: Running, numServeEndpoints: 4, conditions: [{type: Ready, status: 'True'}]}}}
---
name: one member's failure shows
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    activeServiceStatus: {applicationStatuses: {chat: {status: DEPLOY_FAILED}}}
    conditions:
    - {type: Ready, status: 'False', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
    - {type: UpgradeInProgress, status: 'True', reason: UpgradeInProgress, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}
- clusterName: north
  applied: true
  status:
    serviceStatus: Running
    numServeEndpoints: 2
    activeServiceStatus: {applicationStatuses: {chat: {status: RUNNING}}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output:
  aggregatedStatus:
    status:
      serviceStatus: null
      activeServiceStatus: {applicationStatuses: {chat: {status: DEPLOY_FAILED}}}
      conditions: [{type: Ready, status: 'False'}, {type: UpgradeInProgress, status: 'True'}]
---
name: a silent member blocks readiness
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- clusterName: east
  applied: true
  status:
    serviceStatus: Running
    numServeEndpoints: 2
    activeServiceStatus: {applicationStatuses: {chat: {status: RUNNING}}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {serviceStatus: null, conditions: [{type: Ready, status: Unknown}]}}}
---
name: a member made from an older generation holds the hub's back
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
  status: {observedGeneration: 4}
statusItems:
- {clusterName: east, applied: true, status: {serviceStatus: Running, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}}
- {clusterName: north, applied: true, status: {serviceStatus: Running, observedGeneration: 9, generation: 9, resourceTemplateGeneration: 4}}
output: {aggregatedStatus: {status: {observedGeneration: 4}}}
---
name: a member's observed generation is translated to the hub's
operation: AggregateStatus
desiredObj:
  apiVersion: ray.io/v1
  kind: RayService
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {rayClusterConfig: {headGroupSpec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}}}
statusItems:
- {clusterName: east, applied: true, status: {serviceStatus: Running, observedGeneration: 2, generation: 2, resourceTemplateGeneration: 5}}
output: {aggregatedStatus: {status: {observedGeneration: 5}}}
---
name: v1alpha1 is divided in the same way
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: ray.io/v1alpha1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
      headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
      workerGroupSpecs:
      - {groupName: cpu, replicas: 1, rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}}
inputReplicas: 4
output:
  revised:
    apiVersion: ray.io/v1alpha1
    kind: RayService
    metadata: {name: demo, namespace: ml}
    spec:
      rayClusterConfig:
        headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
        workerGroupSpecs:
        - groupName: cpu
          replicas: 3
          rayStartParams: {}
          template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 2}}}]}}
---
name: v1alpha1 is healthy while it runs
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1alpha1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
      headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status: {serviceStatus: Running}
output: {healthy: true}
---
name: v1alpha1 is unhealthy until then
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1alpha1
  kind: RayService
  metadata: {name: demo, namespace: ml}
  spec:
    rayClusterConfig:
      headGroupSpec: {rayStartParams: {}, template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status: {serviceStatus: WaitForServeDeploymentReady}
output: {healthy: false}
