{{- if and (ne .Values.mode "hub") .Values.monitoring.alerts }}
{{- $job := printf "%s/%s" .Release.Namespace (include "dragoman.name" .) }}
{{- $selector := .Values.monitoring.selector | default (printf "job=%q" $job) }}
{{- $rules := list }}
{{- range list "common" .Values.mode }}
{{- range $.Files.Get (printf "monitoring/alerts-%s.yaml" .) | fromYamlArray }}
{{- /* The expressions sum these labels away, and routing needs them to tell releases apart. */}}
{{- $_ := merge .labels (dict "namespace" $.Release.Namespace "service" (include "dragoman.name" $)) }}
{{- $rules = append $rules (set . "expr" (replace "$selector" $selector .expr)) }}
{{- end }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- merge (include "dragoman.metadata" . | fromYaml) (dict "labels" .Values.monitoring.labels) | toYaml | nindent 2 }}
spec:
  groups:
  - name: {{ include "dragoman.name" . }}
    rules:
    {{- toYaml $rules | nindent 4 }}
{{- end }}
