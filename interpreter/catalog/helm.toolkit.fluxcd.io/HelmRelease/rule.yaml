apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: helmreleases.helm.toolkit.fluxcd.io}
spec:
  target: {group: helm.toolkit.fluxcd.io, kind: HelmRelease, versions: [v2, v2beta2, v2beta1]}
  health: {idle: spec.suspend, require: [Ready]}
  retain: [{path: spec.suspend, unlessSet: true}]
  # The source needs a policy of its own: as a dependency it would arrive without its Secrets.
  dependencies:
  - {refs: "spec.valuesFrom[*]"}
  - {kind: Secret, names: [spec.kubeConfig.secretRef.name]}
  - {kind: ConfigMap, names: [spec.kubeConfig.configMapRef.name]}
  - {kind: ServiceAccount, names: [spec.serviceAccountName]}
  # The chart is verified in its source's namespace.
  - kind: Secret
    names: [spec.chart.spec.verify.secretRef.name]
    when: spec.chart.spec.sourceRef.namespace == '' || spec.chart.spec.sourceRef.namespace == metadata.namespace
  status:
    generation: observedGeneration
    sum: [failures, installFailures, upgradeFailures]
    max: [lastReleaseRevision]
    last: [helmChart, history, storageNamespace, lastAttemptedRevision, lastAttemptedRevisionDigest, lastAttemptedConfigDigest,
      lastAttemptedValuesChecksum, lastAttemptedReleaseAction, lastHandledReconcileAt, lastHandledForceAt, lastHandledResetAt]
    conditions: {any: [Reconciling, Stalled, Remediated, Drifted]}
---
apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: v2beta1.helmreleases.helm.toolkit.fluxcd.io}
spec:
  target: {group: helm.toolkit.fluxcd.io, kind: HelmRelease, versions: [v2beta1, v2beta2]}
  # These versions also have lastAppliedRevision.
  status:
    generation: observedGeneration
    sum: [failures, installFailures, upgradeFailures]
    max: [lastReleaseRevision]
    last: [helmChart, history, storageNamespace, lastAppliedRevision, lastAttemptedRevision, lastAttemptedConfigDigest,
      lastAttemptedValuesChecksum, lastAttemptedReleaseAction, lastHandledReconcileAt, lastHandledForceAt, lastHandledResetAt]
    conditions: {any: [Reconciling, Stalled, Remediated]}
