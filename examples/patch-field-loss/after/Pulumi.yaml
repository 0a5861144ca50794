name: patch-field-loss
runtime: yaml
resources:
  color:
    type: kubernetes:core/v1:ConfigMapPatch
    properties:
      metadata:
        name: shared
        annotations: {pulumi.com/patchFieldManager: platform}
      data: {color: blue}
  shape:
    type: kubernetes:core/v1:ConfigMapPatch
    properties:
      metadata:
        name: shared
        annotations: {pulumi.com/patchFieldManager: platform}
      data: {shape: round}
    options: {dependsOn: ["${color}"]}
