- case: aggregatestatus-test.yaml#1
  reason: The expected status is both Running and Failed, but the operator turns Running off when a job fails.
  ours: one failure ends the job, and is counted once
- case: aggregatestatus-test.yaml#2
  reason: The expected status is both Succeeded and Failed, which no MPIJob can be.
  ours: one failure ends the job, and is counted once
- case: aggregatestatus-test.yaml#3
  reason: The expected status is Succeeded while one member is still running.
  ours: the job runs while one member does
- case: interpretcomponent-test.yaml#3
  reason: The CRD makes replicas an integer, so an API server refuses the string in this fixture.
  ours: a count that is a string is refused
- case: interpretcomponent-test.yaml#4
  reason: The CRD makes replicas an integer, so an API server refuses the string in this fixture.
  ours: a count that is a string is refused
- case: interpretcomponent-test.yaml#6
  reason: The operator's validation refuses a role with no containers, and the same fixture for PyTorchJob expects its roles to be listed.
  ours: each role is a component
