# A pool for the namespaces labelled team=ml, and a claim on it. See docs/pools.md.
apiVersion: v1
kind: Namespace
metadata:
  name: vision
  labels: {team: ml}
---
apiVersion: dragoman.io/v1alpha1
kind: CapacityPool
metadata: {name: gpu}
spec:
  selectors: [{matchLabels: {team: ml}}]
  quota:
    hard: {cpu: 64, nvidia.com/gpu: 16}
---
apiVersion: dragoman.io/v1alpha1
kind: CapacityClaim
metadata: {name: train, namespace: vision}
spec:
  claim: {cpu: 16, nvidia.com/gpu: 4}
