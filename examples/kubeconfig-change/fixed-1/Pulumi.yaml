name: kubeconfig-change
runtime: yaml
description: Step 1. The identifier, with the kubeconfig as it was.
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties:
      kubeconfig:
        fn::readFile: kubeconfig.yaml
      clusterIdentifier: main-2027-01
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: settings}
      data: {color: blue}
    options:
      provider: ${k8s}
