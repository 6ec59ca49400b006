- case: aggregatestatus-test.yaml#1
  reason: KubeRay never writes a RayJob's observedGeneration, and a member's own counter would say nothing about the hub's generation.
  ours: one member's status is copied, but not its generation
