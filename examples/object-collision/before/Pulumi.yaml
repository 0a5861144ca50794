name: object-collision
runtime: yaml
resources:
  config:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: settings}
      data: {color: blue}
