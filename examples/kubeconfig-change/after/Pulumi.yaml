name: kubeconfig-change
runtime: yaml
description: The same cluster, under another address.
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties:
      kubeconfig:
        fn::readFile: kubeconfig-new.yaml
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: settings}
      data: {color: blue}
    options:
      provider: ${k8s}
