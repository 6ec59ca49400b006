- case: aggregatestatus-test.yaml#0
  reason: A UnitedDeployment's status has no availableReplicas in its CRD, so no member reports one and the hub would drop it.
  ours: the counters that Kruise has add up
- case: aggregatestatus-test.yaml#1
  reason: A UnitedDeployment's status has no availableReplicas in its CRD, so no member reports one and the hub would drop it.
  ours: the counters that Kruise has add up
- case: interpretstatus-test.yaml#0
  reason: A UnitedDeployment's status has no availableReplicas in its CRD, so no member reports one and the hub would drop it.
  ours: the counters that Kruise has are reflected
- case: interpretstatus-test.yaml#1
  reason: A UnitedDeployment's status has no availableReplicas in its CRD, so no member reports one and the hub would drop it.
  ours: the counters that Kruise has are reflected
- case: interpretdependency-test.yaml#0
  reason: The fixture puts a pod template straight under spec.template, where the CRD allows only the template of a workload, such as cloneSetTemplate.
  ours: what the pods refer to
