{{- if ne .Values.mode "hub" }}
{{- $certificate := include "dragoman.providedCertificate" . }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "dragoman.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- include "dragoman.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "dragoman.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- /* Rule files are read at start, so a change must roll the pods. */}}
        {{- merge (dict "dragoman.io/rules-checksum" (toJson .Values.rules | sha256sum)) .Values.podAnnotations | toYaml | nindent 8 }}
    spec:
      serviceAccountName: {{ include "dragoman.name" . }}
      {{- include "dragoman.podSettings" . | nindent 6 }}
      # Longer than the server's shutdown delay and timeout together.
      terminationGracePeriodSeconds: 40
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels:
            {{- include "dragoman.selector" . | nindent 12 }}
      containers:
      - name: dragoman
        {{- include "dragoman.containerSettings" . | nindent 8 }}
        args:
        {{- include "dragoman.serverArgs" . | nindent 8 }}
        ports:
        - {name: https, containerPort: 9443}
        - {name: metrics, containerPort: 8080}
        - {name: probes, containerPort: 8081}
        readinessProbe:
          httpGet: {path: /readyz, port: probes}
          periodSeconds: 2
          timeoutSeconds: 2
        livenessProbe:
          httpGet: {path: /healthz, port: probes}
          timeoutSeconds: 5
          failureThreshold: 6
        volumeMounts:
        {{- if eq .Values.mode "serve" }}
        - {name: hub, mountPath: /etc/dragoman/hub, readOnly: true}
        {{- end }}
        {{- if $certificate }}
        - {name: tls, mountPath: /etc/dragoman/tls, readOnly: true}
        {{- end }}
        {{- if .Values.rules }}
        - {name: rules, mountPath: /etc/dragoman/rules, readOnly: true}
        {{- end }}
      volumes:
      {{- if eq .Values.mode "serve" }}
      - {name: hub, secret: {secretName: {{ quote .Values.hub.kubeconfigSecret }}}}
      {{- end }}
      {{- if $certificate }}
      - {name: tls, secret: {secretName: {{ quote $certificate }}}}
      {{- end }}
      {{- if .Values.rules }}
      - {name: rules, configMap: {name: {{ include "dragoman.name" . }}}}
      {{- end }}
{{- end }}
