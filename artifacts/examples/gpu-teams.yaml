# Two teams share 16 GPUs over the clusters member1 and member2. Apply this on a Karmada hub.
apiVersion: v1
kind: Namespace
metadata: {name: vision, labels: {gpus: shared}}
---
apiVersion: v1
kind: Namespace
metadata: {name: speech, labels: {gpus: shared}}
---
apiVersion: dragoman.io/v1alpha1
kind: CapacityPool
metadata: {name: gpus}
spec:
  selectors: [{matchLabels: {gpus: shared}}]
  quota: {hard: {nvidia.com/gpu: 16}}
  units: 16
---
apiVersion: policy.karmada.io/v1alpha1
kind: ClusterPropagationPolicy
metadata: {name: gpus}
spec:
  resourceSelectors: [{apiVersion: dragoman.io/v1alpha1, kind: CapacityPool, name: gpus}]
  placement:
    clusterAffinity: {clusterNames: [member1, member2]}
    replicaScheduling:
      replicaSchedulingType: Divided
      replicaDivisionPreference: Weighted
      weightPreference:
        staticWeightList:
        - {targetCluster: {clusterNames: [member1]}, weight: 3}
        - {targetCluster: {clusterNames: [member2]}, weight: 1}
---
# The vision team reserves GPUs for whatever it may run, half in each cluster.
apiVersion: dragoman.io/v1alpha1
kind: CapacityClaim
metadata: {name: train, namespace: vision}
spec:
  claim: {nvidia.com/gpu: 8}
  units: 8
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: train, namespace: vision}
spec:
  resourceSelectors: [{apiVersion: dragoman.io/v1alpha1, kind: CapacityClaim, name: train}]
  placement:
    clusterAffinity: {clusterNames: [member1, member2]}
    replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Weighted}
---
# The speech team writes no claim. The label has one made wherever the service runs.
apiVersion: apps/v1
kind: Deployment
metadata: {name: transcribe, namespace: speech, labels: {dragoman.io/pool: gpus}}
spec:
  replicas: 4
  selector: {matchLabels: {app: transcribe}}
  template:
    metadata: {labels: {app: transcribe}}
    spec:
      containers:
      - name: model
        image: registry.k8s.io/pause:3.10
        resources: {limits: {nvidia.com/gpu: 1}}
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: transcribe, namespace: speech}
spec:
  resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: transcribe}]
  placement:
    clusterAffinity: {clusterNames: [member1]}
