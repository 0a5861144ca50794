cluster:
  fires: [{inputs: {}}, {inputs: {retainBackupsEnabled: true}}]
