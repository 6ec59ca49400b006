- case: interpretcomponent-test.yaml#0
  reason: Volcano creates a task's replicas, which these fixtures leave at 0; minAvailable is only the size of the gang.
  ours: a task counts its replicas, not its gang
- case: interpretcomponent-test.yaml#1
  reason: Volcano creates a task's replicas, which these fixtures leave at 0; minAvailable is only the size of the gang.
  ours: a task counts its replicas, not its gang
- case: interpretcomponent-test.yaml#2
  reason: Volcano creates a task's replicas, which these fixtures leave at 0; minAvailable is only the size of the gang.
  ours: a task counts its replicas, not its gang
- case: interpretcomponent-test.yaml#4
  reason: Volcano creates a task's replicas, which these fixtures leave at 0; minAvailable is only the size of the gang.
  ours: a task counts its replicas, not its gang
