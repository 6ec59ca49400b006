apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: helmrepositories.source.toolkit.fluxcd.io}
spec:
  target: {group: source.toolkit.fluxcd.io, kind: HelmRepository, versions: [v1, v1beta2]}
  # Flux does not reconcile an OCI repository, so it never gets a Ready condition.
  health: {idle: "spec.suspend || spec.type == 'oci'", require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  dependencies:
  - {kind: Secret, names: [spec.secretRef.name, spec.certSecretRef.name]}
  status:
    generation: observedGeneration
    last: [artifact, url, lastHandledReconcileAt]
    conditions: {any: [Reconciling, Stalled, FetchFailed, StorageOperationFailed, ArtifactOutdated]}
