name: counts replicas and sizes the pod
operation: InterpretReplica
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}}}
output:
  replica: 4
  requires: {resourceRequest: {cpu: 500m}}
---
name: counts replicas when the template is in another workload
operation: InterpretReplica
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web-pods}}
output:
  replica: 4
  requires: {}
---
name: steps survive revision
operation: ReviseReplica
inputReplicas: 1
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, strategy: {canary: {steps: [{setWeight: 20}, {pause: {}}, {setCanaryScale: {replicas: 1}}]}}}
output:
  revised:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop}
    spec: {replicas: 1, strategy: {canary: {steps: [{setWeight: 20}, {pause: {}}, {setCanaryScale: {replicas: 1}}]}}}
---
name: a member's pause and restart survive an edit on the hub
operation: Retain
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 5}
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 4, paused: true, restartAt: "2026-03-01T10:00:00Z"}
output:
  retained:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop}
    spec: {replicas: 5, paused: true, restartAt: "2026-03-01T10:00:00Z"}
---
name: the hub resumes with an explicit false
operation: Retain
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {paused: false}
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {paused: true}
output:
  retained:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop}
    spec: {paused: false}
---
name: the label keeps a member's count
operation: Retain
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
  spec: {replicas: 2}
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 7}
output:
  retained:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: shop, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
    spec: {replicas: 7}
---
name: a canary brings its workload, routes and namespaced analyses
operation: InterpretDependency
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web-pods}
    strategy:
      canary:
        stableService: web
        canaryService: web-next
        trafficRouting: {nginx: {stableIngress: front}}
        analysis: {templates: [{templateName: errors}, {templateName: global, clusterScope: true}]}
        steps: [{pause: {}}, {analysis: {templates: [{templateName: latency}]}}]
output:
  dependencies:
  - {apiVersion: apps/v1, kind: Deployment, namespace: shop, name: web-pods}
  - {apiVersion: v1, kind: Service, namespace: shop, name: web}
  - {apiVersion: v1, kind: Service, namespace: shop, name: web-next}
  - {apiVersion: networking.k8s.io/v1, kind: Ingress, namespace: shop, name: front}
  - {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, namespace: shop, name: errors}
  - {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, namespace: shop, name: latency}
---
name: blue-green brings its Services and its pods' references
operation: InterpretDependency
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    template: {spec: {containers: [{name: app, envFrom: [{secretRef: {name: keys}}]}]}}
    strategy: {blueGreen: {activeService: live, previewService: preview, prePromotionAnalysis: {templates: [{templateName: smoke}]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: Secret, namespace: shop, name: keys}
  - {apiVersion: v1, kind: Service, namespace: shop, name: live}
  - {apiVersion: v1, kind: Service, namespace: shop, name: preview}
  - {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, namespace: shop, name: smoke}
---
name: healthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4}
  status: {observedGeneration: "2", phase: Healthy, availableReplicas: 4}
output: {healthy: true}
---
name: waiting at a pause step is healthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4}
  status: {observedGeneration: "2", phase: Paused, availableReplicas: 4, updatedReplicas: 1}
output: {healthy: true}
---
name: a canary at full strength is healthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4}
  status: {observedGeneration: "2", phase: Progressing, availableReplicas: 4, updatedReplicas: 1}
output: {healthy: true}
---
name: progressing without its replicas is not
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4}
  status: {observedGeneration: "2", phase: Progressing, availableReplicas: 1}
output: {healthy: false}
---
name: degraded is not
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4}
  status: {observedGeneration: "2", phase: Degraded, availableReplicas: 4}
output: {healthy: false}
---
name: an old generation, written as a string, is not
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 2}
  spec: {replicas: 4}
  status: {observedGeneration: "1", phase: Healthy, availableReplicas: 4}
output: {healthy: false}
---
name: reflects progress
operation: InterpretStatus
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {replicas: 4}
  status: {observedGeneration: "2", phase: Healthy, replicas: 4, collisionCount: 1}
output:
  status: {observedGeneration: "2", phase: Healthy, replicas: 4, collisionCount: null, generation: 2, resourceTemplateGeneration: 5}
---
name: the member that is furthest behind speaks
operation: AggregateStatus
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 5}
  spec: {replicas: 4}
statusItems:
- clusterName: east
  status: {observedGeneration: "2", phase: Healthy, replicas: 3, availableReplicas: 3, currentStepIndex: 3, conditions: [{type: Paused, status: "False", reason: Paused, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", lastUpdateTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: "2", phase: Paused, message: CanaryPauseStep, replicas: 1, availableReplicas: 1, currentStepIndex: 1, conditions: [{type: Paused, status: "True", reason: Paused, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", lastUpdateTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: "5", phase: Paused, message: CanaryPauseStep, replicas: 4, availableReplicas: 4, currentStepIndex: 1, conditions: [{type: Paused, status: "True"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 5}
  spec: {replicas: 4}
statusItems:
- clusterName: east
  status: {observedGeneration: "2", phase: Healthy, replicas: 3, availableReplicas: 3, currentStepIndex: 3, conditions: [{type: Paused, status: "False", reason: Paused, message: "", lastTransitionTime: "2026-03-01T10:00:00Z", lastUpdateTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: "0", phase: Progressing, replicas: 3}
---
name: observedGeneration is a string even with no members
operation: AggregateStatus
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop, generation: 5}
  spec: {replicas: 4}
output:
  aggregatedStatus:
    status: {observedGeneration: "5", replicas: 0, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 0, HPAReplicas: 0}
