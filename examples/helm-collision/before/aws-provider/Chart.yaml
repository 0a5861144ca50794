apiVersion: v2
name: aws-provider
version: 2.0.0
dependencies:
  - {name: csi-driver, version: 1.5.0, condition: csi-driver.install}
