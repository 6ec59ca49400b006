apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: clusterissuers.cert-manager.io}
spec:
  target: {group: cert-manager.io, kind: ClusterIssuer, versions: [v1]}
  # Karmada never asks a cluster-scoped object for dependencies, so its Secrets need a policy of their own.
  health:
    require: [Ready]
    cel: status.conditions.all(c, c.type != 'Ready' || !has(c.observedGeneration) || c.observedGeneration >= metadata.generation)
  status:
    last: [acme]
    conditions: {}
