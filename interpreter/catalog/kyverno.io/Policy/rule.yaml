apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: policies.kyverno.io}
spec:
  target: {group: kyverno.io, kind: Policy, versions: [v1, v2beta1]}
  health:
    # Older Kyverno reports the flag, newer the condition.
    cel: >-
      status.conditions.exists(c, c.type == 'Ready') ?
      status.conditions.exists(c, c.type == 'Ready' && c.status == 'True') : status.ready
  status:
    all: [ready]
    # Every member counts the same rules, so the counts do not add up.
    last: [rulecount, autogen, validatingadmissionpolicy]
    conditions: {}
  dependencies:
  - kind: ConfigMap
    each: spec.rules[*].context[*].configMap
    # Kyverno looks in "default" unless told otherwise, and fills in variables per request.
    when: &fixed "(item.namespace == '' ? 'default' : item.namespace) == metadata.namespace && !item.name.contains('{{')"
    names: [name]
  - {kind: ConfigMap, each: "spec.rules[*].validate.foreach[*].context[*].configMap", when: *fixed, names: [name]}
  - {kind: ConfigMap, each: "spec.rules[*].mutate.foreach[*].context[*].configMap", when: *fixed, names: [name]}
  - {kind: ConfigMap, each: "spec.rules[*].mutate.targets[*].context[*].configMap", when: *fixed, names: [name]}
  - {kind: ConfigMap, each: "spec.rules[*].generate.foreach[*].context[*].configMap", when: *fixed, names: [name]}
  - {kind: Secret, each: "spec.rules[*].verifyImages[*].attestors[*].entries[*].keys.secret", when: *fixed, names: [name]}
  - {kind: Secret, each: "spec.rules[*].verifyImages[*].attestations[*].attestors[*].entries[*].keys.secret", when: *fixed, names: [name]}
  - {kind: Secret, each: "spec.rules[*].validate.manifests.attestors[*].entries[*].keys.secret", when: *fixed, names: [name]}
