{{/* What the server's pods and the uninstall Job's have in common. */}}

{{- define "dragoman.podSettings" -}}
# serve talks only to the hub, and needs no rights where it runs.
automountServiceAccountToken: {{ eq .Values.mode "agent" }}
enableServiceLinks: false
securityContext:
  {{- toYaml .Values.podSecurityContext | nindent 2 }}
{{- range $field := list "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- with get $.Values $field }}
{{ dict $field . | toYaml }}
{{- end }}
{{- end }}
{{- end }}

{{- define "dragoman.containerSettings" -}}
image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
resources:
  {{- toYaml .Values.resources | nindent 2 }}
terminationMessagePolicy: FallbackToLogsOnError
{{- end }}

{{/* The flags that name the installation and its cluster. */}}
{{- define "dragoman.installationArgs" -}}
- --instance={{ .Release.Name }}
{{- if eq .Values.mode "serve" }}
- --namespace={{ .Values.hub.namespace | default .Release.Namespace }}
- --kubeconfig=/etc/dragoman/hub/kubeconfig
{{- else }}
- --namespace={{ .Release.Namespace }}
{{- end }}
{{- end }}

{{- define "dragoman.serverArgs" -}}
- {{ .Values.mode }}
{{ include "dragoman.installationArgs" . }}
- --bind-address=0.0.0.0
- --secure-port=9443
- --health-probe-bind-address=:8081
- --metrics-bind-address=:8080
{{- if .Values.advertiseURL }}
- {{ print "--advertise-url=" .Values.advertiseURL | quote }}
{{- else if eq .Values.mode "serve" }}
{{- /* The Service is in the host cluster, so a reference to it would mean nothing on the hub. */}}
- --advertise-url=https://{{ include "dragoman.serviceHost" . }}:{{ .Values.service.port }}
{{- else }}
- --advertise-service={{ .Release.Namespace }}/{{ include "dragoman.name" . }}:{{ .Values.service.port }}
{{- end }}
{{- if include "dragoman.providedCertificate" . }}
- --cert-dir=/etc/dragoman/tls
{{- else }}
- {{ print "--cert-names=" (prepend .Values.certificates.extraNames (include "dragoman.serviceHost" .) | join ",") | quote }}
{{- end }}
- --install-crds={{ .Values.installCRDs }}
{{- if .Values.rules }}
- --rules=/etc/dragoman/rules/rules.yaml
{{- end }}
{{- if and .Values.extendNative (eq .Values.mode "serve") }}
- --extend-native={{ join "," .Values.extendNative }}
{{- end }}
{{- with .Values.registration.name }}
- --registration-name={{ . }}
{{- end }}
{{- range $key, $value := .Values.registration.labels }}
- {{ printf "--registration-labels=%s=%s" $key $value | quote }}
{{- end }}
{{- range $key, $value := .Values.registration.annotations }}
{{- $pair := printf "%s=%s" $key $value }}
{{- /* The flag reads a pair with a second "=" as CSV. */}}
{{- if contains "=" $value }}{{ $pair = printf "\"%s\"" (replace "\"" "\"\"" $pair) }}{{ end }}
- {{ print "--registration-annotations=" $pair | quote }}
{{- end }}
{{- range .Values.admissionHooks }}
- {{ print "--admission-hook=" . | quote }}
{{- end }}
{{- range .Values.extraArgs }}
- {{ quote . }}
{{- end }}
{{- end }}
