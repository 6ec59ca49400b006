- case: retention-test.yaml#0
  reason: The member's suspend overrides the value that the hub sets, so the hub could never resume the object.
  ours: the hub can resume it
- case: retention-test.yaml#1
  reason: The member's suspend overrides the value that the hub sets, so the hub could never suspend the object.
  ours: the hub can suspend it
