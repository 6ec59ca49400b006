name: in a queue, it stays suspended and takes the hub's edits
operation: Retain
strict: true
desiredObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    ttlSecondsAfterFinished: 120
    replicatedJobs:
    - {name: driver, template: {spec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}}}
    - {name: workers, template: {spec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}}}
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: true
    ttlSecondsAfterFinished: 60
    replicatedJobs:
    - {name: driver, template: {spec: {template: {spec: {containers: [{name: main, image: app}]}}}}}
    - {name: workers, template: {spec: {template: {spec: {containers: [{name: main, image: app}]}}}}}
output:
  retained:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      suspend: true
      ttlSecondsAfterFinished: 120
      replicatedJobs:
      - {name: driver, template: {spec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}}}
      - {name: workers, template: {spec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}}}
---
name: admitted, it runs on with each role's placement
operation: Retain
strict: true
desiredObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: true
    ttlSecondsAfterFinished: 120
    replicatedJobs:
    - {name: driver, template: {spec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}}}
    - {name: workers, template: {spec: {template: {spec: {containers: [{name: main, image: app}], nodeSelector: {disk: ssd}}}}}}
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    suspend: false
    ttlSecondsAfterFinished: 60
    replicatedJobs:
    - name: workers
      template:
        spec:
          template:
            metadata: {labels: {kueue.x-k8s.io/podset: workers}}
            spec: {containers: [{name: main, image: app}], nodeSelector: {pool: workers}, tolerations: [{key: spot}]}
    - name: driver
      template:
        spec:
          template:
            metadata: {labels: {kueue.x-k8s.io/podset: driver}}
            spec: {containers: [{name: main, image: app}], nodeSelector: {pool: driver}, tolerations: [{key: spot}]}
output:
  retained:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec:
      suspend: false
      ttlSecondsAfterFinished: 120
      replicatedJobs:
      - name: driver
        template:
          spec:
            template:
              metadata: {labels: {kueue.x-k8s.io/podset: driver}}
              spec: {containers: [{name: main, image: app}], nodeSelector: {pool: driver}, tolerations: [{key: spot}]}
      - name: workers
        template:
          spec:
            template:
              metadata: {labels: {kueue.x-k8s.io/podset: workers}}
              spec: {containers: [{name: main, image: app}], nodeSelector: {pool: workers}, tolerations: [{key: spot}]}
---
name: its LocalQueue follows it
operation: InterpretDependency
desiredObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    ttlSecondsAfterFinished: 120
    replicatedJobs:
    - {name: driver, template: {spec: {template: {spec: {containers: [{name: main, image: app}]}}}}}
    - {name: workers, template: {spec: {template: {spec: {containers: [{name: main, image: app}]}}}}}
output: {dependencies: [{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, namespace: ml, name: team}]}
---
name: it would rather fail over than wait
operation: InterpretHealth
observedObj:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: train, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec:
    suspend: true
    ttlSecondsAfterFinished: 120
    replicatedJobs:
    - {name: driver, template: {spec: {template: {spec: {containers: [{name: main, image: app}]}}}}}
    - {name: workers, template: {spec: {template: {spec: {containers: [{name: main, image: app}]}}}}}
output: {healthy: false}
