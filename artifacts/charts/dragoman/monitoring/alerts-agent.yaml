- alert: DragomanPoolOvercommitted
  expr: max by (pool, resource) (dragoman_pool_granted{$selector} - dragoman_pool_size{$selector}) > 0
  for: 30m
  labels: {severity: warning}
  annotations:
    summary: A capacity pool has granted more than its size.
    description: The pool {{ $labels.pool }} was shrunk below its grants of {{ $labels.resource }}, and grants nothing. Grow it, or shrink its claims.
- alert: DragomanClaimsWaiting
  expr: max by (pool) (dragoman_pool_waiting_claims{$selector}) > 0
  for: 1h
  labels: {severity: info}
  annotations:
    summary: Capacity claims are waiting.
    description: Claims have waited for the pool {{ $labels.pool }} for an hour. Each one's Granted condition says what is short.
- alert: DragomanPoolDrainStuck
  expr: max by (pool, resource) (dragoman_pool_draining{$selector}) > 0
  for: 6h
  labels: {severity: info}
  annotations:
    summary: Capacity that was given up is still in use.
    description: For six hours, pods have used {{ $labels.resource }} that claims gave back to the pool {{ $labels.pool }}. Nobody else gets it until they end.
