apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: rayclusters.ray.io}
spec:
  target: {group: ray.io, kind: RayCluster, versions: [v1alpha1, v1]}
  components:
  - name: ray-head
    template: spec.headGroupSpec.template
    # The autoscaler runs beside the head.
    resources: spec.autoscalerOptions.resources
    requests:
    - {name: cpu, limit: true, cel: "spec.enableInTreeAutoscaling && !has(spec.autoscalerOptions.resources) ? '500m' : '0'"}
    - {name: memory, limit: true, cel: "spec.enableInTreeAutoscaling && !has(spec.autoscalerOptions.resources) ? '512Mi' : '0'"}
  - each: spec.workerGroupSpecs[groupName=*]
    name: {cel: "item.groupName != '' ? item.groupName : 'worker-' + string(index + 1)"}
    replicas: {cel: "math.least(math.greatest(item.replicas, item.minReplicas), item.?maxReplicas.orValue(2147483647))"}
    podsPerReplica: {cel: "item.suspend ? 0 : item.?numOfHosts.orValue(1)"}
    template: template
  # KubeRay saves observedGeneration only when the rest of the status changes.
  health: {idle: spec.suspend, require: [HeadPodReady, RayClusterProvisioned], forbid: [ReplicaFailure], current: false}
  retain:
  - {path: "spec.workerGroupSpecs[groupName=*].replicas", when: desired.spec.enableInTreeAutoscaling}
  - {path: "spec.workerGroupSpecs[groupName=*].scaleStrategy", when: desired.spec.enableInTreeAutoscaling}
  prune: ["spec.workerGroupSpecs[groupName=*].scaleStrategy"]
  dependencies:
  - {containers: spec.autoscalerOptions}
  - {containers: spec.historyServerOptions.collectorOptions}
  - {kind: Secret, names: [spec.authOptions.secretName, "spec.headGroupSpec.ingressOptions.tls[*].secretName"]}
  - {each: &redis spec.gcsFaultToleranceOptions, kind: PersistentVolumeClaim, names: [storage.claimName]}
  - {each: *redis, kind: Secret, names: [redisUsername.valueFrom.secretKeyRef.name, redisPassword.valueFrom.secretKeyRef.name]}
  - {each: *redis, kind: ConfigMap, names: [redisUsername.valueFrom.configMapKeyRef.name, redisPassword.valueFrom.configMapKeyRef.name]}
  queue: {suspend: spec.suspend, owns: [spec.managedBy]}
  status:
    generation: observedGeneration
    sum: [readyWorkerReplicas, availableWorkerReplicas, desiredWorkerReplicas, minWorkerReplicas, maxWorkerReplicas,
      desiredCPU, desiredMemory, desiredGPU, desiredTPU]
    max: [lastUpdateTime, stateTransitionTimes.*]
    last: [head, endpoints]
    worst: [{path: state, order: [ready, suspended, failed], with: [reason]}]
    conditions: {any: [ReplicaFailure, RayClusterSuspending, RayClusterSuspended]}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: v1alpha1.rayclusters.ray.io}
spec:
  target: {group: ray.io, kind: RayCluster, versions: [v1alpha1]}
  # This version has no conditions.
  health: {idle: spec.suspend, cel: status.state == 'ready', current: false}
