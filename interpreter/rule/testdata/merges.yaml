apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
  status:
    generation: seen
    sum: [ready, usage.*, "flavors[name=*].total"]
    min: [started]
    max: [age]
    last: [revision]
    all: [synced]
    union: [addresses, owners]
    worst: [{path: phase, order: [Done, Running, Waiting, Failed], terminal: [Done, Failed], pending: Running, with: [why]}]
    final: [ended]
    defaults: {revision: ""}
    maxItems: {addresses: 3}
---
name: each merge
operation: AggregateStatus
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 5}, status: {ready: 99, mine: kept, usage: {stale: 1}}}
statusItems:
- clusterName: b
  status: {generation: 9, seen: 9, resourceTemplateGeneration: 5, ready: 2, usage: {cpu: 500m, gpu: 1}, flavors: [{name: z, total: 1Gi}, {name: a, total: 1}],
    started: "2026-01-01T01:30:00+02:00", age: 59m, revision: "", synced: true, addresses: [b, a], owners: {x: 1}, phase: Done, why: finished, ended: "2026-01-02T00:00:00Z", unnamed: 1}
- clusterName: a
  status: {generation: 2, seen: 2, resourceTemplateGeneration: 5, ready: 3, usage: {cpu: "1"}, flavors: [{name: z, total: 512Mi}],
    started: "2026-01-01T00:00:00Z", age: 1h, revision: r1, addresses: [a], owners: {z: 2}, phase: Waiting, why: no nodes}
output:
  aggregatedStatus:
    status: {seen: 5, ready: 5, mine: kept, usage: {cpu: 1500m, gpu: 1}, flavors: [{name: a, total: 1}, {name: z, total: 1536Mi}],
      started: "2026-01-01T01:30:00+02:00", age: 1h, revision: r1, synced: false, addresses: [a, b], owners: {x: 1, z: 2}, phase: Waiting, why: no nodes}
---
name: one member is copied
operation: AggregateStatus
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}}
statusItems:
- {clusterName: a, status: {generation: 7, seen: 7, resourceTemplateGeneration: 2, addresses: [b, a], flavors: [{name: z, total: 1}, {name: a, total: 2}], phase: Odd}}
output:
  aggregatedStatus:
    status: {seen: 2, ready: 0, revision: "", addresses: [b, a], flavors: [{name: z, total: 1}, {name: a, total: 2}], phase: Odd}
---
name: a member made from an older generation holds the hub's back
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 5}, status: {seen: 4}}
statusItems: [{clusterName: a, status: {generation: 9, seen: 9, resourceTemplateGeneration: 4}}]
output: {aggregatedStatus: {status: {seen: 4}}}
---
name: a member that has not observed its own generation holds the hub's back
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 5}, status: {seen: 4}}
statusItems: [{clusterName: a, status: {generation: 9, seen: 8, resourceTemplateGeneration: 5}}]
output: {aggregatedStatus: {status: {seen: 4}}}
---
name: a silent member blocks success
operation: AggregateStatus
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 1}}
statusItems:
- {clusterName: a, status: {generation: 1, seen: 1, resourceTemplateGeneration: 1, synced: true, phase: Done, why: finished, ended: "2026-01-02T00:00:00Z"}}
- {clusterName: b}
output: {aggregatedStatus: {status: {ready: 0, revision: "", synced: false, phase: Running}}}
---
name: limits, no limit and a terminal state
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems:
- {clusterName: a, status: {ready: 2147483647, addresses: [d, c], phase: Failed, ended: "2026-01-02T00:00:00Z"}}
- {clusterName: b, status: {ready: 2147483647, addresses: [b, a], phase: Running}}
output: {aggregatedStatus: {status: {ready: 2147483647, addresses: [a, b, c], phase: Failed, ended: "2026-01-02T00:00:00Z"}}}
---
name: a member's bad value is named
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems: [{clusterName: a, status: {ready: 1}}, {clusterName: b, status: {ready: [1]}}]
output: {error: 'cluster "b": request.aggregatedStatus[1].status.ready: must be a number'}
---
name: an overflow is an error
operation: AggregateStatus
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems: [{clusterName: a, status: {ready: 9223372036854775807}}, {clusterName: b, status: {ready: 1}}]
output: {error: overflow}
---
name: only named fields are reflected
operation: InterpretStatus
strict: true
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {generation: 9, annotations: {resourcetemplate.karmada.io/generation: "4"}}
  status: {seen: 8, unnamed: 1, flavors: [{name: a, total: 1, unnamed: 2}]}
output: {status: {seen: 8, flavors: [{name: a, total: 1}], generation: 9, resourceTemplateGeneration: 4}}
---
name: a sum is spelled the same in either order
operation: AggregateStatus
strict: true
desiredObj: {apiVersion: example.com/v1, kind: Widget}
statusItems:
- {clusterName: a, status: {usage: {first: 1Gi, second: "1073741824"}}}
- {clusterName: b, status: {usage: {first: "1073741824", second: 1Gi}}}
output: {aggregatedStatus: {status: {ready: 0, revision: "", usage: {first: 2Gi, second: 2Gi}}}}
