name: is placed whole, by its largest pod
operation: InterpretReplica
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop}
  spec:
    predictor:
      minReplicas: 2
      model: {modelFormat: {name: huggingface}, resources: {requests: {cpu: "2"}, limits: {nvidia.com/gpu: "1"}}}
    transformer: {minReplicas: 0, containers: [{name: kserve-container, resources: {requests: {cpu: 500m}}}]}
output:
  replica: 1
  requires: {resourceRequest: {cpu: "2", nvidia.com/gpu: "1"}}
---
name: each part needs room for at least one pod
operation: InterpretComponent
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop}
  spec:
    predictor:
      minReplicas: 2
      model: {modelFormat: {name: huggingface}, resources: {requests: {cpu: "2"}, limits: {nvidia.com/gpu: "1"}}}
    transformer: {minReplicas: 0, containers: [{name: kserve-container, resources: {requests: {cpu: 500m}}}]}
output:
  components:
  - {name: predictor, replicas: 2, replicaRequirements: {resourceRequest: {cpu: "2", nvidia.com/gpu: "1"}}}
  - {name: transformer, replicas: 1, replicaRequirements: {resourceRequest: {cpu: 500m}}}
---
name: a custom predictor and an explainer
operation: InterpretComponent
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop}
  spec:
    predictor: {containers: [{name: kserve-container, resources: {requests: {memory: 1Gi}}}]}
    explainer: {art: {type: SquareAttack, resources: {requests: {cpu: "1"}}}}
output:
  components:
  - {name: predictor, replicas: 1, replicaRequirements: {resourceRequest: {memory: 1Gi}}}
  - {name: explainer, replicas: 1, replicaRequirements: {resourceRequest: {cpu: "1"}}}
---
name: workers and a canary
operation: InterpretComponent
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop}
  spec:
    predictor:
      triton: {resources: {requests: {cpu: "4"}}}
      workerSpec: {pipelineParallelSize: 3, containers: [{name: worker-container, resources: {requests: {cpu: "8"}}}]}
    canary: [{trafficPercent: 10, predictor: {model: {modelFormat: {name: onnx}, resources: {requests: {cpu: "1"}}}}}]
output:
  components:
  - {name: predictor, replicas: 1, replicaRequirements: {resourceRequest: {cpu: "4"}}}
  - {name: worker, replicas: 2, replicaRequirements: {resourceRequest: {cpu: "8"}}}
  - {name: canary-0, replicas: 1, replicaRequirements: {resourceRequest: {cpu: "1"}}}
---
name: brings its account, runtime and the server's environment
operation: InterpretDependency
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop}
  spec:
    predictor:
      minReplicas: 1
      serviceAccountName: models
      model: {modelFormat: {name: sklearn}, runtime: tuned, storageUri: "s3://models/iris", envFrom: [{secretRef: {name: token}}]}
    transformer: {containers: [{name: kserve-container, envFrom: [{configMapRef: {name: features}}]}]}
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: models}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: token}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: features}
  - {apiVersion: serving.kserve.io/v1alpha1, kind: ServingRuntime, namespace: shop, name: tuned}
---
name: brings the claims that hold its models
operation: InterpretDependency
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop}
  spec:
    predictor: {sklearn: {storageUri: "pvc://models/iris/v2"}}
    transformer: {storageUris: [{uri: "pvc://features"}, {uri: "s3://tables"}], containers: [{name: kserve-container, env: [{name: STORAGE_URI, value: "pvc://vocabulary/en"}]}]}
output:
  dependencies:
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: models}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: features}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: vocabulary}
---
name: brings the Secret that a storage key is looked up in
operation: InterpretDependency
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop}
  spec: {predictor: {model: {modelFormat: {name: onnx}, storage: {key: minio, path: iris}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: storage-config}
---
name: ready, whatever generation it copied from its Deployment
operation: InterpretHealth
observedObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop, generation: 2}
  spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
output: {healthy: true}
---
name: a predictor that is not ready
operation: InterpretHealth
observedObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop, generation: 2}
  spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
  status: {conditions: [{type: PredictorReady, status: "False"}, {type: Ready, status: "False"}]}
output: {healthy: false}
---
name: stopped on purpose
operation: InterpretHealth
observedObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop, generation: 2, annotations: {serving.kserve.io/stop: "true"}}
  spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
  status: {conditions: [{type: Ready, status: "False", reason: Stopped}]}
output: {healthy: true}
---
name: reflects its address and model
operation: InterpretStatus
observedObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
  status: {url: "http://iris.example.com", observedGeneration: 7, modelStatus: {transitionStatus: UpToDate}}
output:
  status: {url: "http://iris.example.com", observedGeneration: null, modelStatus: {transitionStatus: UpToDate}, generation: 2, resourceTemplateGeneration: 5}
---
name: a failed load shows
operation: AggregateStatus
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop, generation: 5}
  spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: UpToDate, copies: {failedCopies: 0, totalCopies: 2}}, generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {conditions: [{type: Ready, status: "False"}], modelStatus: {transitionStatus: BlockedByFailedLoad, lastFailureInfo: {reason: ModelLoadFailed}, copies: {failedCopies: 1, totalCopies: 1}}, generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "False"}], modelStatus: {transitionStatus: BlockedByFailedLoad, lastFailureInfo: {reason: ModelLoadFailed}, copies: {failedCopies: 1, totalCopies: 3}}}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: iris, namespace: shop, generation: 5}
  spec: {predictor: {model: {modelFormat: {name: sklearn}}}}
statusItems:
- clusterName: east
  status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: UpToDate, copies: {failedCopies: 0, totalCopies: 2}}, generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {conditions: [{type: Ready, status: "Unknown"}], modelStatus: {transitionStatus: InProgress}}
