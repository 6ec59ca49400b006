apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: rayjobs.ray.io}
spec:
  target: {group: ray.io, kind: RayJob, versions: [v1alpha1, v1]}
  components:
  - name: ray-head
    when: has(spec.rayClusterSpec)  # A job with a clusterSelector borrows a cluster.
    template: spec.rayClusterSpec.headGroupSpec.template
    # The autoscaler runs beside the head.
    resources: spec.rayClusterSpec.autoscalerOptions.resources
    requests:
    - {name: cpu, limit: true, cel: "spec.rayClusterSpec.enableInTreeAutoscaling && !has(spec.rayClusterSpec.autoscalerOptions.resources) ? '500m' : '0'"}
    - {name: memory, limit: true, cel: "spec.rayClusterSpec.enableInTreeAutoscaling && !has(spec.rayClusterSpec.autoscalerOptions.resources) ? '512Mi' : '0'"}
  - each: spec.rayClusterSpec.workerGroupSpecs[groupName=*]
    name: {cel: "item.groupName != '' ? item.groupName : 'worker-' + string(index + 1)"}
    replicas: {cel: "math.least(math.greatest(item.replicas, item.minReplicas), item.?maxReplicas.orValue(2147483647))"}
    podsPerReplica: {cel: "item.suspend ? 0 : item.?numOfHosts.orValue(1)"}
    template: template
  # Karmada's bindings do not list the small pod that submits the job, but a
  # claim with no room for it would never let the job start.
  - name: submitter
    when: "'dragoman.io/pool' in metadata.labels && !(spec.submissionMode in ['HTTPMode', 'InteractiveMode'])"
    template: spec.submitterPodTemplate
    requests:
    - {name: cpu, cel: "has(spec.submitterPodTemplate) ? '0' : '500m'"}
    - {name: memory, cel: "has(spec.submitterPodTemplate) ? '0' : '200Mi'"}
  health:
    idle: spec.suspend
    cel: status.jobDeploymentStatus == 'Running' || status.jobDeploymentStatus == 'Complete' && status.jobStatus == 'SUCCEEDED'
  retain:
  # In InteractiveMode the job is submitted, and its ID written, on the member.
  - {path: spec.jobId, unlessSet: true}
  dependencies:
  - {containers: spec.rayClusterSpec.autoscalerOptions}
  - {containers: spec.rayClusterSpec.historyServerOptions.collectorOptions}
  - {kind: Secret, names: [spec.rayClusterSpec.authOptions.secretName, "spec.rayClusterSpec.headGroupSpec.ingressOptions.tls[*].secretName"]}
  - {each: &redis spec.rayClusterSpec.gcsFaultToleranceOptions, kind: PersistentVolumeClaim, names: [storage.claimName]}
  - {each: *redis, kind: Secret, names: [redisUsername.valueFrom.secretKeyRef.name, redisPassword.valueFrom.secretKeyRef.name]}
  - {each: *redis, kind: ConfigMap, names: [redisUsername.valueFrom.configMapKeyRef.name, redisPassword.valueFrom.configMapKeyRef.name]}
  - {template: spec.submitterPodTemplate}
  queue: {suspend: spec.suspend, owns: [spec.managedBy]}
  status:
    sum: [rayClusterStatus.readyWorkerReplicas, rayClusterStatus.availableWorkerReplicas, rayClusterStatus.desiredWorkerReplicas,
      rayClusterStatus.minWorkerReplicas, rayClusterStatus.maxWorkerReplicas,
      rayClusterStatus.desiredCPU, rayClusterStatus.desiredMemory, rayClusterStatus.desiredGPU, rayClusterStatus.desiredTPU, succeeded, failed]
    min: [startTime, rayJobInfo.startTime]
    final: [endTime, rayJobInfo.endTime]
    last: [jobId, rayClusterName, dashboardURL, rayClusterStatus.head, rayClusterStatus.endpoints]
    worst:
    - {path: rayClusterStatus.state, order: [ready, suspended, failed]}
    - {path: jobStatus, order: [SUCCEEDED, RUNNING, PENDING, STOPPED, FAILED], pending: PENDING}
    - path: jobDeploymentStatus
      order: [Complete, Running, Waiting, Initializing, Suspended, Suspending, Retrying, ValidationFailed, Failed]
      terminal: [Complete, ValidationFailed, Failed]
      pending: Initializing
      with: [reason, message]
