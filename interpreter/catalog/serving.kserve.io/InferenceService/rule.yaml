apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: inferenceservices.serving.kserve.io}
spec:
  target: {group: serving.kserve.io, kind: InferenceService, versions: [v1beta1]}
  # Each part autoscales from minReplicas, and needs room for one pod even when it may scale to zero.
  components:
  - name: predictor
    each: spec.predictor.*
    when: &server key in ['model', 'huggingface', 'lightgbm', 'onnx', 'paddle', 'pmml', 'pytorch', 'sklearn', 'tensorflow', 'triton', 'xgboost']
    replicas: &predictors {cel: "math.greatest(spec.predictor.minReplicas, 1)"}
    podSpec: $.spec.predictor
    resources: resources
  - name: predictor # One that brings its own container.
    when: "!spec.predictor.exists(k, k in ['model', 'huggingface', 'lightgbm', 'onnx', 'paddle', 'pmml', 'pytorch', 'sklearn', 'tensorflow', 'triton', 'xgboost'])"
    replicas: *predictors
    podSpec: spec.predictor
  # The predictor's own pod is the first stage of the pipeline.
  - {name: worker, each: spec.predictor.workerSpec, replicas: {cel: "math.greatest(item.pipelineParallelSize - 1, 1)"}, podSpec: .}
  - {name: transformer, each: spec.transformer, replicas: &least {cel: "math.greatest(item.minReplicas, 1)"}, podSpec: .}
  - {name: explainer, each: spec.explainer, replicas: *least, podSpec: ., resources: art.resources}
  - {name: {cel: "'canary-' + string(index)"}, each: "spec.canary[*].predictor", replicas: *least, podSpec: ., resources: model.resources}
  health:
    idle: metadata.annotations['serving.kserve.io/stop'] == 'true'
    require: [Ready]
  dependencies:
  - {each: spec.predictor.*, when: *server, containers: .}
  - {each: "spec.canary[*].predictor.*", when: *server, containers: .}
  - {containers: spec.explainer.art}
  # A model at pvc://claim/path is read from that claim.
  - {each: spec.predictor.*, when: *server, kind: PersistentVolumeClaim, name: &claim {cel: "item.storageUri.find('^pvc://[^/]+').replace('pvc://', '')"}}
  - {each: "spec.canary[*].predictor.*", when: *server, kind: PersistentVolumeClaim, name: *claim}
  - {each: spec.explainer.art, kind: PersistentVolumeClaim, name: *claim}
  - {each: "spec.predictor.storageUris[*]", kind: PersistentVolumeClaim, name: &listed {cel: "item.uri.find('^pvc://[^/]+').replace('pvc://', '')"}}
  - {each: "spec.transformer.storageUris[*]", kind: PersistentVolumeClaim, name: *listed}
  - {each: "spec.explainer.storageUris[*]", kind: PersistentVolumeClaim, name: *listed}
  - {each: "spec.predictor.containers[*].env[name=STORAGE_URI]", kind: PersistentVolumeClaim, name: &variable {cel: "item.value.find('^pvc://[^/]+').replace('pvc://', '')"}}
  - {each: "spec.transformer.containers[*].env[name=STORAGE_URI]", kind: PersistentVolumeClaim, name: *variable}
  - {each: spec.predictor.*, when: *server, kind: Secret, name: {cel: "has(item.storage) ? 'storage-config' : ''"}}
  - {kind: Secret, names: ['metadata.annotations["serving.kserve.io/storageSecretName"]']}
  - {podSpec: "spec.canary[*].predictor.workerSpec"}
  # The name may be a ClusterServingRuntime's. Karmada skips what it does not find.
  - {apiVersion: serving.kserve.io/v1alpha1, kind: ServingRuntime, names: [spec.predictor.model.runtime, "spec.canary[*].predictor.model.runtime"]}
  - {kind: ServiceAccount, names: [spec.predictor.logger.storage.serviceAccountName, spec.transformer.logger.storage.serviceAccountName, spec.explainer.logger.storage.serviceAccountName]}
  - apiVersion: keda.sh/v1alpha1
    kind: TriggerAuthentication
    names:
    - spec.predictor.autoScaling.metrics[*].external.authenticationRef.authenticationRef.name
    - spec.transformer.autoScaling.metrics[*].external.authenticationRef.authenticationRef.name
    - spec.explainer.autoScaling.metrics[*].external.authenticationRef.authenticationRef.name
  status: # KServe copies observedGeneration from a Deployment or Knative Service, so it says nothing of this object.
    sum: [modelStatus.copies.failedCopies, modelStatus.copies.totalCopies]
    last: [url, address, components.*, deploymentMode, servingRuntimeName, clusterServingRuntimeName]
    worst:
    - {path: modelStatus.transitionStatus, order: [UpToDate, InProgress, BlockedByFailedLoad, InvalidSpec], pending: InProgress, with: [states, lastFailureInfo]}
    conditions: {}
