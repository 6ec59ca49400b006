# What this release holds. Give the hub and serve releases the same name.
#   serve: the interpreter webhook, in the cluster that hosts Karmada.
#   hub:   only the ServiceAccount and RBAC that serve uses, on the Karmada API server.
#   agent: pools, claims and their admission hooks, in a member cluster.
mode: serve

image:
  # No image is published: build artifacts/Dockerfile and name your own registry.
  repository: dragoman
  # Defaults to the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

replicas: 2

# How serve reaches the hub.
hub:
  # A Secret of yours, in this release's namespace, with a kubeconfig under the key "kubeconfig".
  kubeconfigSecret: dragoman-hub-kubeconfig
  # The namespace of the hub release. Defaults to this release's.
  namespace: ""

# The address that callers use. Defaults to this release's Service. Set it when
# pull-mode members or `karmadactl promote` call from outside the host cluster.
advertiseURL: ""

service:
  type: ClusterIP
  port: 443
  annotations: {}

# serve: native kinds whose interpretation rules may extend: Deployment, StatefulSet, Job.
extendNative: []

# InterpreterRule documents, layered over the built-in ones.
rules: []

# Install and upgrade Dragoman's CRDs at start. In hub mode, grant the right to.
installCRDs: true

# Further flags for the server.
extraArgs: []

# The webhook configurations. In hub mode, name and formerNames shape the RBAC.
registration:
  # Defaults to the release's name.
  name: ""
  # Names used before, which the server may then delete.
  formerNames: []
  labels: {}
  annotations: {}
  # Run a Job that deletes the configurations after `helm uninstall`.
  removeOnUninstall: true

# Settings for admission hooks, each as HOOK.SETTING=VALUE.
admissionHooks: []

# With neither issuerRef nor existingSecret, the replicas keep a CA of their own.
certificates:
  # A cert-manager issuer, such as {kind: ClusterIssuer, name: internal}.
  issuerRef: {}
  # A Secret of yours with tls.crt, tls.key and ca.crt.
  existingSecret: ""
  # Further DNS names for the certificate.
  extraNames: []

rbac:
  # Further rules for the ClusterRole, in hub and agent modes.
  extraRules: []

# Callers send no credentials, so this policy is all that limits who may call.
networkPolicy:
  enabled: true
  # serve: the namespace of Karmada's control plane, whose pods may call.
  karmadaNamespace: karmada-system
  # Further NetworkPolicy peers that may call. An agent with none takes calls from
  # anywhere, since no selector matches an API server outside the pod network.
  callers: []
  # Peers that may read metrics. Empty means nobody.
  scrapers: []

# podMonitor and alerts need the Prometheus operator's CRDs.
monitoring:
  podMonitor: false
  alerts: false
  # A ConfigMap for Grafana's sidecar. One release's covers all.
  dashboard: false
  # Labels by which your Prometheus picks up the PodMonitor and the alerts.
  labels: {}
  # PromQL matchers for this release's pods, if you scrape them without the PodMonitor.
  selector: ""

# Rendered when there is more than one replica.
podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

resources:
  requests: {cpu: 100m, memory: 128Mi}
  limits: {memory: 512Mi}

# Set runAsUser and runAsGroup to null where the platform assigns them.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile: {type: RuntimeDefault}

podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
