apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: notebooks.kubeflow.org}
spec:
  target: {group: kubeflow.org, kind: Notebook, versions: [v1alpha1, v1beta1, v1]}
  replicas: 1
  template: spec.template
  health:
    # The dashboard and the culler stop a notebook with this annotation.
    idle: "'kubeflow-resource-stopped' in metadata.annotations"
    cel: >-
      has(status.containerState.running) || status.containerState.waiting.reason == 'ContainerCreating' ||
      has(status.containerState.terminated) && status.containerState.terminated.exitCode == 0 &&
      !(status.containerState.terminated.reason in ['Error', 'OOMKilled', 'ContainerCannotRun'])
  status:
    sum: [readyReplicas]
    worst: [{path: containerState, order: [running, waiting, terminated], pending: waiting}]
    conditions: {}
    defaults: {conditions: [], containerState: {}}
