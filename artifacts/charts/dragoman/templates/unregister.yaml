{{- /* Runs after the Deployment is deleted, since a running replica would register again. */}}
{{- if and (ne .Values.mode "hub") .Values.registration.removeOnUninstall }}
{{- $name := printf "%s-unregister" (include "dragoman.name" .) }}
{{- $labels := set (include "dragoman.labels" . | fromYaml) "app.kubernetes.io/component" "unregister" }}
{{- $hook := dict "helm.sh/hook" "post-delete" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
{{- $clusterScoped := dict "name" $name "labels" $labels "annotations" $hook }}
{{- $namespaced := merge (dict "namespace" .Release.Namespace) $clusterScoped }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- merge (dict "annotations" (dict "helm.sh/hook-weight" "1")) $namespaced | toYaml | nindent 2 }}
spec:
  backoffLimit: 2
  activeDeadlineSeconds: 280
  template:
    metadata:
      labels:
        {{- merge (deepCopy $labels) .Values.podLabels | toYaml | nindent 8 }}
    spec:
      restartPolicy: Never
      {{- include "dragoman.podSettings" . | nindent 6 }}
      containers:
      - name: unregister
        {{- include "dragoman.containerSettings" . | nindent 8 }}
        args:
        - unregister
        - --component={{ .Values.mode }}
        {{- include "dragoman.installationArgs" . | nindent 8 }}
{{- if eq .Values.mode "serve" }}
        volumeMounts:
        - {name: hub, mountPath: /etc/dragoman/hub, readOnly: true}
      volumes:
      - {name: hub, secret: {secretName: {{ quote .Values.hub.kubeconfigSecret }}}}
{{- else }}
      serviceAccountName: {{ $name }}
---
# The agent's own account is gone by now.
apiVersion: v1
kind: ServiceAccount
metadata: {{ toJson $namespaced }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {{ toJson $clusterScoped }}
rules:
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  verbs: [list]
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  resourceNames: {{ include "dragoman.registrationNames" . }}
  verbs: [delete]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [{{ include "dragoman.name" . }}]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {{ toJson $clusterScoped }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $name }}}
subjects:
- {kind: ServiceAccount, name: {{ $name }}, namespace: {{ quote .Release.Namespace }}}
{{- end }}
{{- end }}
