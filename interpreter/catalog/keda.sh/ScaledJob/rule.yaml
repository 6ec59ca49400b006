apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: scaledjobs.keda.sh}
spec:
  target: {group: keda.sh, kind: ScaledJob, versions: [v1alpha1]}
  replicas: # Whole: copies would read the same queue, and each start a job for the same message.
    cel: "(has(spec.maxReplicaCount) ? spec.maxReplicaCount : 100) * math.greatest(spec.jobTargetRef.parallelism, 1)"
    whole: true
  template: spec.jobTargetRef.template
  health:
    idle: metadata.annotations['autoscaling.keda.sh/paused'] == 'true'
    require: [Ready]
  dependencies:
  - {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, refs: "spec.triggers[*].authenticationRef"}
  status:
    max: [lastActiveTime]
    last: [Paused, triggersTypes, authenticationsTypes]
    union: [externalMetricNames]
    conditions: {any: [Active, Fallback, Paused]}
