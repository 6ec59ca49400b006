- case: interpretcomponent-test.yaml#2
  reason: The CRD makes replicas an integer, so an API server refuses the string in this fixture.
  ours: a count that is a string is refused
- case: interpretcomponent-test.yaml#3
  reason: The CRD makes replicas an integer, so an API server refuses the string in this fixture.
  ours: a count that is a string is refused
