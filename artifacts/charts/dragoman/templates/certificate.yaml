{{- if and .Values.certificates.issuerRef (ne .Values.mode "hub") }}
{{- $names := prepend .Values.certificates.extraNames (include "dragoman.serviceHost" .) }}
{{- $advertised := "" }}
{{- with .Values.advertiseURL }}{{ $advertised = (urlParse .).hostname }}{{ end }}
{{- $isAddress := regexMatch "^[0-9.]+$|:" $advertised }}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "dragoman.metadata" . | nindent 2 }}
spec:
  secretName: {{ include "dragoman.providedCertificate" . }}
  issuerRef: {{ toJson .Values.certificates.issuerRef }}
  {{- if $isAddress }}
  dnsNames: {{ toJson $names }}
  ipAddresses: [{{ quote $advertised }}]
  {{- else }}
  dnsNames: {{ append $names $advertised | compact | uniq | toJson }}
  {{- end }}
{{- end }}
