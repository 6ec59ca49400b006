name: in a queue, it stays suspended and takes the hub's edits
operation: Retain
strict: true
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {image: "spark:2", nodeSelector: {disk: ssd}, driver: {}, executor: {}}
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true, image: "spark:1", driver: {}, executor: {}}
output:
  retained:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec: {suspend: true, image: "spark:2", nodeSelector: {disk: ssd}, driver: {}, executor: {}}
---
name: admitted, it runs on with each role's placement
operation: Retain
strict: true
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true, image: "spark:2", nodeSelector: {disk: ssd}, driver: {}, executor: {}}
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: false
    image: "spark:1"
    driver:
      labels: {kueue.x-k8s.io/podset: driver}
      nodeSelector: {pool: driver}
      tolerations: [{key: spot}]
      template: {spec: {containers: [{name: spark-kubernetes-driver}]}}
    executor:
      labels: {kueue.x-k8s.io/podset: executor}
      nodeSelector: {pool: executor}
      tolerations: [{key: spot}]
      template: {spec: {containers: [{name: spark-kubernetes-executor}]}}
output:
  retained:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      suspend: false
      image: "spark:2"
      driver:
        labels: {kueue.x-k8s.io/podset: driver}
        nodeSelector: {pool: driver}
        tolerations: [{key: spot}]
        template: {spec: {containers: [{name: spark-kubernetes-driver}]}}
      executor:
        labels: {kueue.x-k8s.io/podset: executor}
        nodeSelector: {pool: executor}
        tolerations: [{key: spot}]
        template: {spec: {containers: [{name: spark-kubernetes-executor}]}}
---
name: its LocalQueue follows it
operation: InterpretDependency
desiredObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {image: "spark:2", driver: {}, executor: {}}
output: {dependencies: [{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, namespace: ml, name: team}]}
---
name: it would rather fail over than wait
operation: InterpretHealth
observedObj:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec: {suspend: true, image: "spark:2", driver: {}, executor: {}}
output: {healthy: false}
