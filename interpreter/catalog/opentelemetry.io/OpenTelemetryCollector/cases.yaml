name: counts replicas
operation: InterpretReplica
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec: {replicas: 3, resources: {requests: {cpu: 250m}}, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
output:
  replica: 3
  requires: {resourceRequest: {cpu: 250m}}
---
name: a DaemonSet is not counted
operation: InterpretReplica
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec: {mode: daemonset, replicas: 1, resources: {requests: {cpu: 250m}}, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
output:
  replica: 0
  requires: null
---
name: takes its share
operation: ReviseReplica
inputReplicas: 2
strict: true
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
output:
  revised:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: traces, namespace: shop}
    spec: {replicas: 2, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
---
name: keeps what the member's autoscaler set, and its floor
operation: Retain
strict: true
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec: {replicas: 2, autoscaler: {maxReplicas: 9}, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec: {replicas: 6, autoscaler: {minReplicas: 2, maxReplicas: 8}, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
output:
  retained:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: traces, namespace: shop}
    spec: {replicas: 6, autoscaler: {minReplicas: 2, maxReplicas: 9}, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
---
name: without an autoscaler the hub sets the count
operation: Retain
strict: true
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec: {replicas: 6, autoscaler: {minReplicas: 2, maxReplicas: 8}, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
output:
  retained:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: traces, namespace: shop}
    spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
---
name: brings its account, environment and mounts
operation: InterpretDependency
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop}
  spec:
    config: {receivers: {}, exporters: {}, service: {pipelines: {}}}
    serviceAccount: collector
    envFrom: [{secretRef: {name: vendor}}]
    configmaps: [{name: rules, mountpath: /rules}]
    volumes: [{name: queue, persistentVolumeClaim: {claimName: unused}}, {name: tls, secret: {secretName: tls}}]
    volumeClaimTemplates: [{metadata: {name: queue}}]
    targetAllocator: {mtls: {tls: {clientCertificate: {keySecret: {name: client}}}}}
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: shop, name: collector}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: vendor}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: tls}
  - {apiVersion: v1, kind: Secret, namespace: shop, name: client}
  - {apiVersion: v1, kind: ConfigMap, namespace: shop, name: rules}
---
name: all replicas ready
operation: InterpretHealth
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
  status: {observedGeneration: 2, scale: {replicas: 3, statusReplicas: 3/3}}
output: {healthy: true}
---
name: a replica missing
operation: InterpretHealth
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
  status: {observedGeneration: 2, scale: {replicas: 3, statusReplicas: 2/3}}
output: {healthy: false}
---
name: no pods yet
operation: InterpretHealth
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
  status: {version: 0.130.0}
output: {healthy: false}
---
name: ready on every node
operation: InterpretHealth
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2}
  spec: {mode: daemonset, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
  status: {scale: {replicas: 12, statusReplicas: 12/12}}
output: {healthy: true}
---
name: ready on some nodes
operation: InterpretHealth
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2}
  spec: {mode: daemonset, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
  status: {scale: {replicas: 12, statusReplicas: 2/12}}
output: {healthy: false}
---
name: a DaemonSet that an older operator does not count
operation: InterpretHealth
observedObj:
  apiVersion: opentelemetry.io/v1alpha1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2}
  spec: {mode: daemonset, config: "", managementState: managed}
  status: {version: 0.90.0}
output: {healthy: true}
---
name: a sidecar has no pods of its own
operation: InterpretHealth
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2}
  spec: {mode: sidecar, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
  status: {version: 0.130.0}
output: {healthy: true}
---
name: reflects its scale
operation: InterpretStatus
observedObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 2, annotations: {resourcetemplate.karmada.io/generation: "5"}}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
  status: {version: 0.130.0, scale: {replicas: 3, statusReplicas: 3/3}}
output:
  status: {version: 0.130.0, scale: {replicas: 3, statusReplicas: null}, generation: 2, resourceTemplateGeneration: 5}
---
name: replicas add up
operation: AggregateStatus
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 5}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, scale: {replicas: 2}, conditions: [{type: Ready, status: "True", reason: Reconciled, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
- clusterName: west
  status: {observedGeneration: 2, scale: {replicas: 1}, conditions: [{type: Ready, status: "False", reason: ReconcileError, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
output:
  aggregatedStatus:
    status: {observedGeneration: 5, scale: {replicas: 3}, conditions: [{type: Ready, status: "False"}]}
---
name: a silent member holds back success
operation: AggregateStatus
desiredObj:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: traces, namespace: shop, generation: 5}
  spec: {replicas: 3, config: {receivers: {}, exporters: {}, service: {pipelines: {}}}}
statusItems:
- clusterName: east
  status: {observedGeneration: 2, scale: {replicas: 2}, conditions: [{type: Ready, status: "True", reason: Reconciled, message: "", lastTransitionTime: "2026-03-01T10:00:00Z"}], generation: 2, resourceTemplateGeneration: 5}
- {clusterName: west}
output:
  aggregatedStatus:
    status: {observedGeneration: null, scale: {replicas: 2}, conditions: [{type: Ready, status: "Unknown"}]}
