{{- if and (ne .Values.mode "hub") .Values.monitoring.podMonitor }}
{{- if and .Values.networkPolicy.enabled (not .Values.networkPolicy.scrapers) }}
{{- fail "monitoring.podMonitor needs networkPolicy.scrapers to name Prometheus, which the policy would otherwise shut out" }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- merge (include "dragoman.metadata" . | fromYaml) (dict "labels" .Values.monitoring.labels) | toYaml | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "dragoman.selector" . | nindent 6 }}
  podMetricsEndpoints:
  - {port: metrics, path: /metrics}
{{- end }}
