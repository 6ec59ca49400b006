apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata: {name: shop, generation: 2}
spec:
  replicas: 3
  template:
    spec:
      containers:
      - name: web
        resources: {requests: {cpu: 500m}}
        envFrom: [{secretRef: {name: login}}]
status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, readyReplicas: 3, availableReplicas: 3}
