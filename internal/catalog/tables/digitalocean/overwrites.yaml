overwrites:

# Advisory, because the provider detaches only the volumes that are in its state, as after a refresh.
- id: droplet-volumes
  owner:
    types: [digitalocean:index/droplet:Droplet]
    when: "has(inputs.volumeIds)"
    keys: "[resource.id]"
    entries: "inputs.volumeIds"
  member:
    types: [digitalocean:index/volumeAttachment:VolumeAttachment]
    keys: "[string(inputs.dropletId)]"
    entries: "[inputs.volumeId]"
  fields: [volumeIds]
  setting: "the Droplet's attached volumes"
  fix: "remove volumeIds from the Droplet, and declare each volume as a VolumeAttachment."
  advisory: true

- id: database-firewall
  owner: &firewall
    types: [digitalocean:index/databaseFirewall:DatabaseFirewall]
    keys: "[inputs.clusterId]"
    entries: "inputs.rules.map(r, r.type + ':' + r.value)"
    global: true
  member: *firewall
  fields: [rules]
  setting: "the database's trusted sources"
  fix: "put all the rules in one DatabaseFirewall."
