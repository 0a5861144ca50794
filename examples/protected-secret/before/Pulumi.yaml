name: protected-secret
runtime: yaml
description: A protected chart that generates its own certificate.
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties:
      renderYamlToDirectory: rendered
  webhook:
    type: kubernetes:helm.sh/v4:Chart
    properties:
      chart: ./chart
      namespace: default
    options:
      provider: ${k8s}
      protect: true
