apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
  labels: {twin: {{ .Values.twin }}, node: {{ .Values.node }}}
data:
  setting: {{ .Values.setting | quote }}
{{- if .Values.claim }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-claim-{{ .Values.claim }}
  labels: {twin: {{ .Values.twin }}, node: {{ .Values.node }}.claim}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
{{- end }}
{{- if .Values.keptClaim }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-kept-{{ .Values.keptClaim }}
  labels: {twin: {{ .Values.twin }}, node: {{ .Values.node }}.kept-claim}
  annotations: {helm.sh/resource-policy: keep}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
{{- end }}
