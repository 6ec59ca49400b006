image: {repository: registry.example/dragoman, tag: "1.0"}
imagePullSecrets: [{name: registry}]
replicas: 3
hub: {kubeconfigSecret: hub, namespace: elsewhere}
advertiseURL: https://192.0.2.1:8443
service: {type: LoadBalancer, port: 8443, annotations: {example.io/internal: "true"}}
extendNative: [Deployment, Job]
rules:
- apiVersion: dragoman.io/v1alpha1
  kind: InterpreterRule
  metadata: {name: widget}
  spec: {target: {group: example.io, kind: Widget, versions: [v1]}, replicas: spec.size}
installCRDs: false
extraArgs: [--v=2]
registration: {name: ours, formerNames: [old], labels: {team: platform}, annotations: {note: "a=b, c"}}
admissionHooks: ["rules.objectSelector=a in (b, c)"]
certificates: {issuerRef: {kind: ClusterIssuer, name: internal}, extraNames: [dragoman.example]}
rbac: {extraRules: [{apiGroups: [example.io], resources: [widgets], verbs: [list, watch]}]}
networkPolicy:
  callers: [{ipBlock: {cidr: 192.0.2.0/24}}]
  scrapers: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}}]
podDisruptionBudget: {maxUnavailable: 34%}
podLabels: {team: platform}
podAnnotations: {example.io/scrape: "true"}
priorityClassName: system-cluster-critical
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: platform, operator: Exists}]
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: Exists}]}]
