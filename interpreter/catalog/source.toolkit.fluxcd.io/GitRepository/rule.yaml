apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: gitrepositories.source.toolkit.fluxcd.io}
spec:
  target: {group: source.toolkit.fluxcd.io, kind: GitRepository, versions: [v1]}
  health: {idle: spec.suspend, require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  dependencies:
  - {kind: Secret, names: [spec.secretRef.name, spec.proxySecretRef.name, spec.verify.secretRef.name]}
  - {kind: ServiceAccount, names: [spec.serviceAccountName]}
  status:
    generation: observedGeneration
    last: [artifact, includedArtifacts, observedIgnore, observedInclude, observedRecurseSubmodules, observedSparseCheckout,
      sourceVerificationMode, lastHandledReconcileAt]
    conditions: {any: [Reconciling, Stalled, FetchFailed, IncludeUnavailable, StorageOperationFailed, ArtifactOutdated]}
