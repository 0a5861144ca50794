name: kubeconfig-change
runtime: yaml
description: A provider with a kubeconfig and no clusterIdentifier.
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties:
      kubeconfig:
        fn::readFile: kubeconfig.yaml
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: settings}
      data: {color: blue}
    options:
      provider: ${k8s}
