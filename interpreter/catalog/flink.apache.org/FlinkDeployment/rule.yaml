apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: flinkdeployments.flink.apache.org}
spec:
  target: {group: flink.apache.org, kind: FlinkDeployment, versions: [v1beta1]}
  replicas: {total: true}
  # Memory is in Flink's units, where 2048m is 2Gi, even under resources.requests.
  components:
  - name: jobmanager
    replicas: spec.jobManager.replicas
    template: spec.podTemplate
    container: flink-main-container
    podSpec: spec.jobManager.podTemplate.spec
    placement: [spec.podTemplate.spec, spec.jobManager.podTemplate.spec]
    requests:
    - name: cpu
      limit: true
      cel: >-
        spec.?jobManager.?resources.?requests.?cpu.or(spec.?jobManager.?resource.?cpu)
        .or(spec.?flinkConfiguration[?'kubernetes.jobmanager.cpu.amount']).orValue(1)
    - name: memory
      limit: true
      cel: >-
        jvmBytes(string(spec.?jobManager.?resources.?requests.?memory.or(spec.?jobManager.?resource.?memory)
        .or(spec.?flinkConfiguration[?'jobmanager.memory.process.size']).orValue(0)))
    - name: ephemeral-storage
      cel: spec.?jobManager.?resources.?requests[?'ephemeral-storage'].or(spec.?jobManager.?resource.?ephemeralStorage).orValue(0)
  - name: taskmanager
    replicas:
      # Without a count, enough task managers to give the job a slot for each parallel task.
      cel: >-
        spec.taskManager.replicas > 0 ? spec.taskManager.replicas : 1 + (math.greatest(spec.job.parallelism > 0 ? spec.job.parallelism :
        int(spec.flinkConfiguration['parallelism.default']), 1) - 1) /
        math.greatest(int(spec.?flinkConfiguration[?'taskmanager.numberOfTaskSlots'].or(spec.?flinkConfiguration.?taskmanager.?numberOfTaskSlots).orValue(1)), 1)
    template: spec.podTemplate
    container: flink-main-container
    podSpec: spec.taskManager.podTemplate.spec
    placement: [spec.podTemplate.spec, spec.taskManager.podTemplate.spec]
    requests:
    - name: cpu
      limit: true
      cel: >-
        spec.?taskManager.?resources.?requests.?cpu.or(spec.?taskManager.?resource.?cpu)
        .or(spec.?flinkConfiguration[?'kubernetes.taskmanager.cpu.amount'])
        .or(spec.?flinkConfiguration[?'taskmanager.numberOfTaskSlots']).or(spec.?flinkConfiguration.?taskmanager.?numberOfTaskSlots).orValue(1)
    - name: memory
      limit: true
      cel: >-
        jvmBytes(string(spec.?taskManager.?resources.?requests.?memory.or(spec.?taskManager.?resource.?memory)
        .or(spec.?flinkConfiguration[?'taskmanager.memory.process.size']).orValue(0)))
    - name: ephemeral-storage
      cel: spec.?taskManager.?resources.?requests[?'ephemeral-storage'].or(spec.?taskManager.?resource.?ephemeralStorage).orValue(0)
  health:
    idle: spec.job.state == 'suspended'
    # Another cluster would not cure a job's own failure or a bad image, so only
    # a job that cannot start for some other cause is unhealthy. A session cluster has no job.
    cel: >-
      status.jobStatus.state == '' ? status.jobManagerDeploymentStatus == 'READY' && status.lifecycleState == 'STABLE' :
      !(status.jobStatus.state in ['CREATED', 'INITIALIZING', 'RECONCILING']) ||
      status.error.matches('ErrImagePull|ImagePullBackOff|CrashLoopBackOff')
    current: false
  dependencies:
  - {kind: ServiceAccount, names: [spec.serviceAccount]}
  - {kind: Secret, names: ["spec.ingress.tls[*].secretName"]}
  status:
    generation: observedGeneration
    sum: [taskManager.replicas]
    last: [clusterInfo, error, taskManager.labelSelector]
    worst:
    - {path: jobManagerDeploymentStatus, order: [READY, DEPLOYED_NOT_READY, DEPLOYING, MISSING, ERROR], pending: DEPLOYING}
    - path: lifecycleState
      order: [STABLE, DEPLOYED, SUSPENDED, CREATED, UPGRADING, ROLLED_BACK, ROLLING_BACK, DELETING, DELETED, FAILED]
      pending: CREATED
      with: [reconciliationStatus]
    - path: jobStatus.state
      order: [FINISHED, RUNNING, CREATED, INITIALIZING, RECONCILING, RESTARTING, SUSPENDED, CANCELLING, CANCELED, FAILING, FAILED]
      terminal: [FINISHED, CANCELED, FAILED]
      pending: RECONCILING
      with: [jobId, jobName, startTime, updateTime, checkpointInfo, savepointInfo, upgradeSavepointPath]
    conditions: {}
