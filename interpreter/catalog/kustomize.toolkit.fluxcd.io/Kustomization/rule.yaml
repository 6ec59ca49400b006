apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: kustomizations.kustomize.toolkit.fluxcd.io}
spec:
  target: {group: kustomize.toolkit.fluxcd.io, kind: Kustomization, versions: [v1]}
  health: {idle: spec.suspend, require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  dependencies:
  - {kind: Secret, names: [spec.decryption.secretRef.name, spec.kubeConfig.secretRef.name]}
  - {kind: ServiceAccount, names: [spec.serviceAccountName]}
  - {refs: "spec.postBuild.substituteFrom[*]"}
  status:
    generation: observedGeneration
    last: [lastAppliedRevision, lastAttemptedRevision]
    conditions: {any: [Reconciling, Stalled]}
