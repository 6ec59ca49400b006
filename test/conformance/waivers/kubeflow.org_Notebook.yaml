- case: aggregatestatus-test.yaml#2
  reason: No member reports a condition, so the expected Ready is made up; the controller copies its pod's conditions, and those are merged.
  ours: ready on every member is ready
- case: aggregatestatus-test.yaml#3
  reason: 'The expected Failed condition is made up: a Notebook has only its pod''s conditions, and a pod has no such type.'
  ours: the worst container state and the conditions come from the members
- case: aggregatestatus-test.yaml#4
  reason: 'The expected Failed condition is made up: a Notebook has only its pod''s conditions, and a pod has no such type.'
  ours: the worst container state and the conditions come from the members
- case: aggregatestatus-test.yaml#5
  reason: No member reports a condition, so the expected Ready is made up; the controller copies its pod's conditions, and those are merged.
  ours: ready on every member is ready
