apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: ocirepositories.source.toolkit.fluxcd.io}
spec:
  target: {group: source.toolkit.fluxcd.io, kind: OCIRepository, versions: [v1, v1beta2]}
  health: {idle: spec.suspend, require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  dependencies:
  - {kind: Secret, names: [spec.secretRef.name, spec.certSecretRef.name, spec.proxySecretRef.name, spec.verify.secretRef.name, spec.verify.trustedRootSecretRef.name]}
  - {kind: ServiceAccount, names: [spec.serviceAccountName]}
  status:
    generation: observedGeneration
    last: [artifact, url, observedIgnore, observedLayerSelector, lastHandledReconcileAt]
    conditions: {any: [Reconciling, Stalled, FetchFailed, StorageOperationFailed, ArtifactOutdated]}
