name: it keeps its queue and the marks of Kueue's hook, and takes the hub's edits
operation: Retain
strict: true
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: llm, namespace: ml, labels: {kueue.x-k8s.io/queue-name: other}}
  spec:
    replicas: 2
    leaderWorkerTemplate:
      leaderTemplate: {metadata: {annotations: {revision: "2"}}, spec: &new {containers: [{name: main, image: "llm:2"}]}}
      workerTemplate: {spec: *new}
observedObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: &queued {name: llm, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec:
    replicas: 1
    leaderWorkerTemplate:
      leaderTemplate: {metadata: {annotations: {dropped: x, kueue.x-k8s.io/pod-group-serving: "true"}}, spec: &old {containers: [{name: main, image: "llm:1"}]}}
      workerTemplate: {metadata: &worker {annotations: {kueue.x-k8s.io/pod-group-serving: "true", kueue.x-k8s.io/pod-index-offset: "1"}}, spec: *old}
output:
  retained:
    apiVersion: leaderworkerset.x-k8s.io/v1
    kind: LeaderWorkerSet
    metadata: *queued
    spec:
      replicas: 2
      leaderWorkerTemplate:
        leaderTemplate: {metadata: {annotations: {revision: "2", kueue.x-k8s.io/pod-group-serving: "true"}}, spec: *new}
        workerTemplate: {metadata: *worker, spec: *new}
---
name: its LocalQueue follows it
operation: InterpretDependency
desiredObj:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: llm, namespace: ml, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {leaderWorkerTemplate: {workerTemplate: {spec: {containers: [{name: main, image: llm}]}}}}
output: {dependencies: [{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, namespace: ml, name: team}]}
