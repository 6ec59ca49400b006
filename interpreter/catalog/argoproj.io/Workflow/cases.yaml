name: parallelism is the count
operation: InterpretReplica
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {parallelism: 4, entrypoint: main, templates: [{name: main, container: {image: app}}], nodeSelector: {pool: ci}}
output: {replica: 4, requires: {nodeClaim: {nodeSelector: {pool: ci}}}}
---
name: unlimited parallelism counts as 1
operation: InterpretReplica
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}
output: {replica: 1, requires: {}}
---
name: parallelism is revised
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {parallelism: 4, entrypoint: main, templates: [{name: main, container: {image: app}}]}
inputReplicas: 2
output:
  revised:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: demo, namespace: ml}
    spec: {parallelism: 2, entrypoint: main, templates: [{name: main, container: {image: app}}]}
---
name: unlimited parallelism stays unlimited
operation: ReviseReplica
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}
inputReplicas: 1
output:
  revised:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: demo, namespace: ml}
    spec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}
---
name: steps, artifacts and namespaced templates bring their references
operation: InterpretDependency
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec:
    entrypoint: main
    serviceAccountName: runner
    imagePullSecrets: [{name: pull}]
    artifactRepositoryRef: {configMap: repositories}
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
    templates:
    - name: main
      steps:
      - [{name: ours, templateRef: {name: shared, template: build}}, {name: theirs, templateRef: {name: global, template: scan, clusterScope: true}}]
    - name: fetch
      inputs: {artifacts: [{name: code, path: /src, git: {repo: code, sshPrivateKeySecret: {name: git, key: key}}}]}
      outputs: {artifacts: [{name: out, path: /out, s3: {key: out, accessKeySecret: {name: s3, key: id}}}]}
      script: {image: app, source: make, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: api, key: token}}}]}
output:
  dependencies:
  - {apiVersion: v1, kind: ServiceAccount, namespace: ml, name: runner}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: pull}
  - {apiVersion: v1, kind: ConfigMap, namespace: ml, name: repositories}
  - {apiVersion: v1, kind: PersistentVolumeClaim, namespace: ml, name: data}
  - {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, namespace: ml, name: shared}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: git}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: s3}
  - {apiVersion: v1, kind: Secret, namespace: ml, name: api}
---
name: a workflow made from a template depends on it
operation: InterpretDependency
observedObj: {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: demo, namespace: ml}, spec: {workflowTemplateRef: {name: nightly}}}
output: {dependencies: [{apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, namespace: ml, name: nightly}]}
---
name: a running workflow is healthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}
  status: {phase: Running}
output: {healthy: true}
---
name: a failed workflow is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}
  status: {phase: Failed}
output: {healthy: false}
---
name: a workflow with no phase is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}
  status: {}
output: {healthy: false}
---
name: a suspended workflow is healthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {suspend: true, entrypoint: main, templates: [{name: main, container: {image: app}}]}
output: {healthy: true}
---
name: the member's status, pause and shutdown stay
operation: Retain
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {suspend: true, shutdown: Stop, entrypoint: main, templates: [{name: main, container: {image: app}}]}
  status: {phase: Running, progress: 1/3}
output:
  retained:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: demo, namespace: ml}
    spec: {suspend: true, shutdown: Stop, entrypoint: main, templates: [{name: main, container: {image: app}}]}
    status: {phase: Running, progress: 1/3}
---
name: the hub can resume a workflow
operation: Retain
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {suspend: false, entrypoint: main, templates: [{name: main, container: {image: app}}]}
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: demo, namespace: ml}
  spec: {suspend: true, entrypoint: main, templates: [{name: main, container: {image: app}}]}
output:
  retained:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: demo, namespace: ml}
    spec: {suspend: false, entrypoint: main, templates: [{name: main, container: {image: app}}]}
---
name: template defaults and hooks have dependencies too
operation: InterpretDependency
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: build, namespace: ci}
  spec:
    templateDefaults:
      sidecars: [{name: proxy, envFrom: [{secretRef: {name: proxy}}]}]
      initContainers: [{name: fetch, envFrom: [{secretRef: {name: fetch}}]}]
      archiveLocation: {s3: {accessKeySecret: {name: logs}}}
    hooks: {exit: {arguments: {parameters: [{name: to, valueFrom: {configMapKeyRef: {name: notify}}}]}}}
    templates:
    - dag: {tasks: [{name: a, hooks: {exit: {arguments: {artifacts: [{name: r, git: {passwordSecret: {name: git}}}]}}}}]}
output:
  dependencies:
  - {apiVersion: v1, kind: ConfigMap, namespace: ci, name: notify}
  - {apiVersion: v1, kind: Secret, namespace: ci, name: fetch}
  - {apiVersion: v1, kind: Secret, namespace: ci, name: git}
  - {apiVersion: v1, kind: Secret, namespace: ci, name: logs}
  - {apiVersion: v1, kind: Secret, namespace: ci, name: proxy}
