apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
  retain: [{path: "spec.ports[port=*]"}]
  status:
    all: ["shards[name=*].synced"]
    final: ["shards[name=*].ended"]
    worst: [{path: "shards[name=*].phase", order: [Done, Running], pending: Running}]
    conditions: {paths: ["shards[name=*].conditions"]}
---
name: a member that lacks an item has no say in it
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems:
- {clusterName: a, status: {shards: [{name: x, synced: true, ended: 7, phase: Done, conditions: [{type: Ready, status: "True"}]}]}}
- {clusterName: b, status: {shards: []}}
output:
  aggregatedStatus:
    status: {shards: [{name: x, synced: true, ended: 7, phase: Done, conditions: [{type: Ready, status: "True"}]}]}
---
name: a member that has an item and says nothing of it blocks success
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems:
- {clusterName: a, status: {shards: [{name: x, synced: true, ended: 7, phase: Done, conditions: [{type: Ready, status: "True"}]}]}}
- {clusterName: b, status: {shards: [{name: x}]}}
output:
  aggregatedStatus:
    status: {shards: [{name: x, synced: false, ended: null, phase: Running, conditions: [{type: Ready, status: Unknown}]}]}
---
name: a member that lists an item twice does not speak for a silent one
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems:
- {clusterName: a, status: {shards: [{name: x, synced: true, ended: 7, phase: Done}, {name: x, synced: true, ended: 7, phase: Done}]}}
- {clusterName: b}
output: {aggregatedStatus: {status: {shards: [{name: x, synced: false, ended: null, phase: Running}]}}}
---
name: retained items that share a key are matched in order, and none is lost
operation: Retain
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Widget, spec: {ports: [{port: 53, protocol: TCP}]}}
observedObj: {apiVersion: example.com/v1, kind: Widget, spec: {ports: [{port: 53, protocol: TCP, node: 1}, {port: 53, protocol: UDP, node: 2}]}}
output:
  retained: {apiVersion: example.com/v1, kind: Widget, spec: {ports: [{port: 53, protocol: TCP, node: 1}, {port: 53, protocol: UDP, node: 2}]}}
