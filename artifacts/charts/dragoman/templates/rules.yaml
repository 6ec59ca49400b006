{{- if and .Values.rules (ne .Values.mode "hub") }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "dragoman.metadata" . | nindent 2 }}
data:
  rules.yaml: |
    {{- range .Values.rules }}
    ---
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}
