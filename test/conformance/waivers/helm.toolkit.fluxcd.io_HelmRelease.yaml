- case: interprethealth-test.yaml#1
  reason: Flux says that an object is ready by the Ready condition's status, and its reason only explains that.
  ours: ready is healthy, whatever the reason
