{{/* The kinds that the agent can size for a claim: the native ones and those of the catalog. It only reads them. */}}
{{- define "dragoman.workloadRules" -}}
- {apiGroups: [apps], resources: [deployments, statefulsets], verbs: [get, list, watch]}
- {apiGroups: [batch], resources: [jobs], verbs: [get, list, watch]}
- {apiGroups: [apps.kruise.io], resources: [advancedcronjobs, broadcastjobs, clonesets, statefulsets, uniteddeployments], verbs: [get, list, watch]}
- {apiGroups: [argoproj.io], resources: [cronworkflows, rollouts, workflows], verbs: [get, list, watch]}
- {apiGroups: [batch.volcano.sh], resources: [jobs], verbs: [get, list, watch]}
- {apiGroups: [flink.apache.org], resources: [flinkdeployments], verbs: [get, list, watch]}
- {apiGroups: [game.kruise.io], resources: [gameserversets], verbs: [get, list, watch]}
- {apiGroups: [jobset.x-k8s.io], resources: [jobsets], verbs: [get, list, watch]}
- {apiGroups: [kafka.strimzi.io], resources: [kafkaconnects, kafkas], verbs: [get, list, watch]}
- {apiGroups: [keda.sh], resources: [scaledjobs], verbs: [get, list, watch]}
- {apiGroups: [kubeflow.org], resources: [jaxjobs, mpijobs, notebooks, paddlejobs, pytorchjobs, tfjobs, xgboostjobs], verbs: [get, list, watch]}
- {apiGroups: [kubevirt.io], resources: [virtualmachines], verbs: [get, list, watch]}
- {apiGroups: [leaderworkerset.x-k8s.io], resources: [leaderworkersets], verbs: [get, list, watch]}
- {apiGroups: [monitoring.coreos.com], resources: [alertmanagers, prometheuses], verbs: [get, list, watch]}
- {apiGroups: [opentelemetry.io], resources: [opentelemetrycollectors], verbs: [get, list, watch]}
- {apiGroups: [postgresql.cnpg.io], resources: [clusters], verbs: [get, list, watch]}
- {apiGroups: [rabbitmq.com], resources: [rabbitmqclusters], verbs: [get, list, watch]}
- {apiGroups: [ray.io], resources: [rayclusters, rayjobs, rayservices], verbs: [get, list, watch]}
- {apiGroups: [serving.knative.dev], resources: [services], verbs: [get, list, watch]}
- {apiGroups: [serving.kserve.io], resources: [inferenceservices], verbs: [get, list, watch]}
- {apiGroups: [sparkoperator.k8s.io], resources: [sparkapplications], verbs: [get, list, watch]}
- {apiGroups: [trainer.kubeflow.org], resources: [trainjobs], verbs: [get, list, watch]}
- {apiGroups: [workload.example.io], resources: [workloads], verbs: [get, list, watch]}
{{- end }}
