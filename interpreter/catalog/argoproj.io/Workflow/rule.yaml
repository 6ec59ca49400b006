apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: workflows.argoproj.io}
spec:
  target: {group: argoproj.io, kind: Workflow, versions: [v1alpha1]}
  replicas: {path: spec.parallelism, unlimited: true}
  # Which steps run is decided as the workflow goes, so it has placement but no request.
  placement: [spec]
  health: {idle: spec.suspend, cel: "status.phase in ['Pending', 'Running', 'Succeeded']"}
  # There is no status subresource: an update without the status would start the workflow again.
  retain: [{path: status}, {path: spec.suspend, unlessSet: true}, {path: spec.shutdown, unlessSet: true}]
  dependencies:
  - {volumes: "spec.volumes[*]"}
  - {kind: Secret, names: ["spec.imagePullSecrets[*].name", "spec.templates[*].http.headers[*].valueFrom.secretKeyRef.name"]}
  - {each: spec, kind: ServiceAccount, names: [serviceAccountName, executor.serviceAccountName, artifactGC.serviceAccountName,
      "templates[*].serviceAccountName", "templates[*].executor.serviceAccountName", templateDefaults.serviceAccountName,
      "templates[*].outputs.artifacts[*].artifactGC.serviceAccountName"]}
  - each: spec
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
  - {volumes: "spec.templates[*].volumes[*]"}
  - {volumes: "spec.templateDefaults.volumes[*]"}
  - {containers: "spec.templates[*].container"}
  - {containers: "spec.templates[*].script"}
  - {containers: "spec.templates[*].containerSet.containers[*]"}
  - {containers: "spec.templates[*].initContainers[*]"}
  - {containers: "spec.templates[*].sidecars[*]"}
  - {containers: "spec.templateDefaults.container"}
  - {containers: "spec.templateDefaults.script"}
  - {containers: "spec.templateDefaults.containerSet.containers[*]"}
  - {containers: "spec.templateDefaults.initContainers[*]"}
  - {containers: "spec.templateDefaults.sidecars[*]"}
  - {containers: "spec.executorPlugins[*].spec.sidecar.container"}
  - each: spec.workflowTemplateRef
    when: &namespaced "!item.clusterScope"
    apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    names: [name]
  - {each: "spec.templates[*].steps[*][*].templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.templates[*].steps[*][*].hooks.*.templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.templates[*].dag.tasks[*].templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.templates[*].dag.tasks[*].hooks.*.templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - {each: "spec.hooks.*.templateRef", when: *namespaced, apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, names: [name]}
  - each: spec.templates[*].inputs.artifacts[*]
    kind: Secret
    names: &credentials [s3.accessKeySecret.name, s3.secretKeySecret.name, s3.sessionTokenSecret.name, s3.caSecret.name,
      s3.encryptionOptions.serverSideCustomerKeySecret.name, gcs.serviceAccountKeySecret.name, azure.accountKeySecret.name,
      oss.accessKeySecret.name, oss.secretKeySecret.name, artifactory.usernameSecret.name, artifactory.passwordSecret.name,
      git.usernameSecret.name, git.passwordSecret.name, git.sshPrivateKeySecret.name, hdfs.krbCCacheSecret.name, hdfs.krbKeytabSecret.name,
      http.auth.basicAuth.usernameSecret.name, http.auth.basicAuth.passwordSecret.name,
      http.auth.clientCert.clientCertSecret.name, http.auth.clientCert.clientKeySecret.name,
      http.auth.oauth2.clientIDSecret.name, http.auth.oauth2.clientSecretSecret.name, http.auth.oauth2.tokenURLSecret.name]
  - {each: "spec.templates[*].outputs.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.templates[*].steps[*][*].arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.templates[*].dag.tasks[*].arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.templates[*].archiveLocation", kind: Secret, names: *credentials}
  - {each: "spec.templates[*].data.source.artifactPaths", kind: Secret, names: *credentials}
  - {each: "spec.templates[*].resource.manifestFrom.artifact", kind: Secret, names: *credentials}
  - {each: "spec.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.hooks.*.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.templates[*].steps[*][*].hooks.*.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.templates[*].dag.tasks[*].hooks.*.arguments.artifacts[*]", kind: Secret, names: *credentials}
  - {each: "spec.templateDefaults.archiveLocation", kind: Secret, names: *credentials}
