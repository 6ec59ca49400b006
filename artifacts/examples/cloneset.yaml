# Six replicas, divided two to one. The ConfigMap and the Secret follow by themselves.
apiVersion: v1
kind: ConfigMap
metadata: {name: shop-settings}
data: {currency: EUR}
---
apiVersion: v1
kind: Secret
metadata: {name: shop-login}
stringData: {password: example}
---
apiVersion: apps.kruise.io/v1beta1
kind: CloneSet
metadata: {name: shop}
spec:
  replicas: 6
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
      - name: web
        image: nginx:1.29
        resources: {requests: {cpu: 500m, memory: 256Mi}}
        envFrom:
        - configMapRef: {name: shop-settings}
        - secretRef: {name: shop-login}
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: shop}
spec:
  resourceSelectors: [{apiVersion: apps.kruise.io/v1beta1, kind: CloneSet, name: shop}]
  propagateDeps: true
  placement:
    replicaScheduling:
      replicaSchedulingType: Divided
      replicaDivisionPreference: Weighted
      weightPreference:
        staticWeightList:
        - {targetCluster: {clusterNames: [member1]}, weight: 2}
        - {targetCluster: {clusterNames: [member2]}, weight: 1}
