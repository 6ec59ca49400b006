{{- if and (ne .Values.mode "hub") .Values.networkPolicy.enabled }}
{{- $callers := .Values.networkPolicy.callers }}
{{- if eq .Values.mode "serve" }}
{{- $karmada := dict "matchLabels" (dict "kubernetes.io/metadata.name" .Values.networkPolicy.karmadaNamespace) }}
{{- $callers = prepend $callers (dict "namespaceSelector" $karmada) }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "dragoman.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "dragoman.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
  - ports: [{port: 9443}]
    {{- with $callers }}
    from:
      {{- toYaml . | nindent 6 }}
    {{- end }}
  {{- with .Values.networkPolicy.scrapers }}
  - ports: [{port: 8080}]
    from:
      {{- toYaml . | nindent 6 }}
  {{- end }}
{{- end }}
