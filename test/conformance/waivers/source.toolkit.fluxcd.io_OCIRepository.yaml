- case: aggregatestatus-test.yaml#4
  reason: Conditions are keyed by type, and this answer lists Ready twice.
  ours: members that are ready for different reasons give one Ready condition
- case: interprethealth-test.yaml#3
  reason: Flux says that an object is ready by the Ready condition's status, and its reason only explains that.
  ours: ready is healthy, whatever the reason
- case: retention-test.yaml#0
  reason: The member's suspend overrides the value that the hub sets, so the hub could never resume the object.
  ours: the hub can resume it
- case: retention-test.yaml#2
  reason: The member's suspend overrides the value that the hub sets, so the hub could never resume the object.
  ours: the hub can resume it
