apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: trainjobs.trainer.kubeflow.org}
spec:
  target: {group: trainer.kubeflow.org, kind: TrainJob, versions: [v1alpha1]}
  components:
  # The pod template is in the runtime, so only what the job itself sets is known.
  - name: node
    replicas: spec.trainer.numNodes
    resources: spec.trainer.resourcesPerNode
    placement: ["spec.runtimePatches[*].trainingRuntimeSpec.template.spec.replicatedJobs[name=node].template.spec.template.spec"]
  health: {idle: spec.suspend, forbid: [Failed]}
  retain:
  # The member's admission hook stamps each patch.
  - {path: "spec.runtimePatches[manager=*].time", unlessSet: true}
  # Kueue adds its patch to every job, queued or not, and cannot start one without it.
  - {path: &kueue "spec.runtimePatches[manager=kueue.x-k8s.io/manager]"}
  prune: [*kueue]
  dependencies:
  # The default kind, ClusterTrainingRuntime, is cluster-scoped and needs a policy of its own.
  - {when: spec.runtimeRef.kind == 'TrainingRuntime', apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainingRuntime, names: [spec.runtimeRef.name]}
  - {kind: Secret, names: [spec.initializer.dataset.secretRef.name, spec.initializer.model.secretRef.name]}
  - {containers: spec.initializer.dataset}
  - {containers: spec.initializer.model}
  - {containers: spec.trainer}
  - {template: "spec.runtimePatches[*].trainingRuntimeSpec.template.spec.replicatedJobs[*].template.spec.template"}
  queue: {suspend: spec.suspend, owns: [spec.managedBy], holds: [spec.runtimePatches]}
  status:
    sum:
    - jobsStatus[name=*].ready
    - jobsStatus[name=*].succeeded
    - jobsStatus[name=*].failed
    - jobsStatus[name=*].active
    - jobsStatus[name=*].suspended
    min: [trainerStatus.progressPercentage]
    max: [trainerStatus.estimatedRemainingSeconds, trainerStatus.lastUpdatedTime]
    last: [trainerStatus.metrics]
    conditions: {any: [Suspended, Failed], terminal: [Complete, Failed]}
    maxItems: {conditions: 8}
