drop-cascade-on:
  fires: [{old: {}, new: {dropCascade: true}}]
  silent: [{old: {dropCascade: true}, new: {}}, {old: {}, new: {dropCascade: false}}]
