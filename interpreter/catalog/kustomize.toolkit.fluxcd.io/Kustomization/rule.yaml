apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: kustomizations.kustomize.toolkit.fluxcd.io}
spec:
  target: {group: kustomize.toolkit.fluxcd.io, kind: Kustomization, versions: [v1]}
  health: {idle: spec.suspend, require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  # The source needs a policy of its own: as a dependency it would arrive without its Secrets.
  dependencies:
  - {kind: Secret, names: [spec.decryption.secretRef.name, spec.kubeConfig.secretRef.name]}
  - {kind: ConfigMap, names: [spec.kubeConfig.configMapRef.name]}
  - {kind: ServiceAccount, names: [spec.serviceAccountName, spec.decryption.serviceAccountName]}
  - {refs: "spec.postBuild.substituteFrom[*]"}
  status:
    generation: observedGeneration
    last: [lastAppliedRevision, lastAppliedOriginRevision, lastAttemptedRevision, lastHandledReconcileAt]
    conditions: {any: [Reconciling, Stalled]}
