stateful:

- types: [digitalocean:index/databaseCluster:DatabaseCluster, digitalocean:index/vectorDatabase:VectorDatabase]
  loses: "its databases and their backups"
  safely: &copy "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [digitalocean:index/databaseDb:DatabaseDb]
  loses: "its tables and their data"
  safely: *copy

- types: [digitalocean:index/databaseKafkaTopic:DatabaseKafkaTopic]
  loses: "its messages"
  safely: "Add the new topic beside it, move the producers, and let the consumers drain this one before removing it."

- types: [digitalocean:index/volume:Volume, digitalocean:index/nfs:Nfs]
  loses: "its files"
  safely: *copy

- types:
    - digitalocean:index/volumeSnapshot:VolumeSnapshot
    - digitalocean:index/dropletSnapshot:DropletSnapshot
    - digitalocean:index/nfsSnapshot:NfsSnapshot
  loses: "the backup"
  safely: "Add the new snapshot as a second resource, and remove this one when it is no longer needed."

- id: spaces-bucket
  types: [digitalocean:index/spacesBucket:SpacesBucket]
  loses: "its objects"
  safely: *copy
  additionalLosses:
    - when: "inputs.?forceDestroy.orValue(false)"
      description: "it is emptied first (forceDestroy)"

- types: [digitalocean:index/containerRegistry:ContainerRegistry, digitalocean:index/containerRegistries:ContainerRegistries]
  loses: "its images"
  safely: *copy

- types: [digitalocean:index/domain:Domain]
  loses: "all its DNS records, including those that this stack does not manage"
  safely: "Download its zone file first."

- id: kubernetes-cluster
  types: [digitalocean:index/kubernetesCluster:KubernetesCluster]
  loses: "every Kubernetes object in it"
  safely: "Create the new cluster beside it, and move the workloads and their data before removing this one."
  additionalLosses:
    - when: "inputs.?destroyAllAssociatedResources.orValue(false)"
      description: "its volumes and their snapshots are deleted too (destroyAllAssociatedResources)"

- types: [digitalocean:index/droplet:Droplet]
  loses: "its disk and its public address"
  advisory: true

- types:
    - digitalocean:index/reservedIp:ReservedIp
    - digitalocean:index/reservedIpv6:ReservedIpv6
    - digitalocean:index/floatingIp:FloatingIp
  loses: "its address, which cannot be reserved again"
  advisory: true
