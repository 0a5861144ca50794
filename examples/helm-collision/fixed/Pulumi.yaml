name: helm-collision
runtime: yaml
resources:
  driver:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: driver
      chart: ./aws-provider/charts/csi-driver
      skipAwait: true
  aws:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: aws
      chart: ./aws-provider
      skipAwait: true
      values: {csi-driver: {install: false}}
    options: {dependsOn: ["${driver}"]}
