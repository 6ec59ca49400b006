# Karmada places the job whole, in one cluster that has room for the master and the workers.
# That needs its MultiplePodTemplatesScheduling gate. Karmada's default resource models have
# only CPU and memory, so under them a job whose components ask for GPUs fits nowhere.
apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata: {name: train}
spec:
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      template:
        spec:
          containers:
          - {name: pytorch, image: "pytorch/pytorch:latest", resources: {requests: {cpu: "1"}}}
    Worker:
      replicas: 3
      template:
        spec:
          containers:
          - name: pytorch
            image: pytorch/pytorch:latest
            resources: {requests: {cpu: "2"}, limits: {memory: 4Gi}}
---
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: train}
spec:
  resourceSelectors: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train}]
  propagateDeps: true
  placement:
    spreadConstraints: [{spreadByField: cluster, minGroups: 1, maxGroups: 1}]
    replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}
