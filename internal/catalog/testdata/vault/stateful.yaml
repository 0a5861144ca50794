storing-mount:
  fires: [{inputs: {type: kv-v2}}, {inputs: {type: transit}}]
  silent: [{inputs: {type: aws}}]
secret-versions:
  fires: [{inputs: {deleteAllVersions: true}}]
  silent: [{inputs: {}}]
