name: a queued Job stays suspended, keeps what Karmada keeps, and takes a new node selector
operation: Retain
strict: true
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: false, template: {spec: {nodeSelector: {disk: ssd}, affinity: {nodeAffinity: {}}}}}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true, selector: {matchLabels: {controller-uid: u1}}, template: {metadata: {labels: {controller-uid: u1}}, spec: {nodeSelector: {disk: hdd}}}}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec: {suspend: true, selector: {matchLabels: {controller-uid: u1}},
      template: {metadata: {labels: {controller-uid: u1}}, spec: {nodeSelector: {disk: ssd}, affinity: {nodeAffinity: {}}}}}
---
name: an admitted Job keeps its template, and takes the rest
operation: Retain
strict: true
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true, parallelism: 4, template: {spec: {nodeSelector: {disk: ssd}, affinity: {nodeAffinity: {}}}}}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: false, parallelism: 2, template: &admitted {metadata: {labels: {kueue.x-k8s.io/podset: main}}, spec: {nodeSelector: {pool: spot}, tolerations: [{key: spot}]}}}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec: {suspend: false, parallelism: 4, template: *admitted}
---
name: an eviction has suspended the Job, whose template is still fixed
operation: Retain
strict: true
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: false, template: {spec: {nodeSelector: {disk: ssd}, affinity: {nodeAffinity: {}}}}}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true, template: &admitted {metadata: {labels: {kueue.x-k8s.io/podset: main}}, spec: {nodeSelector: {pool: spot}, tolerations: [{key: spot}]}}}
  status: {startTime: "2026-01-05T10:00:00Z"}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
    spec: {suspend: true, template: *admitted}
---
name: an eviction has cleared the start time, and Kueue is about to restore the template
operation: Retain
strict: true
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/stopping: "true"}}
  spec: {suspend: false, template: {spec: {nodeSelector: {disk: ssd}, affinity: {nodeAffinity: {}}}}}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/stopping: "true"}}
  spec: {suspend: true, template: &admitted {metadata: {labels: {kueue.x-k8s.io/podset: main}}, spec: {nodeSelector: {pool: spot}, tolerations: [{key: spot}]}}}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/stopping: "true"}}
    spec: {suspend: true, template: *admitted}
---
name: partial admission keeps the lowered parallelism
operation: Retain
strict: true
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2"}}
  spec: {parallelism: 8, completions: 20}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2"}}
  spec: {suspend: false, parallelism: 3, completions: 8}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2"}}
    spec: {suspend: false, parallelism: 3, completions: 20}
---
name: and the completions that follow it, even if the hub drops the annotations
operation: Retain
strict: true
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {parallelism: 8, completions: 8}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2", kueue.x-k8s.io/job-completions-equal-parallelism: "true"}}
  spec: {suspend: false, parallelism: 3, completions: 3}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2", kueue.x-k8s.io/job-completions-equal-parallelism: "true"}}
    spec: {suspend: false, parallelism: 3, completions: 3}
---
name: while it waits, the counts are the hub's
operation: Retain
strict: true
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2", kueue.x-k8s.io/job-completions-equal-parallelism: "true"}}
  spec: {parallelism: 6, completions: 6}
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2", kueue.x-k8s.io/job-completions-equal-parallelism: "true"}}
  spec: {suspend: true, parallelism: 8, completions: 8}
output:
  retained:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {kueue.x-k8s.io/job-min-parallelism: "2", kueue.x-k8s.io/job-completions-equal-parallelism: "true"}}
    spec: {suspend: true, parallelism: 6, completions: 6}
---
name: waiting is healthy
operation: InterpretHealth
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true}
output: {healthy: true}
---
name: unless the Job would rather fail over
operation: InterpretHealth
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec: {suspend: true}
output: {healthy: false}
---
name: which ends with its admission
operation: InterpretHealth
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec: {suspend: false}
output: {healthy: true}
---
name: a failed Job is healthy, as it is to Karmada
operation: InterpretHealth
observedObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}, annotations: {dragoman.io/failover-when-queued: "true"}}
  spec: {suspend: false}
  status: {conditions: [{type: Failed, status: "True"}]}
output: {healthy: true}
---
name: the LocalQueue joins Karmada's own dependencies
operation: InterpretDependency
desiredObj:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: j, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {template: {spec: {imagePullSecrets: [{name: pull}]}}}
output:
  dependencies:
  - {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, namespace: ml, name: team}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: pull}
---
name: a ready Deployment keeps its queue and the marks of Kueue's hook, and takes a new template
operation: Retain
strict: true
desiredObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {labels: {kueue.x-k8s.io/queue-name: other}}
  spec: {template: {metadata: {labels: {app: web}}, spec: {nodeSelector: {disk: ssd}}}}
observedObj:
  apiVersion: apps/v1
  kind: Deployment
  metadata: &queued {labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    template:
      metadata:
        labels: {app: web, dropped: x, kueue.x-k8s.io/managed: "true", kueue.x-k8s.io/queue-name: team}
        annotations: &parent {kueue.x-k8s.io/pod-suspending-parent: deployment}
  status: {readyReplicas: 1}
output:
  retained:
    apiVersion: apps/v1
    kind: Deployment
    metadata: *queued
    spec:
      template:
        metadata: {labels: {app: web, kueue.x-k8s.io/managed: "true", kueue.x-k8s.io/queue-name: team}, annotations: *parent}
        spec: {nodeSelector: {disk: ssd}}
---
name: a StatefulSet with no ready pod may change queues
operation: Retain
strict: true
desiredObj: {apiVersion: apps/v1, kind: StatefulSet, metadata: &moved {labels: {kueue.x-k8s.io/queue-name: other}}, spec: {template: {}}}
observedObj:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {labels: {kueue.x-k8s.io/queue-name: team}}
  spec: &marked {template: {metadata: {annotations: {kueue.x-k8s.io/pod-suspending-parent: statefulset}}}}
output: {retained: {apiVersion: apps/v1, kind: StatefulSet, metadata: *moved, spec: *marked}}
