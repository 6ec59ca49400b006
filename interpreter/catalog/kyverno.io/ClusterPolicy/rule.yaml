apiVersion: dragoman.io/v1alpha1
kind: InterpreterRule
metadata: {name: clusterpolicies.kyverno.io}
spec:
  target: {group: kyverno.io, kind: ClusterPolicy, versions: [v1, v2beta1]}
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
