name: patch-under-component
runtime: yaml
description: The component gains a Patch of a DaemonSet that the cluster came with.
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
      version: 4.6.0
