- case: interpretdependency-test.yaml#0
  reason: A SidecarSet is cluster-scoped, so it has no namespace for these objects to be in, and Karmada never asks for its dependencies.
  ours: a cluster-scoped object has no dependencies
- case: interpretdependency-test.yaml#1
  reason: A SidecarSet is cluster-scoped, so it has no namespace for these objects to be in, and Karmada never asks for its dependencies.
  ours: a cluster-scoped object has no dependencies
