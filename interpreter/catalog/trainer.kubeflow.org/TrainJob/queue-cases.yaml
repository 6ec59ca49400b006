name: in a queue, it stays suspended and takes the hub's edits
operation: Retain
strict: true
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {runtimeRef: {name: torch}, activeDeadlineSeconds: 1200, runtimePatches: [{manager: example.com/team}]}
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: true
    runtimeRef: {name: torch}
    activeDeadlineSeconds: 600
    runtimePatches: [{manager: kueue.x-k8s.io/manager, trainingRuntimeSpec: {template: {spec: {}}}}]
output:
  retained:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      suspend: true
      runtimeRef: {name: torch}
      activeDeadlineSeconds: 1200
      runtimePatches: [{manager: example.com/team}, {manager: kueue.x-k8s.io/manager, trainingRuntimeSpec: {template: {spec: {}}}}]
---
name: admitted, it runs on with each role's placement
operation: Retain
strict: true
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true, runtimeRef: {name: torch}, activeDeadlineSeconds: 1200, runtimePatches: [{manager: example.com/team}]}
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: false
    runtimeRef: {name: torch}
    activeDeadlineSeconds: 600
    runtimePatches:
    - manager: kueue.x-k8s.io/manager
      trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {spec: {nodeSelector: {pool: spot}}}}}}]}}}
output:
  retained:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      suspend: false
      runtimeRef: {name: torch}
      activeDeadlineSeconds: 1200
      runtimePatches:
      - manager: kueue.x-k8s.io/manager
        trainingRuntimeSpec: {template: {spec: {replicatedJobs: [{name: node, template: {spec: {template: {spec: {nodeSelector: {pool: spot}}}}}}]}}}
---
name: its LocalQueue follows it
operation: InterpretDependency
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {runtimeRef: {name: torch}, activeDeadlineSeconds: 1200, runtimePatches: []}
output: {dependencies: [{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, namespace: ml, name: team}]}
---
name: it would rather fail over than wait
operation: InterpretHealth
observedObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec:
    suspend: true
    runtimeRef: {name: torch}
    activeDeadlineSeconds: 1200
    runtimePatches: [{manager: kueue.x-k8s.io/manager, trainingRuntimeSpec: {template: {spec: {}}}}]
output: {healthy: false}
---
name: Kueue's patch is no part of a template
operation: Prune
desiredObj:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: train, namespace: ml}
  spec:
    runtimeRef: {name: torch}
    activeDeadlineSeconds: 1200
    runtimePatches: [{manager: example.com/team}, {manager: kueue.x-k8s.io/manager, trainingRuntimeSpec: {template: {spec: {}}}}]
output:
  pruned:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    metadata: {name: train, namespace: ml}
    spec: {runtimeRef: {name: torch}, activeDeadlineSeconds: 1200, runtimePatches: [{manager: example.com/team}]}
