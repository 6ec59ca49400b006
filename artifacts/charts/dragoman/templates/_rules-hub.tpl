{{/* What serve may do across the hub. It reads no Secret but its own, and no workload. */}}
{{- define "dragoman.hubRules" -}}
{{- $names := include "dragoman.registrationNames" . }}
- apiGroups: [config.karmada.io]
  resources: [resourceinterpreterwebhookconfigurations]
  verbs: [get, list, watch, create]
- apiGroups: [config.karmada.io]
  resources: [resourceinterpreterwebhookconfigurations]
  resourceNames: {{ $names }}
  verbs: [update, delete]
# Lua that answers InterpretComponent changes what is safe to register.
- apiGroups: [config.karmada.io]
  resources: [resourceinterpretercustomizations]
  verbs: [get, list, watch]
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations]
  verbs: [get, list, watch]
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingwebhookconfigurations]
  verbs: [get, list, watch, create]
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingwebhookconfigurations]
  resourceNames: {{ $names }}
  verbs: [update, delete]
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get, list, watch]
{{- if .Values.installCRDs }}
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  resourceNames: [interpreterrules.dragoman.io, capacitypools.dragoman.io, capacityclaims.dragoman.io]
  verbs: [create, patch]
{{- end }}
- apiGroups: [dragoman.io]
  resources: [interpreterrules, capacityclaims]
  verbs: [get, list, watch]
- apiGroups: [dragoman.io]
  resources: [interpreterrules/status]
  verbs: [update, patch]
{{- end }}
