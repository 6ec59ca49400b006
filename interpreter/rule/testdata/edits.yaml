apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
  replicas: spec.size
  retain:
  - {path: spec.node}
  - {path: spec.suspend, unlessSet: true}
  - {path: "spec.containers[name=*].image", when: observed.spec.managed}
  - {path: "spec.patches[manager=local]"}
  - {path: spec.roles.*.zone}
  prune: [spec.node, "spec.patches[manager=local]"]
---
name: revising leaves the rest alone
operation: ReviseReplica
strict: true
inputReplicas: 0
desiredObj: {apiVersion: example.com/v1, kind: Widget, spec: {steps: [{pause: {}}], id: 9007199254740993}}
output: {revised: {apiVersion: example.com/v1, kind: Widget, spec: {size: 0, steps: [{pause: {}}], id: 9007199254740993}}}
---
name: a negative share is refused
operation: ReviseReplica
inputReplicas: -1
desiredObj: {apiVersion: example.com/v1, kind: Widget}
output: {error: "request.replicas: must not be negative"}
---
name: the member's fields, matched by key
operation: Retain
strict: true
desiredObj:
  apiVersion: example.com/v1
  kind: Widget
  spec: {size: 3, suspend: false, containers: [{name: b, image: hub}, {name: new, image: hub}], patches: [{manager: user}], roles: {kept: {}}}
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  spec: {size: 8, node: n1, suspend: true, managed: true, containers: [{name: gone, image: member}, {name: b, image: member}],
    patches: [{manager: local, x: 1}, {manager: other}], roles: {kept: {zone: z1}, gone: {zone: z2}}}
output:
  retained:
    apiVersion: example.com/v1
    kind: Widget
    spec: {size: 3, node: n1, suspend: false, containers: [{name: b, image: member}, {name: new, image: hub}],
      patches: [{manager: user}, {manager: local, x: 1}], roles: {kept: {zone: z1}}}
---
name: replicas stay the member's under the label, and the hub's value stands where the member has none
operation: Retain
strict: true
desiredObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
  spec: {size: 3, node: first, containers: [{name: a, image: hub}]}
observedObj: {apiVersion: example.com/v1, kind: Widget, spec: {size: 8, suspend: true, containers: [{name: a, image: member}]}}
output:
  retained:
    apiVersion: example.com/v1
    kind: Widget
    metadata: {labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
    spec: {size: 8, node: first, suspend: true, containers: [{name: a, image: hub}]}
---
name: retain needs the member's object
operation: Retain
desiredObj: {apiVersion: example.com/v1, kind: Widget}
output: {error: "observedObject: is required"}
---
name: pruning gives a template
operation: Prune
strict: true
observedObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: w, labels: {a: b}, uid: u, resourceVersion: "1", generation: 2, creationTimestamp: null, managedFields: [{}], finalizers: [f]}
  spec: {size: 1, node: n1, patches: [{manager: local}, {manager: user}]}
  status: {ready: 1}
output: {pruned: {apiVersion: example.com/v1, kind: Widget, metadata: {name: w, labels: {a: b}}, spec: {size: 1, patches: [{manager: user}]}}}
