name: in a queue, it stays suspended and takes the hub's edits
operation: Retain
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    rayVersion: "2.52.0"
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
    workerGroupSpecs:
    - {groupName: cpu, template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
    - {groupName: gpu, template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: true
    rayVersion: "2.51.0"
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app}]}}}
    workerGroupSpecs:
    - {groupName: cpu, template: {spec: {containers: [{name: main, image: app}]}}}
    - {groupName: gpu, template: {spec: {containers: [{name: main, image: app}]}}}
output:
  retained:
    apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      suspend: true
      rayVersion: "2.52.0"
      headGroupSpec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
      workerGroupSpecs:
      - {groupName: cpu, template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
      - {groupName: gpu, template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
---
name: admitted, it runs on with each role's placement
operation: Retain
strict: true
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: true
    rayVersion: "2.52.0"
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
    workerGroupSpecs:
    - {groupName: cpu, template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
    - {groupName: gpu, template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: false
    rayVersion: "2.51.0"
    headGroupSpec:
      template:
        metadata: {labels: {kueue.x-k8s.io/podset: head}}
        spec: {containers: [{name: main, image: app}], nodeSelector: {pool: head}, tolerations: [{key: spot}]}
    workerGroupSpecs:
    - groupName: gpu
      template: {metadata: {labels: {kueue.x-k8s.io/podset: gpu}}, spec: {containers: [{name: main, image: app}], nodeSelector: {pool: gpu}, tolerations: [{key: spot}]}}
    - groupName: cpu
      template: {metadata: {labels: {kueue.x-k8s.io/podset: cpu}}, spec: {containers: [{name: main, image: app}], nodeSelector: {pool: cpu}, tolerations: [{key: spot}]}}
output:
  retained:
    apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      suspend: false
      rayVersion: "2.52.0"
      headGroupSpec:
        template:
          metadata: {labels: {kueue.x-k8s.io/podset: head}}
          spec: {containers: [{name: main, image: app}], nodeSelector: {pool: head}, tolerations: [{key: spot}]}
      workerGroupSpecs:
      - groupName: cpu
        template:
          metadata: {labels: {kueue.x-k8s.io/podset: cpu}}
          spec: {containers: [{name: main, image: app}], nodeSelector: {pool: cpu}, tolerations: [{key: spot}]}
      - groupName: gpu
        template:
          metadata: {labels: {kueue.x-k8s.io/podset: gpu}}
          spec: {containers: [{name: main, image: app}], nodeSelector: {pool: gpu}, tolerations: [{key: spot}]}
---
name: its LocalQueue follows it
operation: InterpretDependency
desiredObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    rayVersion: "2.52.0"
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app}]}}}
    workerGroupSpecs:
    - {groupName: cpu, template: {spec: {containers: [{name: main, image: app}]}}}
    - {groupName: gpu, template: {spec: {containers: [{name: main, image: app}]}}}
output: {dependencies: [{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, namespace: ml, name: team}]}
---
name: it would rather fail over than wait
operation: InterpretHealth
observedObj:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec:
    suspend: true
    rayVersion: "2.52.0"
    headGroupSpec: {template: {spec: {containers: [{name: main, image: app}]}}}
    workerGroupSpecs:
    - {groupName: cpu, template: {spec: {containers: [{name: main, image: app}]}}}
    - {groupName: gpu, template: {spec: {containers: [{name: main, image: app}]}}}
output: {healthy: false}
