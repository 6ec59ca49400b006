apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: gateways.gateway.networking.k8s.io}
spec:
  target: {group: gateway.networking.k8s.io, kind: Gateway, versions: [v1, v1beta1]}
  health:
    require: [Accepted, Programmed]
    cel: status.conditions.all(c, c.type != 'Programmed' || !has(c.observedGeneration) || c.observedGeneration >= metadata.generation)
  dependencies: # References to an implementation's own kinds carry no version, and are left out.
  - {kind: Secret, refs: "spec.listeners[*].tls.certificateRefs[*]"}
  - {kind: Secret, refs: spec.tls.backend.clientCertificateRef}
  - {kind: ConfigMap, refs: "spec.tls.frontend.default.validation.caCertificateRefs[*]"}
  - {kind: Secret, refs: "spec.tls.frontend.default.validation.caCertificateRefs[*]"}
  - {kind: ConfigMap, refs: "spec.tls.frontend.perPort[*].tls.validation.caCertificateRefs[*]"}
  - {kind: Secret, refs: "spec.tls.frontend.perPort[*].tls.validation.caCertificateRefs[*]"}
  - {kind: ConfigMap, refs: spec.infrastructure.parametersRef}
  status:
    sum: ["listeners[name=*].attachedRoutes"]
    max: [attachedListenerSets]
    last: ["listeners[name=*].supportedKinds"]
    union: [addresses]
    conditions: {paths: [conditions, "listeners[name=*].conditions"], any: [Conflicted, OverlappingTLSConfig, InsecureFrontendValidationMode]}
    maxItems: {addresses: 16, conditions: 8, listeners: 64, "listeners[name=*].conditions": 8}
