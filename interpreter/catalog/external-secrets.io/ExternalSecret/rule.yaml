apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: externalsecrets.external-secrets.io}
spec:
  target: {group: external-secrets.io, kind: ExternalSecret, versions: [v1]}
  health: {require: [Ready]}
  dependencies: # Not the target Secret: a copy from the hub would overwrite what each member fetches.
  - {refs: spec.secretStoreRef, <<: &store {apiVersion: external-secrets.io/v1, kind: SecretStore}}
  - {refs: "spec.data[*].sourceRef.storeRef", <<: *store}
  - {refs: "spec.dataFrom[*].sourceRef.storeRef", <<: *store}
  - {each: "spec.dataFrom[*].sourceRef.generatorRef", when: "item.kind != 'ClusterGenerator'", apiVersion: generators.external-secrets.io/v1alpha1, refs: .}
  - {kind: ConfigMap, names: ["spec.target.template.templateFrom[*].configMap.name"]}
  - {kind: Secret, names: ["spec.target.template.templateFrom[*].secret.name"]}
  status:
    min: [refreshTime]
    last: [binding]
    conditions: {any: [Deleted]}
