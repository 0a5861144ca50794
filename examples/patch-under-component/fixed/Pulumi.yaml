name: patch-under-component
runtime: yaml
description: The same Patch, on provider 4.6.1.
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties:
      renderYamlToDirectory: rendered
    options:
      version: 4.6.1
  networking:
    type: kubernetes:yaml/v2:ConfigGroup
    options:
      provider: ${k8s}
      version: 4.6.1
  aws-node:
    type: kubernetes:apps/v1:DaemonSetPatch
    properties:
      metadata:
        name: aws-node
        namespace: kube-system
        labels: {team: platform}
    options:
      parent: ${networking}
      provider: ${k8s}
      version: 4.6.1
