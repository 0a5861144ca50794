project:
  fires: [{inputs: {}}, {inputs: {permanentlyDeleteOnDestroy: true}}]
  silent: [{inputs: {archiveOnDestroy: true}}]
group:
  fires: [{inputs: {}}, {inputs: {permanentlyRemoveOnDelete: true}}]
  silent: [{inputs: {archiveOnDestroy: true}}]
