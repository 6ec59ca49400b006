name: the overhead is a tenth of the heap, and at least 384 mebibytes
operation: InterpretComponent
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec:
    type: Scala
    sparkVersion: 4.0.0
    mainApplicationFile: 'local:///app'
    driver: {memory: 512m}
    executor: {instances: 3, cores: 4, memory: 10g}
output:
  components:
  - {name: driver, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 896Mi}}}
  - {name: executor, replicas: 3, replicaRequirements: {resourceRequest: {cpu: 4, memory: 11Gi}}}
---
name: Python's overhead is four tenths, in whole mebibytes
operation: InterpretComponent
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec: {type: Python, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
output:
  components:
  - {name: driver, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 1433Mi}}}
  - {name: executor, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 1433Mi}}}
---
name: given amounts win, and sidecars and GPUs add
operation: InterpretComponent
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec:
    type: Scala
    sparkVersion: 4.0.0
    mainApplicationFile: 'local:///app'
    driver: {cores: 2, coreRequest: 500m, memoryOverhead: '100', sidecars: [{name: log, image: log, resources: {requests: {cpu: 100m}}}]}
    executor: {memory: 2g, gpu: {name: nvidia.com/gpu, quantity: 2}}
    memoryOverheadFactor: '0.5'
output:
  components:
  - {name: driver, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 600m, memory: 1124Mi}}}
  - {name: executor, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 3Gi, nvidia.com/gpu: 2}}}
---
name: sizes may come from sparkConf
operation: InterpretComponent
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec:
    type: Python
    sparkVersion: 4.0.0
    mainApplicationFile: 'local:///app'
    driver: {}
    executor: {}
    sparkConf:
      spark.executor.instances: '4'
      spark.executor.cores: '2'
      spark.executor.memory: 2g
      spark.executor.memoryOverhead: 1g
      spark.executor.pyspark.memory: '512'
      spark.memory.offHeap.enabled: 'true'
      spark.memory.offHeap.size: 512m
      spark.driver.memoryOverheadFactor: '1'
output:
  components:
  - {name: driver, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 2Gi}}}
  - {name: executor, replicas: 4, replicaRequirements: {resourceRequest: {cpu: 2, memory: 4Gi}}}
---
name: dynamic allocation starts with its largest lower bound
operation: InterpretComponent
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec:
    type: Scala
    sparkVersion: 4.0.0
    mainApplicationFile: 'local:///app'
    driver: {}
    executor: {instances: 2}
    dynamicAllocation: {enabled: true, minExecutors: 3, maxExecutors: 9}
    nodeSelector: {pool: batch}
output:
  components:
  - {name: driver, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 1408Mi}, nodeClaim: {nodeSelector: {pool: batch}}}}
  - {name: executor, replicas: 3, replicaRequirements: {resourceRequest: {cpu: 1, memory: 1408Mi}, nodeClaim: {nodeSelector: {pool: batch}}}}
---
name: the application is placed whole, by its largest pod
operation: InterpretReplica
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {memory: 10g}, executor: {cores: 4}}
output: {replica: 1, requires: {resourceRequest: {cpu: 4, memory: 11Gi}}}
---
name: references are found wherever Spark keeps them
operation: InterpretDependency
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec:
    type: Scala
    sparkVersion: 4.0.0
    mainApplicationFile: 'local:///app'
    driver:
      serviceAccount: spark
      secrets: [{name: cloud, path: /cloud, secretType: Generic}]
      env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: driver, key: token}}}]
    executor:
      configMaps: [{name: lookup, path: /lookup}]
      envSecretKeyRefs: {KEY: {name: key, key: key}}
      template:
        spec:
          containers:
          - {name: main, image: app, resources: {requests: {cpu: 1}}, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: template, key: token}}}]}
    imagePullSecrets: [pull]
    hadoopConfigMap: hadoop
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
    sparkConf:
      spark.kubernetes.driver.volumes.persistentVolumeClaim.logs.options.claimName: logs
      spark.kubernetes.executor.volumes.persistentVolumeClaim.tmp.options.claimName: OnDemand
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: ml, name: spark}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: cloud}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: driver}
  - {apiVersion: v1, kind: ConfigMap, namespace: ml, name: lookup}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: key}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: template}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: pull}
  - {apiVersion: v1, kind: ConfigMap, namespace: ml, name: hadoop}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: data}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: logs}
---
name: a running application is healthy
operation: InterpretHealth
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
  status: {applicationState: {state: RUNNING}, driverInfo: {podName: demo-driver}, executionAttempts: 1}
output: {healthy: true}
---
name: a failed application is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
  status: {applicationState: {state: FAILED}, driverInfo: {podName: demo-driver}, executionAttempts: 1}
output: {healthy: false}
---
name: a suspended application is healthy
operation: InterpretHealth
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}, suspend: true}
output: {healthy: true}
---
name: the status is reflected with both generations
operation: InterpretStatus
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml, generation: 2, annotations: {resourcetemplate.karmada.io/generation: '7'}}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
  status: {applicationState: {state: RUNNING}, driverInfo: {podName: demo-driver}, executionAttempts: 1, executorState: {exec-1: RUNNING}}
output:
  status:
    applicationState: {state: RUNNING}
    driverInfo: {podName: demo-driver}
    executionAttempts: 1
    executorState: {exec-1: RUNNING}
    generation: 2
    resourceTemplateGeneration: 7
---
name: the application runs while one member does
operation: AggregateStatus
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
statusItems:
- clusterName: east
  applied: true
  status: {applicationState: {state: COMPLETED}, driverInfo: {podName: demo-driver}, executionAttempts: 1, terminationTime: '2026-03-01T10:05:00Z'}
- {clusterName: north, applied: true, status: {applicationState: {state: RUNNING}, driverInfo: {podName: demo-driver}, executionAttempts: 1}}
output: {aggregatedStatus: {status: {applicationState: {state: RUNNING}, executionAttempts: 2, terminationTime: null}}}
---
name: the application ends when the last member does
operation: AggregateStatus
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
statusItems:
- clusterName: east
  applied: true
  status: {applicationState: {state: COMPLETED}, driverInfo: {podName: demo-driver}, executionAttempts: 1, terminationTime: '2026-03-01T10:09:00Z'}
- clusterName: north
  applied: true
  status: {applicationState: {state: COMPLETED}, driverInfo: {podName: demo-driver}, executionAttempts: 1, terminationTime: '2026-03-01T10:05:00Z'}
output: {aggregatedStatus: {status: {applicationState: {state: COMPLETED}, terminationTime: '2026-03-01T10:09:00Z'}}}
---
name: a silent member blocks success
operation: AggregateStatus
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
statusItems:
- clusterName: east
  applied: true
  status: {applicationState: {state: COMPLETED}, driverInfo: {podName: demo-driver}, executionAttempts: 1, terminationTime: '2026-03-01T10:05:00Z'}
- {clusterName: north, applied: true}
output: {aggregatedStatus: {status: {applicationState: {state: SUBMITTED}, terminationTime: null}}}
---
name: a failure brings its message
operation: AggregateStatus
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml, generation: 5}
  spec: {type: Scala, sparkVersion: 4.0.0, mainApplicationFile: 'local:///app', driver: {}, executor: {}}
statusItems:
- clusterName: east
  applied: true
  status: {applicationState: {state: FAILED, errorMessage: driver lost}, driverInfo: {podName: demo-driver}, executionAttempts: 1}
- clusterName: north
  applied: true
  status: {applicationState: {state: COMPLETED}, driverInfo: {podName: demo-driver}, executionAttempts: 1, terminationTime: '2026-03-01T10:05:00Z'}
output: {aggregatedStatus: {status: {applicationState: {state: FAILED, errorMessage: driver lost}}}}
---
name: Spark overwrites the amounts of its own container in a template
operation: InterpretReplica
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: demo, namespace: ml}
  spec:
    type: Scala
    sparkVersion: 4.0.0
    mainApplicationFile: local:///app
    driver:
      cores: 2
      template:
        spec:
          containers:
          - {name: spark-kubernetes-driver, resources: {requests: {cpu: 500m, memory: 8Gi}}}
          - {name: log, image: log, resources: {requests: {cpu: 100m}}}
    executor: {}
output: {replica: 1, requires: {resourceRequest: {cpu: 2100m, memory: 1408Mi}}}
---
name: Secrets that only Spark's own settings name follow too
operation: InterpretDependency
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: report, namespace: data}
  spec:
    sparkConf:
      spark.kubernetes.driver.secrets.lake.keys: /etc/lake
      spark.kubernetes.executor.secretKeyRef.DB_PASSWORD: "db:password"
      spark.executor.cores: "2"
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: data, name: db}
  - {apiVersion: v1, kind: Secret, namespace: data, name: lake.keys}
