apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: issuers.cert-manager.io}
spec:
  target: {group: cert-manager.io, kind: Issuer, versions: [v1]}
  health:
    require: [Ready]
    cel: status.conditions.all(c, c.type != 'Ready' || !has(c.observedGeneration) || c.observedGeneration >= metadata.generation)
  dependencies:
  # cert-manager makes the account's key unless it is told not to.
  - {when: spec.acme.disableAccountKeyGeneration, kind: Secret, names: [spec.acme.privateKeySecretRef.name]}
  - {kind: Secret, names: [spec.ca.secretName, spec.acme.externalAccountBinding.keySecretRef.name]}
  - each: spec.acme.solvers[*].dns01
    kind: Secret
    names: [acmeDNS.accountSecretRef.name, akamai.accessTokenSecretRef.name, akamai.clientSecretSecretRef.name, akamai.clientTokenSecretRef.name,
      azureDNS.clientSecretSecretRef.name, cloudDNS.serviceAccountSecretRef.name, cloudflare.apiKeySecretRef.name, cloudflare.apiTokenSecretRef.name,
      digitalocean.tokenSecretRef.name, rfc2136.tsigSecretSecretRef.name, route53.accessKeyIDSecretRef.name, route53.secretAccessKeySecretRef.name]
  - {podSpec: "spec.acme.solvers[*].http01.*.podTemplate.spec"}
  - each: spec.vault
    kind: Secret
    names: [auth.tokenSecretRef.name, auth.appRole.secretRef.name, auth.kubernetes.secretRef.name, auth.clientCertificate.secretName,
      caBundleSecretRef.name, clientCertSecretRef.name, clientKeySecretRef.name]
  - {each: spec.venafi, kind: Secret, names: [cloud.apiTokenSecretRef.name, ngts.credentialsRef.name, tpp.credentialsRef.name, tpp.caBundleSecretRef.name]}
  - each: spec
    kind: ServiceAccount
    names: [vault.auth.kubernetes.serviceAccountRef.name, vault.auth.aws.serviceAccountRef.name, "acme.solvers[*].dns01.route53.auth.kubernetes.serviceAccountRef.name"]
  status:
    last: [acme]
    conditions: {}
