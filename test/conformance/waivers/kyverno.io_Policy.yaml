- case: aggregatestatus-test.yaml#0
  reason: Kyverno counts the rules in the spec, which every member shares, so adding the counts doubles them.
  ours: rules are counted once
- case: aggregatestatus-test.yaml#1
  reason: Conditions are keyed by type, and this answer lists Ready twice.
  ours: members that are ready for different reasons give one Ready condition
- case: interprethealth-test.yaml#3
  reason: Kyverno reads a policy's readiness from the Ready condition's status, not from its reason.
  ours: ready is healthy, whatever the reason
- case: aggregatestatus-test.yaml#3
  reason: It calls the policy ready although one member has reported nothing.
  ours: not ready while a member is silent
