- case: retain-test.yaml#0
  reason: The member's suspend beats an explicit false on the hub, so the hub could never resume the workflow.
  ours: the hub can resume a workflow
