apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: services.serving.knative.dev}
spec:
  target: {group: serving.knative.dev, kind: Service, versions: [v1]}
  template: spec.template # It autoscales, so there is no count to divide.
  health: {require: [Ready]}
  # Each member's admission hook records who made the object, and refuses a change.
  retain: [{path: 'metadata.annotations["serving.knative.dev/creator"]'}]
  prune: ['metadata.annotations["serving.knative.dev/creator"]', 'metadata.annotations["serving.knative.dev/lastModifier"]']
  status:
    generation: observedGeneration
    last: [url, address, traffic, latestCreatedRevisionName, latestReadyRevisionName]
    conditions: {}
