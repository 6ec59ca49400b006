- case: aggregatestatus-test.yaml#1
  reason: Every member reports Created=True, as the operator does for any job, and the expected status drops it.
  ours: the job succeeds once every member has
- case: aggregatestatus-test.yaml#2
  reason: Every member reports Created=True, as the operator does for any job, and the expected status drops it.
  ours: the job succeeds once every member has
- case: aggregatestatus-test.yaml#4
  reason: Every member reports Created=True, as the operator does for any job, and the expected status drops it.
  ours: the job succeeds once every member has
- case: interpretcomponent-test.yaml#2
  reason: The CRD makes replicas an integer, so an API server refuses the string in this fixture.
  ours: a count that is a string is refused
- case: interpretcomponent-test.yaml#3
  reason: The CRD makes replicas an integer, so an API server refuses the string in this fixture.
  ours: a count that is a string is refused
