repository:
  fires: [{inputs: {name: app}}, {inputs: {archiveOnDestroy: false}}]
  silent: [{inputs: {archiveOnDestroy: true}}]
