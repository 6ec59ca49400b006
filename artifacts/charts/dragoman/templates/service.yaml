{{- if ne .Values.mode "hub" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "dragoman.metadata" . | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "dragoman.selector" . | nindent 4 }}
  # Metrics are scraped from the pods, so that a load balancer never exposes them.
  ports:
  - {name: https, port: {{ .Values.service.port }}, targetPort: https}
{{- end }}
