apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: helmcharts.source.toolkit.fluxcd.io}
spec:
  target: {group: source.toolkit.fluxcd.io, kind: HelmChart, versions: [v1, v1beta2]}
  health: {idle: spec.suspend, require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  # The source needs a policy of its own: as a dependency it would arrive without its Secrets.
  dependencies:
  - {kind: Secret, names: [spec.verify.secretRef.name]}
  status:
    generation: observedGeneration
    last: [artifact, url, observedChartName, observedSourceArtifactRevision, observedValuesFiles, lastHandledReconcileAt]
    conditions: {any: [Reconciling, Stalled, FetchFailed, BuildFailed, StorageOperationFailed, ArtifactOutdated]}
