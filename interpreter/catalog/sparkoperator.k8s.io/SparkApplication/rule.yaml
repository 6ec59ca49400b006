apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: sparkapplications.sparkoperator.k8s.io}
spec:
  target: {group: sparkoperator.k8s.io, kind: SparkApplication, versions: [v1beta2]}
  # A pod's memory is its heap plus an overhead in whole mebibytes: the one given,
  # or a tenth of the heap (four tenths for Python and R), and then at least 384.
  components:
  - name: driver
    template: spec.driver.template
    container: spark-kubernetes-driver
    resources: spec.driver.sidecars[*].resources
    placement: [spec, spec.driver]
    requests:
    - {name: {path: spec.driver.gpu.name}, path: spec.driver.gpu.quantity, limit: true}
    - name: cpu
      cel: >-
        spec.?driver.?coreRequest.or(spec.?sparkConf[?'spark.kubernetes.driver.request.cores'])
        .or(spec.?driver.?cores).or(spec.?sparkConf[?'spark.driver.cores']).orValue(1)
    - name: memory
      limit: true
      cel: >-
        [jvmBytes(spec.?driver.?memory.or(spec.?sparkConf[?'spark.driver.memory']).orValue('1g'), 'm')].map(heap, heap +
        jvmBytes(spec.?driver.?memoryOverhead.or(spec.?sparkConf[?'spark.driver.memoryOverhead']).orValue(
        string(math.greatest(384, int(double(heap / 1048576) * double(spec.?sparkConf[?'spark.driver.memoryOverheadFactor']
        .or(spec.?memoryOverheadFactor).orValue(spec.type in ['Python', 'R'] ? '0.4' : '0.1')))))), 'm'))[0]
  - name: executor
    replicas:
      cel: >-
        math.greatest(int(spec.?executor.?instances.or(spec.?sparkConf[?'spark.executor.instances']).orValue(1)),
        spec.dynamicAllocation.enabled ? math.greatest(spec.dynamicAllocation.initialExecutors, spec.dynamicAllocation.minExecutors) : 0)
    template: spec.executor.template
    container: spark-kubernetes-executor
    resources: spec.executor.sidecars[*].resources
    placement: [spec, spec.executor]
    requests:
    - {name: {path: spec.executor.gpu.name}, path: spec.executor.gpu.quantity, limit: true}
    - name: cpu
      cel: >-
        spec.?executor.?coreRequest.or(spec.?sparkConf[?'spark.kubernetes.executor.request.cores'])
        .or(spec.?executor.?cores).or(spec.?sparkConf[?'spark.executor.cores']).orValue(1)
    - name: memory
      limit: true
      cel: >-
        [jvmBytes(spec.?executor.?memory.or(spec.?sparkConf[?'spark.executor.memory']).orValue('1g'), 'm')].map(heap, heap +
        jvmBytes(spec.?executor.?memoryOverhead.or(spec.?sparkConf[?'spark.executor.memoryOverhead']).orValue(
        string(math.greatest(384, int(double(heap / 1048576) * double(spec.?sparkConf[?'spark.executor.memoryOverheadFactor']
        .or(spec.?memoryOverheadFactor).orValue(spec.type in ['Python', 'R'] ? '0.4' : '0.1')))))), 'm'))[0]
    - name: memory
      limit: true
      cel: >-
        (spec.type == 'Python' ? jvmBytes(spec.?sparkConf[?'spark.executor.pyspark.memory'].orValue('0'), 'm') : 0) +
        (spec.sparkConf['spark.memory.offHeap.enabled'] == 'true' ? jvmBytes(spec.?sparkConf[?'spark.memory.offHeap.size'].orValue('0')) : 0)
  health:
    idle: spec.suspend
    cel: has(status.applicationState.state) && status.applicationState.state != 'FAILED'
  dependencies:
  - {volumes: "spec.volumes[*]"}
  - {kind: ConfigMap, names: [spec.sparkConfigMap, spec.hadoopConfigMap]}
  - {kind: Secret, names: ["spec.imagePullSecrets[*]", "spec.sparkUIOptions.ingressTLS[*].secretName", "spec.driverIngressOptions[*].ingressTLS[*].secretName"]}
  - {each: spec.sparkConf.*, when: key.endsWith('.serviceAccountName'), kind: ServiceAccount, names: [.]}
  - {each: spec.sparkConf.*, when: "key.endsWith('.options.claimName') && item != 'OnDemand'", kind: PersistentVolumeClaim, names: [.]}
  - each: spec.sparkConf.* # The key ends in the Secret's name.
    when: key.startsWith('spark.kubernetes.driver.secrets.') || key.startsWith('spark.kubernetes.executor.secrets.')
    kind: Secret
    name: {cel: "key.split('.secrets.', 2)[1]"}
  - each: spec.sparkConf.* # The value is name:key.
    when: key.startsWith('spark.kubernetes.driver.secretKeyRef.') || key.startsWith('spark.kubernetes.executor.secretKeyRef.')
    kind: Secret
    name: {cel: "item.split(':')[0]"}
  - {containers: spec.driver}
  - {containers: "spec.driver.initContainers[*]"}
  - {containers: "spec.driver.sidecars[*]"}
  - {kind: ConfigMap, names: ["spec.driver.configMaps[*].name"]}
  - {kind: Secret, names: ["spec.driver.secrets[*].name", spec.driver.envSecretKeyRefs.*.name]}
  - {kind: ServiceAccount, names: [spec.driver.serviceAccount]}
  - {containers: spec.executor}
  - {containers: "spec.executor.initContainers[*]"}
  - {containers: "spec.executor.sidecars[*]"}
  - {kind: ConfigMap, names: ["spec.executor.configMaps[*].name"]}
  - {kind: Secret, names: ["spec.executor.secrets[*].name", spec.executor.envSecretKeyRefs.*.name]}
  - {kind: ServiceAccount, names: [spec.executor.serviceAccount]}
  queue:
    suspend: spec.suspend
    holds: [spec.nodeSelector, spec.driver.nodeSelector, spec.driver.tolerations, spec.driver.labels, spec.driver.annotations,
      spec.executor.nodeSelector, spec.executor.tolerations, spec.executor.labels, spec.executor.annotations]
  status:
    sum: [executionAttempts, submissionAttempts]
    max: [lastSubmissionAttemptTime]
    last: [driverInfo, sparkApplicationId, submissionID]
    union: [executorState]
    final: [terminationTime]
    worst:
    - path: applicationState.state
      order: [COMPLETED, SUCCEEDING, RUNNING, SUBMITTED, RESUMING, PENDING_RERUN, INVALIDATING, SUSPENDED, SUSPENDING,
        UNKNOWN, SUBMISSION_FAILED, FAILING, FAILED]
      terminal: [COMPLETED, FAILED]
      pending: SUBMITTED
      with: [errorMessage]
    defaults: {driverInfo: {}}
