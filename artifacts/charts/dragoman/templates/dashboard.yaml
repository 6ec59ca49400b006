{{- if and (ne .Values.mode "hub") .Values.monitoring.dashboard }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "dragoman.name" . }}-dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "dragoman.labels" . | nindent 4 }}
    grafana_dashboard: "1"
data:
  dragoman.json: |
    {{- .Files.Get "monitoring/dashboard.json" | nindent 4 }}
{{- end }}
