apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: rayservices.ray.io}
spec:
  target: {group: ray.io, kind: RayService, versions: [v1alpha1, v1]}
  # Every cluster runs a head, and the worker groups share the rest. KubeRay still
  # raises a group to its minReplicas, so keep that low on a divided service.
  replicas: {total: true, divide: true}
  components:
  - name: ray-head
    template: spec.rayClusterConfig.headGroupSpec.template
    # The autoscaler runs beside the head.
    resources: spec.rayClusterConfig.autoscalerOptions.resources
    requests:
    - {name: cpu, limit: true, cel: "spec.rayClusterConfig.enableInTreeAutoscaling && !has(spec.rayClusterConfig.autoscalerOptions.resources) ? '500m' : '0'"}
    - {name: memory, limit: true, cel: "spec.rayClusterConfig.enableInTreeAutoscaling && !has(spec.rayClusterConfig.autoscalerOptions.resources) ? '512Mi' : '0'"}
  - each: spec.rayClusterConfig.workerGroupSpecs[groupName=*]
    name: {cel: "item.groupName != '' ? item.groupName : 'worker-' + string(index + 1)"}
    replicas: {path: replicas, default: 0}
    podsPerReplica: {cel: "item.suspend ? 0 : item.?numOfHosts.orValue(1)"}
    template: template
  # KubeRay saves observedGeneration only when the rest of the status changes.
  health: {idle: spec.suspend || spec.rayClusterConfig.suspend, require: [Ready], current: false}
  dependencies:
  - {containers: spec.rayClusterConfig.autoscalerOptions}
  - {containers: spec.rayClusterConfig.historyServerOptions.collectorOptions}
  - {kind: Secret, names: [spec.rayClusterConfig.authOptions.secretName, "spec.rayClusterConfig.headGroupSpec.ingressOptions.tls[*].secretName"]}
  - {each: &redis spec.rayClusterConfig.gcsFaultToleranceOptions, kind: PersistentVolumeClaim, names: [storage.claimName]}
  - {each: *redis, kind: Secret, names: [redisUsername.valueFrom.secretKeyRef.name, redisPassword.valueFrom.secretKeyRef.name]}
  - {each: *redis, kind: ConfigMap, names: [redisUsername.valueFrom.configMapKeyRef.name, redisPassword.valueFrom.configMapKeyRef.name]}
  queue: {suspend: spec.rayClusterConfig.suspend, owns: [spec.managedBy]}
  status:
    generation: observedGeneration
    sum: [numServeEndpoints]
    max: [lastUpdateTime]
    last: [activeServiceStatus.*, pendingServiceStatus]
    worst:
    - {path: serviceStatus, order: [Running]}
    - path: activeServiceStatus.applicationStatuses.*.status
      order: [RUNNING, DEPLOYING, NOT_STARTED, DELETING, UNHEALTHY, DEPLOY_FAILED]
      with: [message, serveDeploymentStatuses]
    conditions: {any: [UpgradeInProgress, RollbackInProgress]}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: v1alpha1.rayservices.ray.io}
spec:
  target: {group: ray.io, kind: RayService, versions: [v1alpha1]}
  # This version has no conditions.
  health: {idle: spec.rayClusterConfig.suspend, cel: status.serviceStatus == 'Running', current: false}
