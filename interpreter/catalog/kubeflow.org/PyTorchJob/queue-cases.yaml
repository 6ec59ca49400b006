name: in a queue, it stays suspended and takes the hub's edits
operation: Retain
strict: true
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    runPolicy: {backoffLimit: 2}
    pytorchReplicaSpecs:
      Master: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
      Worker: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    runPolicy: {suspend: true, backoffLimit: 1}
    pytorchReplicaSpecs: {Master: {template: {spec: {containers: [{name: main, image: app}]}}}, Worker: {template: {spec: {containers: [{name: main, image: app}]}}}}
output:
  retained:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      runPolicy: {suspend: true, backoffLimit: 2}
      pytorchReplicaSpecs:
        Master: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
        Worker: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
---
name: admitted, it runs on with each role's placement
operation: Retain
strict: true
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    runPolicy: {suspend: true, backoffLimit: 2}
    pytorchReplicaSpecs:
      Master: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
      Worker: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    runPolicy: {suspend: false, backoffLimit: 1}
    pytorchReplicaSpecs:
      Worker:
        template:
          metadata: {labels: {kueue.x-k8s.io/podset: worker}}
          spec: {containers: [{name: main, image: app}], nodeSelector: {pool: worker}, tolerations: [{key: spot}]}
      Master:
        template:
          metadata: {labels: {kueue.x-k8s.io/podset: master}}
          spec: {containers: [{name: main, image: app}], nodeSelector: {pool: master}, tolerations: [{key: spot}]}
output:
  retained:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      runPolicy: {suspend: false, backoffLimit: 2}
      pytorchReplicaSpecs:
        Master:
          template:
            metadata: {labels: {kueue.x-k8s.io/podset: master}}
            spec: {containers: [{name: main, image: app}], nodeSelector: {pool: master}, tolerations: [{key: spot}]}
        Worker:
          template:
            metadata: {labels: {kueue.x-k8s.io/podset: worker}}
            spec: {containers: [{name: main, image: app}], nodeSelector: {pool: worker}, tolerations: [{key: spot}]}
---
name: its LocalQueue follows it
operation: InterpretDependency
desiredObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    runPolicy: {backoffLimit: 2}
    pytorchReplicaSpecs: {Master: {template: {spec: {containers: [{name: main, image: app}]}}}, Worker: {template: {spec: {containers: [{name: main, image: app}]}}}}
output: {dependencies: [{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, namespace: ml, name: team}]}
---
name: it would rather fail over than wait
operation: InterpretHealth
observedObj:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec:
    runPolicy: {suspend: true, backoffLimit: 2}
    pytorchReplicaSpecs: {Master: {template: {spec: {containers: [{name: main, image: app}]}}}, Worker: {template: {spec: {containers: [{name: main, image: app}]}}}}
output: {healthy: false}
