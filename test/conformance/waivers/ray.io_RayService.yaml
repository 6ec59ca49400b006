- case: aggregatestatus-test.yaml#0
  reason: The expected observedGeneration is the member's own counter, which says nothing about the hub's generation.
  ours: a member's observed generation is translated to the hub's
- case: aggregatestatus-test.yaml#1
  reason: The expected status lists Ready twice, and the CRD keys conditions by type.
  ours: endpoints add up, with one condition of each type
- case: aggregatestatus-test.yaml#2
  reason: The expected observedGeneration is the member's own counter, which says nothing about the hub's generation.
  ours: a member's observed generation is translated to the hub's
- case: revisereplica-test.yaml#4
  reason: With no worker group the service runs one pod, so leaving it unchanged would report five pods that do not exist.
  ours: a head alone cannot become five pods
