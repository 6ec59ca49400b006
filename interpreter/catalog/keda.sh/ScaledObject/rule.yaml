apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: scaledobjects.keda.sh}
spec:
  target: {group: keda.sh, kind: ScaledObject, versions: [v1alpha1]}
  health:
    idle: metadata.annotations['autoscaling.keda.sh/paused'] == 'true' || metadata.annotations['autoscaling.keda.sh/paused-replicas'] != ''
    require: [Ready]
  # The target is left to its own policy: as a dependency it would be copied whole to every cluster.
  dependencies:
  - {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, refs: "spec.triggers[*].authenticationRef"}
  status:
    sum: [originalReplicaCount, health.*.numberOfFailures]
    max: [lastActiveTime, pausedReplicaCount]
    last: [scaleTargetKind, scaleTargetGVKR, hpaName, compositeScalerName, triggersTypes, authenticationsTypes]
    union: [externalMetricNames, resourceMetricNames]
    worst: [{path: health.*.status, order: [Happy, Failing]}]
    conditions: {any: [Active, Fallback, Paused]}
