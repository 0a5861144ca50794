spellings:
  digitalocean:index/containerRegistries:ContainerRegistries:
    terraform: [digitalocean_container_registries]
  digitalocean:index/containerRegistry:ContainerRegistry:
    terraform: [digitalocean_container_registry]
  digitalocean:index/databaseCluster:DatabaseCluster:
    terraform: [digitalocean_database_cluster]
  digitalocean:index/databaseDb:DatabaseDb:
    terraform: [digitalocean_database_db]
  digitalocean:index/databaseFirewall:DatabaseFirewall:
    terraform: [digitalocean_database_firewall]
  digitalocean:index/databaseKafkaTopic:DatabaseKafkaTopic:
    terraform: [digitalocean_database_kafka_topic]
  digitalocean:index/databaseRedisConfig:DatabaseRedisConfig:
    terraform: [digitalocean_database_redis_config]
  digitalocean:index/databaseValkeyConfig:DatabaseValkeyConfig:
    terraform: [digitalocean_database_valkey_config]
  digitalocean:index/domain:Domain:
    terraform: [digitalocean_domain]
  digitalocean:index/droplet:Droplet:
    terraform: [digitalocean_droplet]
  digitalocean:index/dropletSnapshot:DropletSnapshot:
    terraform: [digitalocean_droplet_snapshot]
  digitalocean:index/floatingIp:FloatingIp:
    terraform: [digitalocean_floating_ip]
  digitalocean:index/kubernetesCluster:KubernetesCluster:
    terraform: [digitalocean_kubernetes_cluster]
  digitalocean:index/nfs:Nfs:
    terraform: [digitalocean_nfs]
  digitalocean:index/nfsSnapshot:NfsSnapshot:
    terraform: [digitalocean_nfs_snapshot]
  digitalocean:index/reservedIp:ReservedIp:
    terraform: [digitalocean_reserved_ip]
  digitalocean:index/reservedIpv6:ReservedIpv6:
    terraform: [digitalocean_reserved_ipv6]
  digitalocean:index/spacesBucket:SpacesBucket:
    terraform: [digitalocean_spaces_bucket]
  digitalocean:index/spacesBucketCorsConfiguration:SpacesBucketCorsConfiguration:
    terraform: [digitalocean_spaces_bucket_cors_configuration]
  digitalocean:index/spacesBucketObject:SpacesBucketObject:
    terraform: [digitalocean_spaces_bucket_object]
  digitalocean:index/spacesBucketPolicy:SpacesBucketPolicy:
    terraform: [digitalocean_spaces_bucket_policy]
  digitalocean:index/tag:Tag:
    terraform: [digitalocean_tag]
  digitalocean:index/vectorDatabase:VectorDatabase:
    terraform: [digitalocean_vector_database]
  digitalocean:index/volume:Volume:
    terraform: [digitalocean_volume]
  digitalocean:index/volumeAttachment:VolumeAttachment:
    terraform: [digitalocean_volume_attachment]
  digitalocean:index/volumeSnapshot:VolumeSnapshot:
    terraform: [digitalocean_volume_snapshot]
