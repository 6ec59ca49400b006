# The alerts of both servers. The chart replaces $selector with the labels of the release's pods.
- alert: DragomanDown
  expr: (sum(dragoman_ready{$selector}) or vector(0)) == 0
  for: 5m
  labels: {severity: critical}
  annotations:
    summary: No Dragoman replica is ready, or none can be scraped.
    description: Without serve, Karmada cannot schedule or update the registered kinds. Without the agent, no claim is granted. Read /readyz on a pod.
- alert: DragomanNoLeader
  expr: sum(dragoman_leader{$selector}) == 0
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: No Dragoman replica holds the lease.
    description: Calls are still answered, but nothing is written to the cluster. Check that the pods can reach the API server.
- alert: DragomanCertificateExpiring
  expr: min(dragoman_certificate_expiration_timestamp_seconds{$selector} > 0) - time() < 7 * 24 * 3600
  for: 1h
  labels: {severity: warning}
  annotations:
    summary: Dragoman's serving certificate expires within a week.
    description: Every call fails once it has. Look for renewal errors in the logs, or in those of whatever issues the certificate.
- alert: DragomanAdmissionSlow
  expr: histogram_quantile(0.99, sum by (hook, le) (rate(dragoman_admission_duration_seconds_bucket{$selector}[5m]))) > 1
  for: 15m
  labels: {severity: warning}
  annotations:
    summary: A Dragoman admission hook is slow.
    description: One call in a hundred to {{ $labels.hook }} takes over a second. Check the pods' CPU and the API server's latency.
