name: cluster-switch
runtime: yaml
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties: {context: staging}
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: settings}
      data: {color: blue}
    options: {provider: "${k8s}"}
