name: patch-field-loss
runtime: yaml
resources:
  set-color:
    type: kubernetes:core/v1:ConfigMapPatch
    properties:
      metadata:
        name: shared
      data: {color: blue}
  set-shape:
    type: kubernetes:core/v1:ConfigMapPatch
    properties:
      metadata:
        name: shared
      data: {shape: round}
