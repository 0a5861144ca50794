name: cascade-deletion
runtime: yaml
resources:
  shop:
    type: kubernetes:core/v1:Namespace
    properties:
      metadata: {name: shop}
    options: {retainOnDelete: true}
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: settings, namespace: shop}
      data: {color: blue}
