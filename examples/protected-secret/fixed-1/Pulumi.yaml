name: protected-secret
runtime: yaml
description: A certificate of your own, with protect lifted for this one update.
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
      values:
        # Stand-ins. A real program takes them from secret configuration or from a certificate resource.
        tls: {certificate: your certificate, key: your key}
    options:
      provider: ${k8s}
      protect: false
