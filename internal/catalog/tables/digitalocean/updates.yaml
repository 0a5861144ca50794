updates:

- id: droplet-backups-off
  types: [digitalocean:index/droplet:Droplet]
  fields: [backups]
  when: "old.?backups.orValue(false) && !new.?backups.orValue(false)"
  does: "turn off the Droplet's backups"
  loses: "No more backups are taken, and the existing ones expire."
  fix: "keep backups true, or convert a backup to a snapshot first."

- id: spaces-versioning-off
  types: [digitalocean:index/spacesBucket:SpacesBucket]
  fields: [versioning.enabled]
  when: "old.?versioning.?enabled.orValue(false) && !new.?versioning.?enabled.orValue(false)"
  does: "suspend the bucket's versioning"
  loses: "An object that is then overwritten or deleted may have no version to restore."
  fix: "keep versioning.enabled true."

# A new rule is harmless if an old one already expires the same objects as soon.
- id: spaces-expiry
  types: [digitalocean:index/spacesBucket:SpacesBucket]
  fields: [lifecycleRules]
  when: >-
    new.?lifecycleRules.orValue([]).exists(n, n.enabled && cel.bind(previous,
      old.?lifecycleRules.orValue([]).filter(o, o.enabled && n.?prefix.orValue('').startsWith(o.?prefix.orValue(''))),
      n.?expiration.?days.orValue(0) > 0 &&
        !previous.exists(o, o.?expiration.?days.orValue(0) > 0 && o.expiration.days <= n.expiration.days) ||
      n.?expiration.?date.orValue('') != '' &&
        !previous.exists(o, o.?expiration.?date.orValue('') != '' && o.expiration.date <= n.expiration.date) ||
      n.?noncurrentVersionExpiration.?days.orValue(0) > 0 &&
        !previous.exists(o, o.?noncurrentVersionExpiration.?days.orValue(0) > 0 &&
          o.noncurrentVersionExpiration.days <= n.noncurrentVersionExpiration.days)))
  does: "expire more of the bucket's objects, or expire them sooner"
  loses: "The existing objects or versions that match are deleted."
  fix: "keep the previous prefix and age, or copy the objects that are needed first."

# -1 is no limit. An unset value keeps the live one.
- id: topic-retention
  types: [digitalocean:index/databaseKafkaTopic:DatabaseKafkaTopic]
  fields: [configs]
  when: >-
    cel.bind(limits, [old, outputs, new].map(s, [s.?configs[?0].?retentionMs, s.?configs[?0].?retentionBytes]),
      new.?configs[?0].?cleanupPolicy.orValue('') != 'compact' && [0, 1].exists(i,
        cel.bind(before, limits[0][i].or(limits[1][i]).orValue(''), cel.bind(after, limits[2][i].orValue(''),
          after.matches('^[0-9]{1,18}$') && (before == '-1' || before.matches('^[0-9]+$') && double(after) < double(before))))))
  does: "shorten the topic's retention"
  loses: "Kafka deletes the messages beyond the new limit."
  fix: "keep the previous limit, or copy the messages that are needed first."

- id: persistence-off
  types:
    - digitalocean:index/databaseValkeyConfig:DatabaseValkeyConfig
    - digitalocean:index/databaseRedisConfig:DatabaseRedisConfig
  fields: [persistence]
  when: "new.?persistence.orValue('') == 'off' && old.?persistence.or(outputs.?persistence).orValue('rdb') != 'off'"
  does: "turn off persistence"
  loses: "No dumps or backups are made, so that a restart loses all keys."
  fix: "keep persistence set to rdb."

- id: force-destroy-on
  types: [digitalocean:index/spacesBucket:SpacesBucket]
  fields: [forceDestroy]
  when: "new.?forceDestroy.orValue(false)"
  does: "turn on forceDestroy"
  loses: "Removing the bucket then deletes its objects."
  fix: "leave forceDestroy off unless the objects are to be deleted."
  advisory: true

- id: destroy-associated-resources-on
  types: [digitalocean:index/kubernetesCluster:KubernetesCluster]
  fields: [destroyAllAssociatedResources]
  when: "new.?destroyAllAssociatedResources.orValue(false)"
  does: "turn on destroyAllAssociatedResources"
  loses: "Removing the cluster then deletes its volumes and their snapshots."
  fix: "leave it off unless the volumes are to be deleted."
  advisory: true
