apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: buckets.source.toolkit.fluxcd.io}
spec:
  target: {group: source.toolkit.fluxcd.io, kind: Bucket, versions: [v1, v1beta2]}
  health: {idle: spec.suspend, require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  dependencies:
  - {kind: Secret, names: [spec.secretRef.name, spec.certSecretRef.name, spec.proxySecretRef.name, spec.sts.secretRef.name, spec.sts.certSecretRef.name]}
  - {kind: ServiceAccount, names: [spec.serviceAccountName]}
  status:
    generation: observedGeneration
    last: [artifact, url, observedIgnore, lastHandledReconcileAt]
    conditions: {any: [Reconciling, Stalled, FetchFailed, StorageOperationFailed, ArtifactOutdated]}
