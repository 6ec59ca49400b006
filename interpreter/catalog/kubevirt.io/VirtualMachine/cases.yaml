name: is sized by its guest
operation: InterpretReplica
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec:
    runStrategy: Always
    template:
      spec:
        domain: {cpu: {sockets: 2, cores: 2}, memory: {guest: 4Gi}}
        nodeSelector: {kvm: "true"}
output:
  replica: 1
  requires: {resourceRequest: {cpu: 400m, memory: 4Gi}, nodeClaim: {nodeSelector: {kvm: "true"}}}
---
name: requests win over the size of the guest
operation: InterpretReplica
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec:
    runStrategy: Always
    template:
      spec:
        domain: {cpu: {cores: 4}, memory: {guest: 4Gi}, resources: {requests: {cpu: "1", memory: 2Gi}}}
output:
  replica: 1
  requires: {resourceRequest: {cpu: "1", memory: 2Gi}}
---
name: dedicated CPUs and GPUs count in full
operation: InterpretComponent
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec:
    runStrategy: Always
    template:
      spec:
        domain: {cpu: {cores: 4, dedicatedCpuPlacement: true}, devices: {gpus: [{name: a, deviceName: nvidia.com/T4}, {name: b, deviceName: nvidia.com/T4}]}}
output:
  components:
  - {name: vm, replicas: 1, replicaRequirements: {resourceRequest: {cpu: "4", nvidia.com/T4: "2"}}}
---
name: the guest keeps its hardware, and the hub says whether it runs
operation: Retain
strict: true
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec:
    runStrategy: Always
    template:
      spec:
        domain: {devices: {interfaces: [{name: lan}]}}
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec:
    runStrategy: Halted
    template:
      spec:
        domain: {machine: {type: q35}, firmware: {uuid: 0b1f6c1e-52a7-4d0c-9d55-7c1d2e3f4a5b}, devices: {interfaces: [{name: lan, macAddress: "02:00:00:00:00:07"}]}}
output:
  retained:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: legacy, namespace: shop}
    spec:
      runStrategy: Always
      template:
        spec:
          domain: {machine: {type: q35}, firmware: {uuid: 0b1f6c1e-52a7-4d0c-9d55-7c1d2e3f4a5b}, devices: {interfaces: [{name: lan, macAddress: "02:00:00:00:00:07"}]}}
---
name: keeps its instance type's revision
operation: Retain
strict: true
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec: {instancetype: {name: small}}
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec: {instancetype: {name: small, revisionName: small-1}}
output:
  retained:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: legacy, namespace: shop}
    spec: {instancetype: {name: small, revisionName: small-1}}
---
name: a new instance type drops the old one's revision
operation: Retain
strict: true
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec: {instancetype: {name: large}}
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec: {instancetype: {name: small, revisionName: small-1}}
output:
  retained:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: legacy, namespace: shop}
    spec: {instancetype: {name: large}}
---
name: a template does not name a member's revision
operation: Prune
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec: {instancetype: {name: small, revisionName: small-1}}
output:
  pruned:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachine
    metadata: {name: legacy, namespace: shop}
    spec: {instancetype: {name: small}}
---
name: brings the disks and Secrets that it does not make
operation: InterpretDependency
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop}
  spec:
    instancetype: {name: small}
    preference: {name: windows, kind: VirtualMachinePreference}
    dataVolumeTemplates: [{metadata: {name: root}, spec: {source: {http: {url: "https://example.com/disk.img", secretRef: download}}}}]
    template:
      spec:
        domain: {}
        accessCredentials: [{sshPublicKey: {source: {secret: {secretName: ssh}}}}]
        volumes:
        - {name: root, dataVolume: {name: root}}
        - {name: tools, dataVolume: {name: tools}}
        - {name: data, persistentVolumeClaim: {claimName: data}}
        - {name: init, cloudInitNoCloud: {secretRef: {name: cloud-init}}}
        - {name: answers, sysprep: {configMap: {name: answers}}}
output:
  dependencies:
  - {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, namespace: shop, name: tools}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: data}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: ssh}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: cloud-init}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: download}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: answers}
  - {apiVersion: instancetype.kubevirt.io/v1beta1, kind: VirtualMachinePreference, namespace: shop, name: windows}
---
name: running, with a change that waits for a restart
operation: InterpretHealth
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 2}
  spec: {runStrategy: Always}
  status: {ready: true, printableStatus: Running, observedGeneration: 1, desiredGeneration: 2}
output: {healthy: true}
---
name: halted on purpose
operation: InterpretHealth
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 2}
  spec: {runStrategy: Halted}
  status: {printableStatus: Stopped}
output: {healthy: true}
---
name: stopped through the older field
operation: InterpretHealth
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 2}
  spec: {running: false}
  status: {printableStatus: Stopped}
output: {healthy: true}
---
name: not started by hand yet
operation: InterpretHealth
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 2}
  spec: {runStrategy: Manual}
  status: {printableStatus: Stopped}
output: {healthy: true}
---
name: stopped when it should run
operation: InterpretHealth
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 2}
  spec: {runStrategy: Always}
  status: {printableStatus: Stopped}
output: {healthy: false}
---
name: unschedulable
operation: InterpretHealth
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 2}
  spec: {runStrategy: Always}
  status: {created: true, printableStatus: ErrorUnschedulable}
output: {healthy: false}
---
name: reflects its state
operation: InterpretStatus
observedObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {runStrategy: Always}
  status: {ready: true, printableStatus: Running, stateChangeRequests: [{action: Start}]}
output:
  status: {ready: true, printableStatus: Running, stateChangeRequests: null, generation: 2, resourceTemplateGeneration: 5}
---
name: an error state is the worst
operation: AggregateStatus
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 5}
  spec: {runStrategy: Always}
statusItems:
- clusterName: east
  status: {created: true, ready: true, printableStatus: Running, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {created: true, printableStatus: CrashLoopBackOff, conditions: [{type: Ready, status: "False"}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {created: true, ready: false, printableStatus: CrashLoopBackOff, conditions: [{type: Ready, status: "False"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata: {name: legacy, namespace: shop, generation: 5}
  spec: {runStrategy: Always}
statusItems:
- clusterName: east
  status: {created: true, ready: true, printableStatus: Running, conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {ready: false, printableStatus: Unknown, conditions: [{type: Ready, status: "Unknown"}]}
