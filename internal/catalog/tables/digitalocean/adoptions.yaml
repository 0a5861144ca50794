adoptions:

- types: [digitalocean:index/databaseFirewall:DatabaseFirewall]
  identity: [clusterId]
  global: true

- types: [digitalocean:index/spacesBucketPolicy:SpacesBucketPolicy]
  identity: [bucket, region]
  global: true

- types: [digitalocean:index/spacesBucketCorsConfiguration:SpacesBucketCorsConfiguration]
  identity: [bucket, region]
  global: true

- types: [digitalocean:index/spacesBucketObject:SpacesBucketObject]
  identity: [bucket, region, key]
  global: true

- types: [digitalocean:index/volumeAttachment:VolumeAttachment]
  identity: [dropletId, volumeId]
  global: true

- types: [digitalocean:index/tag:Tag]
  identity: [name]
