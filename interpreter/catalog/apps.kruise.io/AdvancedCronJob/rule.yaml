apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: advancedcronjobs.apps.kruise.io}
spec:
  target: {group: apps.kruise.io, kind: AdvancedCronJob, versions: [v1alpha1, v1beta1]}
  template: spec.template.*.spec.template # a Job or a BroadcastJob
  dependencies:
  - {kind: Secret, names: ["spec.template.imageListPullJobTemplate.spec.pullSecrets[*]"]}
  # Kruise records the type on its first pass, before any run is due.
  health: {idle: spec.paused, cel: "status.type != ''"}
  status:
    union: [active]
    max: [lastScheduleTime]
    last: [type]
