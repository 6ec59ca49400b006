apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
  components:
  - {name: head, template: spec.head, container: main, requests: [{name: memory, cel: jvmBytes(spec.heap)}], placement: [spec]}
  - {each: "spec.groups[*]", name: {path: name}, replicas: {path: count, default: 0}, podsPerReplica: hosts, resources: resources, placement: [$.spec, .]}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Database, versions: [v1]}
  replicas: {path: spec.instances, whole: true}
  resources: spec.resources
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Batch, versions: [v1]}
  replicas: {path: spec.parallelism, unlimited: true}
---
name: fixed and listed components
operation: InterpretComponent
desiredObj:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    heap: 2048m
    nodeSelector: {zone: a}
    head: {spec: {containers: [{name: main, resources: {requests: {cpu: 1}, limits: {memory: 1Gi}}}, {name: side, resources: {requests: {memory: 1Gi}}}]}}
    groups:
    - {name: a-name-that-is-longer-than-a-binding-allows, count: 2, hosts: 4, nodeSelector: {gpu: "true"}, resources: {limits: {nvidia.com/gpu: 1}}}
    - {name: idle}
output:
  components:
  - {name: head, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 1, memory: 3Gi}, nodeClaim: {nodeSelector: {zone: a}}}}
  - name: a-name-that-is-longer-t-22d4d406
    replicas: 8
    replicaRequirements: {resourceRequest: {nvidia.com/gpu: 1}, nodeClaim: {nodeSelector: {zone: a, gpu: "true"}}}
  - {name: idle, replicas: 0, replicaRequirements: {nodeClaim: {nodeSelector: {zone: a}}}}
---
name: a whole workload is one replica that any of its running pods fits in
operation: InterpretReplica
desiredObj:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    heap: 4g
    groups:
    - {name: gpu, count: 2, nodeSelector: {gpu: "true"}, resources: {limits: {nvidia.com/gpu: 1, memory: 1Gi}}}
    - {name: idle, resources: {limits: {cpu: 64}}}
output: {replica: 1, requires: {resourceRequest: {memory: 4Gi, nvidia.com/gpu: 1}, nodeClaim: {nodeSelector: {gpu: "true"}}}}
---
name: too many pods
operation: InterpretComponent
desiredObj: {apiVersion: example.com/v1, kind: Widget, spec: {heap: 1g, groups: [{name: a, count: 2147483647, hosts: 2}]}}
output: {error: "spec.groups[0]: has more pods than fit in 32 bits"}
---
name: a database is one replica
operation: InterpretReplica
desiredObj: {apiVersion: example.com/v1, kind: Database, spec: {instances: 3, resources: {requests: {cpu: 2}}}}
output: {replica: 1, requires: {resourceRequest: {cpu: 2}}}
---
name: a database is not revised
operation: ReviseReplica
inputReplicas: 1
desiredObj: {apiVersion: example.com/v1, kind: Database, spec: {instances: 3}}
output: {error: does not offer it}
---
name: unlimited parallelism is not written back
operation: ReviseReplica
strict: true
inputReplicas: 1
desiredObj: {apiVersion: example.com/v1, kind: Batch, spec: {}}
output: {revised: {apiVersion: example.com/v1, kind: Batch, spec: {}}}
---
name: a percentage counts as one
operation: InterpretReplica
desiredObj: {apiVersion: example.com/v1, kind: Batch, spec: {parallelism: 50%}}
output: {replica: 1}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Collector, versions: [v1]}
  replicas: {path: spec.replicas, when: "spec.mode != 'daemon'"}
  podSpec: spec
  resources: spec.resources
  dependencies: [{kind: Secret, name: {cel: "'config-' + metadata.name"}}]
---
name: a spec that doubles as a pod spec counts its resources once
operation: InterpretReplica
desiredObj: {apiVersion: example.com/v1, kind: Collector, spec: {replicas: 2, resources: {requests: {cpu: 1}}, containers: [{resources: {requests: {cpu: 100m}}}]}}
output: {replica: 2, requires: {resourceRequest: {cpu: 1100m}}}
---
name: an object that is no workload goes to every cluster
operation: InterpretReplica
desiredObj: {apiVersion: example.com/v1, kind: Collector, spec: {mode: daemon, replicas: 1, resources: {requests: {cpu: 1}}}}
output: {replica: 0, requires: null}
---
name: an object that is no workload is not revised
operation: ReviseReplica
strict: true
inputReplicas: 0
desiredObj: {apiVersion: example.com/v1, kind: Collector, spec: {mode: daemon, replicas: 1}}
output: {revised: {apiVersion: example.com/v1, kind: Collector, spec: {mode: daemon, replicas: 1}}}
---
name: a computed dependency
operation: InterpretDependency
desiredObj: {apiVersion: example.com/v1, kind: Collector, metadata: {name: main}}
output: {dependencies: [{apiVersion: v1, kind: Secret, name: config-main}]}
