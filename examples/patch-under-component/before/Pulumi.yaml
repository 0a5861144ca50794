name: patch-under-component
runtime: yaml
description: A component, on provider 4.6.0.
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties:
      renderYamlToDirectory: rendered
    options:
      version: 4.6.0
  networking:
    type: kubernetes:yaml/v2:ConfigGroup
    options:
      provider: ${k8s}
      version: 4.6.0
