stateful:

# Databases

- id: rds-instance
  types:
    - aws:rds/instance:Instance
    - aws:rds/cluster:Cluster
  when: "inputs.?replicateSourceDb.orValue('') == '' && inputs.?replicationSourceIdentifier.orValue('') == ''"
  loses: "its databases"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?skipFinalSnapshot.orValue(false)"
      description: "no final snapshot is taken (skipFinalSnapshot)"
    - when: "inputs.?deleteAutomatedBackups.orValue(false)"
      description: "its automated backups are deleted too (deleteAutomatedBackups)"

- id: docdb-cluster
  types:
    - aws:docdb/cluster:Cluster
    - aws:neptune/cluster:Cluster
    - aws:redshift/cluster:Cluster
    - aws:lightsail/database:Database
  loses: "its databases"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?skipFinalSnapshot.orValue(false)"
      description: "no final snapshot is taken (skipFinalSnapshot)"

- types:
    - aws:docdb/elasticCluster:ElasticCluster
    - aws:redshiftserverless/namespace:Namespace
  loses: "its databases"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."

- id: dsql-cluster
  types: [aws:dsql/cluster:Cluster]
  loses: "its database"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?forceDestroy.orValue(false)"
      description: "deletion protection does not stop it (forceDestroy)"

- types:
    - aws:timestreaminfluxdb/dbCluster:DbCluster
    - aws:timestreaminfluxdb/dbInstance:DbInstance
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [aws:keyspaces/keyspace:Keyspace]
  loses: "its tables and their rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types:
    - aws:dynamodb/table:Table
    - aws:keyspaces/table:Table
    - aws:neptunegraph/graph:Graph
    - aws:s3tables/table:Table
    - aws:timestreamwrite/table:Table
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Caches that can persist

- id: elasticache-replication-group
  types: [aws:elasticache/replicationGroup:ReplicationGroup]
  loses: "the keys and values that it holds"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "!has(inputs.finalSnapshotIdentifier)"
      description: "no final snapshot is taken (finalSnapshotIdentifier)"

- id: memorydb-cluster
  types: [aws:memorydb/cluster:Cluster]
  loses: "the keys and values that it holds"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "!has(inputs.finalSnapshotName)"
      description: "no final snapshot is taken (finalSnapshotName)"

- types: [aws:elasticache/serverlessCache:ServerlessCache]
  loses: "the keys and values that it holds"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Search

- types:
    - aws:elasticsearch/domain:Domain
    - aws:opensearch/domain:Domain
    - aws:opensearch/serverlessCollection:ServerlessCollection
  loses: "its indexes and their documents"
  safely: "Create the new one beside it, rebuild the indexes there, and move the clients before removing this one."

# Buckets

- id: s3-bucket
  types:
    - aws:s3/bucket:Bucket
    - aws:s3/directoryBucket:DirectoryBucket
  loses: "any objects in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?forceDestroy.orValue(false)"
      description: "it is deleted even if it holds objects (forceDestroy)"
  # Without forceDestroy, S3 refuses to delete a bucket that has noncurrent versions.
  harmlessIf: >-
    size(live.bucketObjects.?keys.orValue([])) == 0 && (!outputs.?forceDestroy.or(inputs.?forceDestroy).orValue(false) ||
      [live.bucketVersioning.versioningConfiguration].flatten()[0].status == 'Disabled')

- id: lightsail-bucket
  types: [aws:lightsail/bucket:Bucket]
  loses: "any objects in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?forceDelete.orValue(false)"
      description: "it is deleted even if it holds objects (forceDelete)"

- id: s3tables-table-bucket
  types: [aws:s3tables/tableBucket:TableBucket]
  loses: "any tables in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?forceDestroy.orValue(false)"
      description: "it is deleted even if it holds tables (forceDestroy)"

# Disks and file systems

- id: ebs-volume
  types: [aws:ebs/volume:Volume]
  loses: "the data on it"
  safely: "Take a snapshot, create a new disk from it, and attach that before removing this one."
  additionalLosses:
    - when: "!inputs.?finalSnapshot.orValue(false)"
      description: "no final snapshot is taken (finalSnapshot)"

- types: [aws:lightsail/disk:Disk]
  loses: "the data on it"
  safely: "Take a snapshot, create a new disk from it, and attach that before removing this one."

- id: fsx-lustre-file-system
  types:
    - aws:fsx/lustreFileSystem:LustreFileSystem
    - aws:fsx/ontapVolume:OntapVolume
    - aws:fsx/openZfsFileSystem:OpenZfsFileSystem
    - aws:fsx/windowsFileSystem:WindowsFileSystem
  loses: "its files"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?skipFinalBackup.orValue(false)"
      description: "no final backup is taken (skipFinalBackup)"

- types:
    - aws:efs/fileSystem:FileSystem
    - aws:fsx/ontapFileSystem:OntapFileSystem
    - aws:fsx/openZfsVolume:OpenZfsVolume
  loses: "its files"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Keys and vaults

- id: kms-external-key
  types:
    - aws:kms/externalKey:ExternalKey
    - aws:kms/key:Key
  loses: "its key material, and with it whatever only that key can decrypt"
  safely: "Add a new key, and keep this one until nothing that it encrypted or signed is still needed."
  additionalLosses:
    - when: "inputs.?deletionWindowInDays.orValue(30) == 7"
      description: "there are only 7 days to cancel the deletion (deletionWindowInDays)"

- types: [aws:cloudhsmv2/cluster:Cluster]
  loses: "its keys, and with them whatever only they can decrypt"
  safely: "Back it up, and restore the keys into a new one before removing this one."

- id: backup-vault
  types: [aws:backup/vault:Vault]
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."
  additionalLosses:
    - when: "inputs.?forceDestroy.orValue(false)"
      description: "it is deleted even if it holds backups (forceDestroy)"
  harmlessIf: "live.backupVault.recoveryPoints == 0"

- types: [aws:glacier/vault:Vault]
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."

# Queues and streams

- types:
    - aws:mq/broker:Broker
    - aws:sqs/queue:Queue
  loses: "the messages waiting in it"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types:
    - aws:kinesis/stream:Stream
    - aws:kinesis/videoStream:VideoStream
    - aws:msk/topic:Topic
  loses: "the records that it retains"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types:
    - aws:msk/cluster:Cluster
    - aws:msk/serverlessCluster:ServerlessCluster
  loses: "its topics, their records and its consumers' offsets"
  safely: "Mirror the topics into a new cluster, and move the clients before removing this one."

# Registries

- id: ecr-repository
  types: [aws:ecr/repository:Repository]
  loses: "any images in it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."
  additionalLosses:
    - when: "inputs.?forceDelete.orValue(false)"
      description: "it is deleted even if it holds images (forceDelete)"
  harmlessIf: "size(live.repositoryImages.?imageIds.orValue([])) == 0"

- id: ecrpublic-repository
  types: [aws:ecrpublic/repository:Repository]
  loses: "any images in it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."
  additionalLosses:
    - when: "inputs.?forceDestroy.orValue(false)"
      description: "it is deleted even if it holds images (forceDestroy)"

- types: [aws:codeartifact/repository:Repository]
  loses: "the artifacts published to it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."

# User pools

- types: [aws:cognito/userPool:UserPool]
  loses: "its users and their passwords, which cannot be exported"
  safely: "Add a new pool with a user migration trigger, and keep this one until its users have signed in there."

# DNS zones

- id: route53-zone
  types: [aws:route53/zone:Zone]
  loses: "its records and, if it is public, the name servers that its domain is delegated to"
  safely: "Create the new zone, copy the records, move the delegation or network links, and keep this one until cached answers expire."
  additionalLosses:
    - when: "inputs.?forceDestroy.orValue(false)"
      description: "records that this stack does not manage are deleted too (forceDestroy)"
  # A zone with a VPC is private. Every zone has an NS and an SOA record.
  harmlessIf: "size(inputs.?vpcs.orValue([])) > 0 && live.hostedZone.resourceRecordSetCount <= 2"

# Clusters

- types: [aws:eks/cluster:Cluster]
  loses: "every Kubernetes object in it, and the endpoint that its kubeconfigs name"
  safely: "Create a second cluster, and move the workloads and their volumes before removing this one."
