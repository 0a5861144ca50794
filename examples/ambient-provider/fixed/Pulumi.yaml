name: ambient-provider
runtime: yaml
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties: {clusterIdentifier: main}
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: settings}
      data: {color: blue}
    options: {provider: "${k8s}"}
  flags:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: flags}
      data: {color: blue}
    options: {provider: "${k8s}"}
