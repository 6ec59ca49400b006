apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: virtualmachines.kubevirt.io}
spec:
  target: {group: kubevirt.io, kind: VirtualMachine, versions: [v1, v1alpha3]}
  # The guest's size, without the launcher's overhead. A size held in an instance type is not seen.
  components:
  - name: vm
    each: spec.template.spec.domain
    resources: resources
    placement: [$.spec.template.spec]
    requests:
    - name: memory
      cel: "has(item.resources.requests.memory) || has(item.resources.limits.memory) || !has(item.memory.guest) ? '0' : string(item.memory.guest)"
    - name: cpu # By default, ten virtual CPUs share a real one.
      cel: >-
        has(item.resources.requests.cpu) || has(item.resources.limits.cpu) ? '0' :
        string(math.greatest(item.cpu.sockets, 1) * math.greatest(item.cpu.cores, 1) * math.greatest(item.cpu.threads, 1) *
        (item.cpu.dedicatedCpuPlacement ? 1000 : 100)) + 'm'
    - name: {path: "devices.gpus[0].deviceName"} # Only the first model of GPU counts.
      cel: size(item.devices.gpus.filter(g, g.deviceName == item.devices.gpus[0].deviceName))
      limit: true
  health:
    idle: spec.runStrategy == 'Halted' || has(spec.running) && !spec.running
    current: false # observedGeneration is the running guest's, and lags until a restart.
    cel: >-
      status.ready || status.printableStatus in ['Paused', 'Migrating'] ||
      status.printableStatus == 'Stopped' && spec.runStrategy in ['Manual', 'Once', 'RerunOnFailure']
  retain: # Chosen on the member. Losing them would give the guest new hardware at its next start.
  - {path: spec.template.spec.architecture, unlessSet: true}
  - {path: spec.template.spec.domain.machine.type, unlessSet: true}
  - {path: spec.template.spec.domain.firmware.uuid, unlessSet: true}
  - {path: spec.template.spec.domain.firmware.serial, unlessSet: true}
  - {path: "spec.template.spec.domain.devices.interfaces[name=*].macAddress", unlessSet: true}
  - {path: spec.instancetype.revisionName, unlessSet: true, when: desired.spec.instancetype.name == observed.spec.instancetype.name}
  - {path: spec.preference.revisionName, unlessSet: true, when: desired.spec.preference.name == observed.spec.preference.name}
  prune: [spec.instancetype.revisionName, spec.preference.revisionName]
  dependencies:
  # The member makes the disks that dataVolumeTemplates name.
  - each: &volumes spec.template.spec.volumes[*]
    when: "!spec.dataVolumeTemplates.exists(t, t.metadata.name == item.persistentVolumeClaim.claimName)"
    kind: PersistentVolumeClaim
    names: [persistentVolumeClaim.claimName, ephemeral.persistentVolumeClaim.claimName]
  - each: *volumes
    when: "!spec.dataVolumeTemplates.exists(t, t.metadata.name == item.dataVolume.name)"
    apiVersion: cdi.kubevirt.io/v1beta1
    kind: DataVolume
    names: [dataVolume.name]
  - {each: *volumes, kind: ConfigMap, names: [configMap.name, sysprep.configMap.name]}
  - {each: *volumes, kind: ServiceAccount, names: [serviceAccount.serviceAccountName]}
  - {each: *volumes, kind: Secret, names: [secret.secretName, sysprep.secret.name, containerDisk.imagePullSecret]}
  - {each: *volumes, kind: Secret, names: [cloudInitNoCloud.secretRef.name, cloudInitNoCloud.networkDataSecretRef.name, cloudInitConfigDrive.secretRef.name, cloudInitConfigDrive.networkDataSecretRef.name]}
  - {each: spec.template.spec, kind: Secret, names: ["accessCredentials[*].*.source.secret.secretName", domain.firmware.kernelBoot.container.imagePullSecret]}
  - {each: "spec.dataVolumeTemplates[*].spec.source.*", kind: Secret, names: [secretRef, "secretExtraHeaders[*]"]}
  - {each: "spec.dataVolumeTemplates[*].spec.source.*", kind: ConfigMap, names: [certConfigMap]}
  # Without a kind, these name the cluster-scoped ones.
  - {each: spec.instancetype, when: "item.kind.lowerAscii().startsWith('virtualmachineinstancetype')", apiVersion: instancetype.kubevirt.io/v1beta1, kind: VirtualMachineInstancetype, names: [name]}
  - {each: spec.preference, when: "item.kind.lowerAscii().startsWith('virtualmachinepreference')", apiVersion: instancetype.kubevirt.io/v1beta1, kind: VirtualMachinePreference, names: [name]}
  status:
    generation: observedGeneration
    all: [created, ready]
    last: [runStrategy]
    worst: # Any other value is an error state, and so worse than these.
    - path: printableStatus
      order: [Running, Migrating, Paused, Stopped, Stopping, Terminating, Starting, Provisioning, WaitingForVolumeBinding, WaitingForReceiver, Unknown]
      pending: Unknown
    conditions: {any: [Failure, Paused, RestartRequired, ManualRecoveryRequired]}
