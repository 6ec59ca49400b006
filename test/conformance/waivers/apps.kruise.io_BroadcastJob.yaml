- case: aggregatestatus-test.yaml#1
  reason: Kruise ends a BroadcastJob with the condition Complete, and has none called Completed.
  ours: complete once every member is
- case: aggregatestatus-test.yaml#3
  reason: The case has an empty output, and a case that expects nothing cannot pass.
  ours: with no members every count is zero
