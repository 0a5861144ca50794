stateful:

- id: cluster
  types: [mongodbatlas:index/advancedCluster:AdvancedCluster, mongodbatlas:index/cluster:Cluster]
  loses: "its databases"
  safely: &restore "Take a snapshot, restore it into a new cluster, and move the clients before removing this one."
  additionalLosses:
    - when: "!inputs.?retainBackupsEnabled.orValue(false)"
      description: "its snapshots are deleted too (retainBackupsEnabled)"

- types: [mongodbatlas:index/flexCluster:FlexCluster, mongodbatlas:index/serverlessInstance:ServerlessInstance]
  loses: "its databases and their snapshots"
  safely: *restore

- types: [mongodbatlas:index/onlineArchive:OnlineArchive]
  loses: "the archived documents, which the cluster no longer has"
  safely: "Pause the archive, and restore its documents to the cluster before removing it."

- types: [mongodbatlas:index/cloudBackupSnapshot:CloudBackupSnapshot]
  loses: "the backup"
  safely: "Export the snapshot, or take another, before removing this one."

- types: [mongodbatlas:index/project:Project]
  loses: "its database users, network settings and the snapshots retained from deleted clusters"
  safely: "Change name to rename it in place. Otherwise move its clusters and backups before removing it."

- types: [mongodbatlas:index/organization:Organization]
  loses: "its users, teams, API keys and billing history"
  safely: "Move its projects to another organization before removing this one."
