apiVersion: v1
kind: ServiceAccount
metadata:
  name: csi-driver
  labels:
    helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: csi-driver
  namespace: {{ .Release.Namespace }}
  labels:
    helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: secrets.example.com
  labels:
    helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
spec: {}
---
# Neither a hook nor anything in crds/ belongs to a release, so both releases may have them.
apiVersion: v1
kind: ConfigMap
metadata:
  name: csi-driver-upgrade
  annotations: {helm.sh/hook: "pre-install,pre-upgrade"}
