name: is placed whole
operation: InterpretReplica
desiredObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop}
  spec: {template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}}}
output:
  replica: 1
  requires: {resourceRequest: {cpu: 500m}}
---
name: brings its pod's references
operation: InterpretDependency
desiredObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop}
  spec: {template: {spec: {serviceAccountName: hello, containers: [{image: hello}], volumes: [{name: tls, secret: {secretName: tls}}]}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: hello}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: tls}
---
name: keeps the member's record of its creator
operation: Retain
strict: true
desiredObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, annotations: {serving.knative.dev/creator: dev}}
  spec: {template: {spec: {containers: [{image: hello}]}}}
observedObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, annotations: {serving.knative.dev/creator: karmada}}
  spec: {template: {spec: {containers: [{image: hello}]}}}
output:
  retained:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: hello, namespace: shop, annotations: {serving.knative.dev/creator: karmada}}
    spec: {template: {spec: {containers: [{image: hello}]}}}
---
name: a template has no creator
operation: Prune
observedObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, annotations: {team: web, serving.knative.dev/creator: dev, serving.knative.dev/lastModifier: dev}}
  spec: {template: {spec: {containers: [{image: hello}]}}}
output:
  pruned:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: hello, namespace: shop, annotations: {team: web}}
    spec: {template: {spec: {containers: [{image: hello}]}}}
---
name: ready
operation: InterpretHealth
observedObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, generation: 2}
  spec: {template: {spec: {containers: [{image: hello}]}}}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}
output: {healthy: true}
---
name: ready for an older spec
operation: InterpretHealth
observedObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, generation: 2}
  spec: {template: {spec: {containers: [{image: hello}]}}}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
output: {healthy: false}
---
name: a revision that failed
operation: InterpretHealth
observedObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, generation: 2}
  spec: {template: {spec: {containers: [{image: hello}]}}}
  status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: RevisionFailed}]}
output: {healthy: false}
---
name: reflects its revision
operation: InterpretStatus
observedObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {template: {spec: {containers: [{image: hello}]}}}
  status: {observedGeneration: 2, latestReadyRevisionName: hello-00002}
output:
  status: {observedGeneration: 2, latestReadyRevisionName: hello-00002, generation: 2, resourceTemplateGeneration: 5}
---
name: ready only when ready everywhere
operation: AggregateStatus
desiredObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, generation: 5}
  spec: {template: {spec: {containers: [{image: hello}]}}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, url: "http://hello.example.com", conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: RevisionFailed}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, url: "http://hello.example.com", conditions: [{type: Ready, status: "False"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: hello, namespace: shop, generation: 5}
  spec: {template: {spec: {containers: [{image: hello}]}}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, url: "http://hello.example.com", conditions: [{type: Ready, status: "True"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, conditions: [{type: Ready, status: "Unknown"}]}
