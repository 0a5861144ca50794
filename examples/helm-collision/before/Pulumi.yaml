name: helm-collision
runtime: yaml
resources:
  driver:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: driver
      chart: ./aws-provider/charts/csi-driver
      skipAwait: true
