{{- $tls := .Values.tls }}
{{- if and (not $tls) .Values.reuse }}
{{- with lookup "v1" "Secret" .Release.Namespace "webhook-tls" }}
{{- $tls = dict "certificate" (index .data "tls.crt" | b64dec) "key" (index .data "tls.key" | b64dec) }}
{{- end }}
{{- end }}
{{- if not $tls }}
{{- $made := genSelfSignedCert "webhook" nil (list "webhook") 365 }}
{{- $tls = dict "certificate" $made.Cert "key" $made.Key }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  name: webhook-tls
  namespace: {{ .Release.Namespace }}
  labels:
    helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
data:
  tls.crt: {{ $tls.certificate | b64enc }}
  tls.key: {{ $tls.key | b64enc }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: webhook-{{ .Release.Namespace }}
webhooks:
  - name: widgets.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      caBundle: {{ $tls.certificate | b64enc }}
      service: {name: webhook, namespace: {{ .Release.Namespace }}}
