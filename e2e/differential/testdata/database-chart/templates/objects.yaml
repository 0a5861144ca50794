{{- $labels := dict "twin" .Values.twin | toJson }}
{{- $secret := .Release.Name }}
{{- if ne .Values.password "existing" }}
{{- $live := ternary dict (lookup "v1" "Secret" .Release.Namespace $secret) (eq .Values.password "generated") }}
apiVersion: v1
kind: Secret
metadata: {name: {{ $secret }}, labels: {{ $labels }}}
data: {password: {{ dig "data" "password" "" $live | default (randAlphaNum 16 | b64enc) | quote }}}
{{- end }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: {{ .Release.Name }}-{{ .Values.set }}, labels: {{ $labels }}, annotations: {setting: {{ .Values.setting | quote }}}}
spec:
  selector: {matchLabels: {{ $labels }}}
  template:
    metadata: {labels: {{ $labels }}}
    spec: {containers: [{name: db, image: db, envFrom: [{secretRef: {name: {{ $secret }}}}]}]}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
---
apiVersion: v1
kind: Service
metadata: {name: s{{ .Release.Name }}-{{ .Values.service }}, labels: {{ $labels }}}
spec: {type: LoadBalancer, ports: [{port: 5432}]}
