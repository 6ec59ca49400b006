apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: cronworkflows.argoproj.io}
spec:
  target: {group: argoproj.io, kind: CronWorkflow, versions: [v1alpha1]}
  # One replica, so that a Divided policy fires the schedule in one cluster.
  replicas: 1
  placement: [spec.workflowSpec]
  health:
    # The controller writes no status before the first run, which may be weeks away.
    idle: spec.suspend || size(status) == 0
    forbid: [SpecError, SubmissionError]
  # There is no status subresource: an update without the status would forget the active runs.
  retain: [{path: status}, {path: spec.suspend, unlessSet: true}]
  dependencies:
  - {volumes: "spec.workflowSpec.volumes[*]"}
  - {kind: Secret, names: ["spec.workflowSpec.imagePullSecrets[*].name", "spec.workflowSpec.templates[*].http.headers[*].valueFrom.secretKeyRef.name"]}
  - {each: spec.workflowSpec, kind: ServiceAccount, names: [serviceAccountName, executor.serviceAccountName, artifactGC.serviceAccountName,
      "templates[*].serviceAccountName", "templates[*].executor.serviceAccountName", templateDefaults.serviceAccountName,
      "templates[*].outputs.artifacts[*].artifactGC.serviceAccountName"]}
  - each: spec.workflowSpec
    kind: ConfigMap
    names:
    - artifactRepositoryRef.configMap
    - arguments.parameters[*].valueFrom.configMapKeyRef.name
    - synchronization.semaphores[*].configMapKeyRef.name
    - templates[*].synchronization.semaphores[*].configMapKeyRef.name
    - templates[*].inputs.parameters[*].valueFrom.configMapKeyRef.name
    - templates[*].steps[*][*].arguments.parameters[*].valueFrom.configMapKeyRef.name
    - templates[*].dag.tasks[*].arguments.parameters[*].valueFrom.configMapKeyRef.name
    - hooks.*.arguments.parameters[*].valueFrom.configMapKeyRef.name
    - templates[*].steps[*][*].hooks.*.arguments.parameters[*].valueFrom.configMapKeyRef.name
    - templates[*].dag.tasks[*].hooks.*.arguments.parameters[*].valueFrom.configMapKeyRef.name
    - templates[*].inputs.artifacts[*].hdfs.krbConfigConfigMap.name
    - templates[*].outputs.artifacts[*].hdfs.krbConfigConfigMap.name
  - {volumes: "spec.workflowSpec.templates[*].volumes[*]"}
  - {volumes: "spec.workflowSpec.templateDefaults.volumes[*]"}
  - {containers: "spec.workflowSpec.templates[*].container"}
  - {containers: "spec.workflowSpec.templates[*].script"}
  - {containers: "spec.workflowSpec.templates[*].containerSet.containers[*]"}
  - {containers: "spec.workflowSpec.templates[*].initContainers[*]"}
  - {containers: "spec.workflowSpec.templates[*].sidecars[*]"}
  - {containers: "spec.workflowSpec.templateDefaults.container"}
  - {containers: "spec.workflowSpec.templateDefaults.script"}
  - {containers: "spec.workflowSpec.templateDefaults.containerSet.containers[*]"}
  - {containers: "spec.workflowSpec.templateDefaults.initContainers[*]"}
  - {containers: "spec.workflowSpec.templateDefaults.sidecars[*]"}
  - {containers: "spec.workflowSpec.executorPlugins[*].spec.sidecar.container"}
  - each: spec.workflowSpec.workflowTemplateRef
    when: &namespaced "!item.clusterScope"
    apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    names: [name]
  - {each: "spec.workflowSpec.templates[*].steps[*][*].templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.workflowSpec.templates[*].steps[*][*].hooks.*.templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.workflowSpec.templates[*].dag.tasks[*].templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.workflowSpec.templates[*].dag.tasks[*].hooks.*.templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.workflowSpec.hooks.*.templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - each: spec.workflowSpec.templates[*].inputs.artifacts[*]
    kind: Secret
    names: &credentials [s3.accessKeySecret.name, s3.secretKeySecret.name, s3.sessionTokenSecret.name, s3.caSecret.name,
      s3.encryptionOptions.serverSideCustomerKeySecret.name, gcs.serviceAccountKeySecret.name, azure.accountKeySecret.name,
      oss.accessKeySecret.name, oss.secretKeySecret.name, artifactory.usernameSecret.name, artifactory.passwordSecret.name,
      git.usernameSecret.name, git.passwordSecret.name, git.sshPrivateKeySecret.name, hdfs.krbCCacheSecret.name, hdfs.krbKeytabSecret.name,
      http.auth.basicAuth.usernameSecret.name, http.auth.basicAuth.passwordSecret.name,
      http.auth.clientCert.clientCertSecret.name, http.auth.clientCert.clientKeySecret.name,
      http.auth.oauth2.clientIDSecret.name, http.auth.oauth2.clientSecretSecret.name, http.auth.oauth2.tokenURLSecret.name]
  - {each: "spec.workflowSpec.templates[*].outputs.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templates[*].steps[*][*].arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templates[*].dag.tasks[*].arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templates[*].archiveLocation", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templates[*].data.source.artifactPaths", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templates[*].resource.manifestFrom.artifact", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.hooks.*.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templates[*].steps[*][*].hooks.*.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templates[*].dag.tasks[*].hooks.*.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.workflowSpec.templateDefaults.archiveLocation", kind: Secret, names: *credentials}
