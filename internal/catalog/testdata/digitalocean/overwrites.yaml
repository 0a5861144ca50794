droplet-volumes:
  fires: [{owner: {id: "7", inputs: {volumeIds: [a]}}, member: {inputs: {dropletId: 7, volumeId: b}}}]
  silent: [{owner: {id: "7", inputs: {}}, member: {inputs: {dropletId: 7, volumeId: b}}}]
database-firewall:
  fires:
    - owner: {inputs: {clusterId: c1, rules: [{type: tag, value: web}]}}
      member: &worker {inputs: {clusterId: c1, rules: [{type: tag, value: worker}]}}
  silent:
    - {owner: {inputs: {clusterId: c2, rules: [{type: tag, value: web}]}}, member: *worker}
    - {owner: *worker, member: *worker}
