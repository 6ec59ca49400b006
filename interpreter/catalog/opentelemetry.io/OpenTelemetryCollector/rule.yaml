apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: opentelemetrycollectors.opentelemetry.io}
spec:
  target: {group: opentelemetry.io, kind: OpenTelemetryCollector, versions: [v1alpha1, v1beta1]}
  # A DaemonSet or a sidecar has no count to divide, and is copied to every cluster.
  replicas: {path: spec.replicas, when: "!(spec.mode in ['daemonset', 'sidecar'])"}
  podSpec: spec
  resources: spec.resources
  health:
    idle: spec.mode == 'sidecar' || spec.managementState == 'unmanaged'
    # statusReplicas reads "ready/total". Older operators leave it out for a DaemonSet.
    cel: >-
      spec.mode == 'daemonset' ? status.scale.statusReplicas.split('/').all(n, status.scale.statusReplicas.endsWith('/' + n) || n == '') :
      int('0' + status.scale.statusReplicas.split('/')[0]) >= (has(spec.replicas) ? spec.replicas : 1)
  retain:
  # The member's autoscaler writes the count. Its floor defaults to the count, and would rise with it at each update.
  - {path: spec.replicas, when: has(desired.spec.autoscaler.maxReplicas)}
  - {path: spec.autoscaler.minReplicas, unlessSet: true, when: has(desired.spec.autoscaler.maxReplicas)}
  dependencies:
  - {containers: spec}
  - {containers: "spec.additionalContainers[*]"}
  - {containers: spec.targetAllocator}
  - {kind: ServiceAccount, names: [spec.targetAllocator.serviceAccount]}
  - {kind: ConfigMap, names: ["spec.configmaps[*].name"]}
  - {kind: Secret, names: ["spec.ingress.tls[*].secretName"]}
  status:
    sum: [scale.replicas]
    last: [scale.selector, image, version]
---
# What only v1beta1 has.
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: v1beta1.opentelemetrycollectors.opentelemetry.io}
spec:
  target: {group: opentelemetry.io, kind: OpenTelemetryCollector, versions: [v1beta1]}
  dependencies:
  - {kind: ConfigMap, names: [spec.targetAllocator.mtls.tls.certificateAuthorityCertificate.configMap.name]}
  - each: spec.targetAllocator.mtls.tls
    kind: Secret
    names: [certificateAuthorityCertificate.secret.name, clientCertificate.*.name, serverCertificate.*.name]
  status:
    generation: observedGeneration
    sum: [scale.replicas]
    last: [scale.selector, image, version]
    conditions: {}
