apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
  health: {idle: spec.paused, require: [Ready], forbid: [Failed], cel: status.up >= spec.size}
  status:
    generation: seen
    conditions: {any: [Running, Failed], terminal: [Complete, Failed]}
---
name: the deciding members give the reason and time, and are named
operation: AggregateStatus
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 5}}
statusItems:
- clusterName: a
  status:
    generation: 9
    resourceTemplateGeneration: 5
    conditions:
    - {type: Ready, status: "True", reason: Up, lastTransitionTime: "2026-01-01T00:00:00Z"}
    - {type: Synced, status: "True", reason: Early, message: one, lastTransitionTime: "2026-01-01T00:00:00Z", observedGeneration: 9}
    - {type: Stored, status: "True", reason: Done}
    - {type: Complete, status: "True"}
- clusterName: b
  status:
    generation: 2
    resourceTemplateGeneration: 4
    conditions:
    - {type: Ready, status: "False", reason: Down, message: no pods, lastTransitionTime: "2026-01-02T00:00:00Z"}
    - {type: Synced, status: "True", reason: Late, message: two, lastTransitionTime: "2026-01-03T00:00:00Z", observedGeneration: 2}
    - {type: Running, status: "True", reason: Busy}
output:
  aggregatedStatus:
    status:
      conditions:
      - {type: Ready, status: "False", reason: Down, message: "b: no pods", lastTransitionTime: "2026-01-02T00:00:00Z"}
      - {type: Running, status: "True", reason: Busy, message: b}
      - {type: Stored, status: Unknown, reason: NotReported, message: not reported by b}
      - {type: Synced, status: "True", reason: Late, message: "a: one; b: two", lastTransitionTime: "2026-01-03T00:00:00Z", observedGeneration: 4}
---
name: one member complete and one silent is not complete
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Complete, status: "True"}]}}
statusItems: [{clusterName: a, status: {conditions: [{type: Complete, status: "True"}]}}, {clusterName: b}]
output: {aggregatedStatus: {status: {conditions: null}}}
---
name: a failure ends the job, and a repeated type counts once
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems:
- {clusterName: a, status: {conditions: [{type: Ready, status: "True"}, {type: Ready, status: "True"}, {type: Failed, status: "True"}]}}
- {clusterName: b, status: {conditions: [{type: Running, status: "True"}]}}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: Unknown}, {type: Running, status: "False"}, {type: Failed, status: "True"}]}
---
name: one member's generations are translated
operation: AggregateStatus
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 3}}
statusItems:
- {clusterName: a, status: {generation: 9, resourceTemplateGeneration: 3, conditions: [{type: B, message: as it is, observedGeneration: 9}, {type: A, observedGeneration: 8}]}}
output: {aggregatedStatus: {status: {conditions: [{type: B, message: as it is, observedGeneration: 3}, {type: A}]}}}
---
name: healthy
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Ready, status: "True"}, {type: Failed, status: "False"}]}}
output: {healthy: true}
---
name: paused needs no status
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Widget, spec: {paused: true}}
output: {healthy: true}
---
name: no status is an answer
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Widget}
output: {healthy: false}
---
name: an old status is unhealthy
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {seen: 1, conditions: [{type: Ready, status: "True"}]}}
output: {healthy: false}
---
name: an absent counter is zero
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Widget, spec: {size: 1}, status: {conditions: [{type: Ready, status: "True"}]}}
output: {healthy: false}
---
name: conditions of the wrong type are an error
operation: InterpretHealth
observedObj: {apiVersion: example.com/v1, kind: Widget, status: {conditions: {Ready: true}}}
output: {error: "status.conditions: must be a list"}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Route, versions: [v1]}
  status: {conditions: {paths: ["parents[ref=*].conditions"]}}
---
name: conditions inside a list are merged among the members that have the item
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Route}
statusItems:
- clusterName: a
  status:
    parents:
    - {ref: {name: both, port: 80}, conditions: [{type: Accepted, status: "True"}]}
    - {ref: {name: both, port: 80}, conditions: [{type: Accepted, status: "True"}]}
    - {ref: {name: one}, conditions: [{type: Accepted, status: "True"}]}
- {clusterName: b, status: {parents: [{ref: {port: 80, name: both}, conditions: [{type: Accepted, status: "True"}]}]}}
output:
  aggregatedStatus:
    status:
      parents:
      - {ref: {name: both, port: 80}, conditions: [{type: Accepted, status: "True"}]}
      - {ref: {name: one}, conditions: [{type: Accepted, status: "True"}]}
---
name: a lone member that lists an item twice loses neither list
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Route}
statusItems:
- clusterName: a
  status: {parents: [{ref: r, conditions: [{type: Accepted, status: "True"}]}, {ref: r, conditions: [{type: Limited, status: "True"}]}]}
output: {aggregatedStatus: {status: {parents: [{ref: r, conditions: [{type: Accepted, status: "True"}, {type: Limited, status: "True"}]}]}}}
