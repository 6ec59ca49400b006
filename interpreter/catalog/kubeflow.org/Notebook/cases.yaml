name: a notebook is one pod
operation: InterpretReplica
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 4, nvidia.com/gpu: 1}}}], nodeSelector: {pool: gpu}}}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, nvidia.com/gpu: 1}, nodeClaim: {nodeSelector: {pool: gpu}}}}
---
name: the workspace and secrets follow it
operation: InterpretDependency
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml}
  spec:
    template:
      spec:
        containers:
        - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: git, key: token}}}]}
        volumes: [{name: home, persistentVolumeClaim: {claimName: home}}]
output:
  dependencies: [{apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: home}, {apiVersion: v1, kind: Secret, namespace: ml, name: git}]
---
name: a running notebook is healthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    readyReplicas: 1
    containerState: {running: {startedAt: '2026-03-01T10:01:00Z'}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: true}
---
name: a starting notebook is healthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    readyReplicas: 0
    containerState: {waiting: {reason: ContainerCreating}}
    conditions: [{type: Ready, status: 'False', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: true}
---
name: a bad image is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    readyReplicas: 0
    containerState: {waiting: {reason: ImagePullBackOff}}
    conditions: [{type: Ready, status: 'False', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: false}
---
name: a killed notebook is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    readyReplicas: 0
    containerState: {terminated: {reason: OOMKilled, exitCode: 137}}
    conditions: [{type: Ready, status: 'False', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: false}
---
name: a stopped notebook is healthy
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml, annotations: {kubeflow-resource-stopped: '2026-03-01T10:04:00Z'}}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    readyReplicas: 0
    containerState: {}
    conditions: [{type: Ready, status: 'False', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
  status:
    readyReplicas: 1
    containerState: {running: {startedAt: '2026-03-01T10:01:00Z'}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output:
  status:
    readyReplicas: 1
    containerState: {running: {startedAt: '2026-03-01T10:01:00Z'}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
    generation: 2
    resourceTemplateGeneration: 7
---
name: the worst container state and the conditions come from the members
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
statusItems:
- clusterName: east
  applied: true
  status:
    readyReplicas: 1
    containerState: {running: {startedAt: '2026-03-01T10:01:00Z'}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- clusterName: north
  applied: true
  status:
    readyReplicas: 0
    containerState: {waiting: {reason: ImagePullBackOff}}
    conditions: [{type: Ready, status: 'False', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output:
  aggregatedStatus:
    status: {readyReplicas: 1, containerState: {waiting: {reason: ImagePullBackOff}, running: null}, conditions: [{type: Ready, status: 'False'}]}
---
name: ready on every member is ready
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
statusItems:
- clusterName: east
  applied: true
  status:
    readyReplicas: 1
    containerState: {running: {startedAt: '2026-03-01T10:01:00Z'}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- clusterName: north
  applied: true
  status:
    readyReplicas: 1
    containerState: {running: {startedAt: '2026-03-01T10:01:00Z'}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
output: {aggregatedStatus: {status: {readyReplicas: 2, conditions: [{type: Ready, status: 'True'}]}}}
---
name: a silent member is waited for
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
statusItems:
- clusterName: east
  applied: true
  status:
    readyReplicas: 1
    containerState: {running: {startedAt: '2026-03-01T10:01:00Z'}}
    conditions: [{type: Ready, status: 'True', reason: Ready, message: seen, lastTransitionTime: '2026-03-01T10:01:00Z'}]
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {readyReplicas: 1, containerState: {running: null}, conditions: [{type: Ready, status: Unknown}]}}}
---
name: the required fields are there before any report
operation: AggregateStatus
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {template: {spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 1}}}]}}}
statusItems: [{clusterName: east, applied: true}]
output: {aggregatedStatus: {status: {readyReplicas: 0, conditions: [], containerState: {}}}}
strict: true
