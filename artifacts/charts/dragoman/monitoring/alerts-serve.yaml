- alert: DragomanInterpreterErrors
  expr: >-
    sum by (group, kind, operation) (rate(dragoman_interpreter_requests_total{$selector, outcome!="success"}[5m]))
    / sum by (group, kind, operation) (rate(dragoman_interpreter_requests_total{$selector}[5m])) > 0.05
  for: 15m
  labels: {severity: warning}
  annotations:
    summary: Dragoman keeps failing Karmada's calls.
    description: Over 5% of {{ $labels.operation }} calls for {{ $labels.kind }} fail, and those objects are stalled. The log names them, and their Events give the cause.
# A series is born at 1, which increase does not see: hence the second half.
- alert: DragomanInterpreterPanicked
  expr: >-
    sum by (group, kind) (
      increase(dragoman_interpreter_requests_total{$selector, outcome="panic"}[15m]) > 0
      or (dragoman_interpreter_requests_total{$selector, outcome="panic"} unless dragoman_interpreter_requests_total{$selector, outcome="panic"} offset 15m)
    )
  labels: {severity: warning}
  annotations:
    summary: An interpreter panicked.
    description: A call for {{ $labels.kind }} hit a bug in Dragoman, and Karmada got an error. The log has the stack.
- alert: DragomanInterpreterSlow
  expr: histogram_quantile(0.99, sum by (group, kind, le) (rate(dragoman_interpreter_request_duration_seconds_bucket{$selector}[5m]))) > 1
  for: 15m
  labels: {severity: warning}
  annotations:
    summary: Dragoman answers Karmada slowly.
    description: One call in a hundred for {{ $labels.kind }} takes over a second, which holds up other objects too. Check the pods' CPU and the rule's CEL.
- alert: DragomanRuleInvalid
  expr: max(dragoman_live_rules{$selector, state="invalid"}) > 0
  for: 5m
  labels: {severity: warning}
  annotations:
    summary: An InterpreterRule on the hub is invalid.
    description: Every call for its kind fails until it is fixed or deleted. Run kubectl get interpreterrules on the hub.
