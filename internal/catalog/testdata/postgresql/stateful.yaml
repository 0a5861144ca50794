schema: &cascade
  fires: [{inputs: {dropCascade: true}}]
  silent: [{inputs: {}}, {inputs: {dropCascade: false}}]
extension: *cascade
