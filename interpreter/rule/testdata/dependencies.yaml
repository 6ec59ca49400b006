apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
spec:
  target: {group: example.com, kind: Widget, versions: [v1]}
  template: spec.template
  dependencies:
  - {kind: Secret, names: [spec.token, "spec.keys[*]"]}
  - {refs: "spec.from[*]"}
  - {refs: "spec.tls[*]", kind: Secret}
  - {each: "spec.sources[*]", when: "item.type == 'file'", kind: ConfigMap, names: [name]}
  - {containers: spec.helper}
---
name: sorted, unique, named and in the object's namespace
operation: InterpretDependency
desiredObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {namespace: team, annotations: {dragoman.io/dependencies: "Service/web, CapacityClaim/gpu,example.com/v1/Gadget/g,Secret/t"}}
  spec:
    token: t
    keys: ["", t]
    from: [{kind: ConfigMap, name: values}, {kind: Secret, name: far, namespace: other}, {kind: ClusterIssuer, name: global}]
    tls: [{name: cert, group: ""}, {name: vault, kind: Vault}, {name: foreign, group: other.io}]
    sources: [{type: file, name: file}, {type: url, name: url}]
    helper: {envFrom: [{secretRef: {name: env}}]}
    volumeClaimTemplates: [{metadata: {name: data}}]
    template:
      spec:
        serviceAccountName: default
        volumes: [{name: data, persistentVolumeClaim: {claimName: replaced}}, {name: shared, persistentVolumeClaim: {claimName: shared}}]
output:
  dependencies:
  - {apiVersion: dragoman.io/v1alpha1, kind: CapacityClaim, namespace: team, name: gpu}
  - {apiVersion: example.com/v1, kind: Gadget, namespace: team, name: g}
  - {apiVersion: v1, kind: ConfigMap, namespace: team, name: file}
  - {apiVersion: v1, kind: ConfigMap, namespace: team, name: values}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: team, name: shared}
  - {apiVersion: v1, kind: Secret, namespace: team, name: cert}
  - {apiVersion: v1, kind: Secret, namespace: team, name: env}
  - {apiVersion: v1, kind: Secret, namespace: team, name: t}
  - {apiVersion: v1, kind: Service, namespace: team, name: web}
---
name: a field of the wrong type is an error, never a shorter list
operation: InterpretDependency
desiredObj: {apiVersion: example.com/v1, kind: Widget, spec: {template: {spec: {volumes: {name: data}}}}}
output: {error: "spec.template.spec.volumes: must be a list"}
---
name: a reference to a kind of unknown version is an error
operation: InterpretDependency
desiredObj: {apiVersion: example.com/v1, kind: Widget, spec: {from: [{kind: Gadget, name: g}]}}
output: {error: "spec.from[0]: refers to an object whose kind or API version is not known"}
---
name: a malformed annotation is an error
operation: InterpretDependency
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {annotations: {dragoman.io/dependencies: web}}}
output: {error: must be Kind/name}
---
name: a cluster-scoped annotation is an error
operation: InterpretDependency
desiredObj: {apiVersion: example.com/v1, kind: Widget, metadata: {annotations: {dragoman.io/dependencies: CapacityPool/gpu}}}
output: {error: cluster-scoped}
---
name: claim templates may sit inside the pod template
operation: InterpretDependency
desiredObj:
  apiVersion: example.com/v1
  kind: Widget
  spec: {template: {volumeClaimTemplates: [{metadata: {name: data}}], spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}}
output: {dependencies: []}
---
name: a well-known kind's name in another group is not dropped in silence
operation: InterpretDependency
desiredObj: {apiVersion: example.com/v1, kind: Widget, spec: {from: [{group: serving.knative.dev, kind: Service, name: s}]}}
output: {error: "spec.from[0]: refers to an object whose kind or API version is not known"}
---
name: a kind is cluster-scoped by its group as well as its name
operation: InterpretDependency
desiredObj:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {namespace: team, annotations: {dragoman.io/dependencies: example.com/v1/ResourcePool/p}}
  spec:
    from:
    - {apiVersion: longhorn.io/v1beta2, kind: Node, name: disks}
    - {apiVersion: v1, kind: Node, name: machine}
    - {apiGroup: storage.k8s.io, kind: StorageClass, name: fast}
output:
  dependencies:
  - {apiVersion: example.com/v1, kind: ResourcePool, namespace: team, name: p}
  - {apiVersion: longhorn.io/v1beta2, kind: Node, namespace: team, name: disks}
