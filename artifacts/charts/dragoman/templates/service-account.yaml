apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "dragoman.metadata" . | nindent 2 }}
{{- if eq .Values.mode "hub" }}
---
# The hub fills this with the token for serve's kubeconfig.
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: {{ include "dragoman.name" . }}-token
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "dragoman.labels" . | nindent 4 }}
  annotations:
    kubernetes.io/service-account.name: {{ include "dragoman.name" . }}
{{- end }}
