name: a schedule fires in one cluster
operation: InterpretReplica
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec:
    schedules: [0 3 * * *]
    workflowSpec: {parallelism: 4, entrypoint: main, templates: [{name: main, container: {image: app}}], nodeSelector: {pool: ci}}
output: {replica: 1, requires: {nodeClaim: {nodeSelector: {pool: ci}}}}
---
name: steps, artifacts and namespaced templates bring their references
operation: InterpretDependency
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec:
    schedules: [0 3 * * *]
    workflowSpec:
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
name: a schedule that has not yet fired is healthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec: {schedules: [0 3 * * *], workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
output: {healthy: true}
---
name: an active schedule is healthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec: {schedules: [0 3 * * *], workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
  status: {phase: Active, lastScheduledTime: '2026-03-01T10:01:00Z', failed: 1}
output: {healthy: true}
---
name: a schedule that cannot submit is unhealthy
operation: InterpretHealth
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec: {schedules: [0 3 * * *], workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
  status: {conditions: [{type: SubmissionError, status: 'True', message: quota}]}
output: {healthy: false}
---
name: the member's status and pause stay
operation: Retain
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec: {schedules: [0 3 * * *], workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec: {schedules: [0 3 * * *], suspend: true, workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
  status: {lastScheduledTime: '2026-03-01T10:01:00Z', active: [{kind: Workflow, name: demo-1}]}
output:
  retained:
    apiVersion: argoproj.io/v1alpha1
    kind: CronWorkflow
    metadata: {name: demo, namespace: ml}
    spec: {schedules: [0 3 * * *], suspend: true, workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
    status: {lastScheduledTime: '2026-03-01T10:01:00Z', active: [{kind: Workflow, name: demo-1}]}
---
name: the hub can resume a schedule
operation: Retain
strict: true
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec: {schedules: [0 3 * * *], suspend: false, workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
observedObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: demo, namespace: ml}
  spec: {schedules: [0 3 * * *], suspend: true, workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
output:
  retained:
    apiVersion: argoproj.io/v1alpha1
    kind: CronWorkflow
    metadata: {name: demo, namespace: ml}
    spec: {schedules: [0 3 * * *], suspend: false, workflowSpec: {entrypoint: main, templates: [{name: main, container: {image: app}}]}}
---
name: template defaults and hooks have dependencies too
operation: InterpretDependency
desiredObj:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: build, namespace: ci}
  spec:
    workflowSpec:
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
