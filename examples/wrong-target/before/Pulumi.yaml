name: wrong-target
runtime: yaml
resources:
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties: {metadata: {name: settings}}
