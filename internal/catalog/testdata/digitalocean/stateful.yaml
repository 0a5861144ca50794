spaces-bucket:
  fires: [{inputs: {}}, {inputs: {forceDestroy: true}}]
kubernetes-cluster:
  fires: [{inputs: {}}, {inputs: {destroyAllAssociatedResources: true}}]
