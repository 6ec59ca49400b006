- case: aggregatestatus-test.yaml#0
  reason: The expected status lists each condition type twice, and the CRD keys conditions by type.
  ours: workers add up, with one condition of each type
- case: aggregatestatus-test.yaml#2
  reason: The expected status has RayClusterProvisioned both True and False, and is ready although a member is not.
  ours: one member's failure shows
- case: aggregatestatus-test.yaml#3
  reason: The expected status lists each condition type twice, and the CRD keys conditions by type.
  ours: workers add up, with one condition of each type
- case: interprethealth-test.yaml#3
  reason: KubeRay writes the condition type ReplicaFailure; RayClusterReplicaFailure is only the name of its Go constant.
  ours: a cluster that cannot create pods is unhealthy
