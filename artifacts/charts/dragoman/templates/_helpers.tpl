{{/* The command that the release runs or, in hub mode, grants access to. */}}
{{- define "dragoman.component" -}}
{{ eq .Values.mode "agent" | ternary "agent" "serve" }}
{{- end }}

{{/* The name of most objects. The server derives the names of its Lease and Secret the same way. */}}
{{- define "dragoman.name" -}}
{{ .Release.Name }}-{{ include "dragoman.component" . }}
{{- end }}

{{- define "dragoman.selector" -}}
app.kubernetes.io/name: dragoman
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/component: {{ include "dragoman.component" . }}
{{- end }}

{{- define "dragoman.labels" -}}
{{ include "dragoman.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "dragoman.metadata" -}}
name: {{ include "dragoman.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "dragoman.labels" . | nindent 2 }}
{{- end }}

{{- define "dragoman.serviceHost" -}}
{{ include "dragoman.name" . }}.{{ .Release.Namespace }}.svc
{{- end }}

{{/* The names of the webhook configurations that the server may change or delete, as a list. */}}
{{- define "dragoman.registrationNames" -}}
{{ prepend .Values.registration.formerNames (.Values.registration.name | default .Release.Name) | toJson }}
{{- end }}

{{/* The Secret with a certificate that somebody else renews, if there is one. */}}
{{- define "dragoman.providedCertificate" -}}
{{- $c := .Values.certificates }}
{{- if and $c.issuerRef $c.existingSecret }}
{{- fail "set only one of certificates.issuerRef and certificates.existingSecret" }}
{{- else if $c.issuerRef }}
{{- include "dragoman.name" . }}-issued
{{- else }}
{{- $c.existingSecret }}
{{- end }}
{{- end }}
