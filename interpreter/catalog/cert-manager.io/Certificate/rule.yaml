apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: certificates.cert-manager.io}
spec:
  target: {group: cert-manager.io, kind: Certificate, versions: [v1]}
  health:
    require: [Ready]
    cel: status.conditions.all(c, c.type != 'Ready' || !has(c.observedGeneration) || c.observedGeneration >= metadata.generation)
  dependencies: # Not secretName: each member issues its own.
  - {apiVersion: cert-manager.io/v1, kind: Issuer, refs: spec.issuerRef}
  - {kind: Secret, names: [spec.keystores.*.passwordSecretRef.name]}
  status: # The dates bound the time in which every member's certificate is valid.
    min: [notAfter, renewalTime]
    max: [notBefore, revision, lastFailureTime, failedIssuanceAttempts]
    conditions: {any: [Issuing]}
