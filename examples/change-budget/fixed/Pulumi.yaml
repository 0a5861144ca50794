name: change-budget
runtime: yaml
resources:
  root:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: root}
      data: {color: green, shape: round}
  left:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: left}
      data: {shape: "${root.data.shape}"}
  right:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: right}
      data: {shape: "${root.data.shape}"}
  old:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: old}
      data: {color: blue}
