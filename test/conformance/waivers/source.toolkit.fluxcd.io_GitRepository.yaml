- case: aggregatestatus-test.yaml#4
  reason: Conditions are keyed by type, and this answer lists Ready twice.
  ours: one member that is not ready decides the one Ready condition
- case: interprethealth-test.yaml#1
  reason: Flux says that an object is ready by the Ready condition's status, and its reason only explains that.
  ours: ready is healthy, whatever the reason
- case: interpretstatus-test.yaml#6
  reason: The fixture's annotation is a number, and an API server stores only strings there.
  ours: the revision and the observed generation are reflected
