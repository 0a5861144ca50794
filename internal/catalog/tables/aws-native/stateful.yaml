stateful:

# Databases

- id: rds-db-cluster
  types: [aws-native:rds:DbCluster]
  when: "inputs.?replicationSourceIdentifier.orValue('') == ''"
  loses: "its databases"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?deleteAutomatedBackups.orValue(false)"
      description: "its automated backups are deleted too (deleteAutomatedBackups)"

- id: rds-db-instance
  types: [aws-native:rds:DbInstance]
  when: "inputs.?dbClusterIdentifier.orValue('') == '' && inputs.?sourceDbInstanceIdentifier.orValue('') == ''"
  loses: "its databases"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?deleteAutomatedBackups.orValue(false)"
      description: "its automated backups are deleted too (deleteAutomatedBackups)"

- id: redshiftserverless-namespace
  types: [aws-native:redshiftserverless:Namespace]
  loses: "its databases"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "!has(inputs.finalSnapshotName)"
      description: "no final snapshot is taken (finalSnapshotName)"

- types:
    - aws-native:docdbelastic:Cluster
    - aws-native:lightsail:Database
    - aws-native:neptune:DbCluster
    - aws-native:redshift:Cluster
  loses: "its databases"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."

- types:
    - aws-native:dsql:Cluster
    - aws-native:timestream:InfluxDbCluster
    - aws-native:timestream:InfluxDbInstance
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [aws-native:cassandra:Keyspace]
  loses: "its tables and their rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types:
    - aws-native:cassandra:Table
    - aws-native:dynamodb:GlobalTable
    - aws-native:dynamodb:Table
    - aws-native:neptunegraph:Graph
    - aws-native:s3tables:Table
    - aws-native:timestream:Table
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Caches that can persist

- id: elasticache-serverless-cache
  types:
    - aws-native:elasticache:ServerlessCache
    - aws-native:memorydb:Cluster
  loses: "the keys and values that it holds"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."
  additionalLosses:
    - when: "!has(inputs.finalSnapshotName)"
      description: "no final snapshot is taken (finalSnapshotName)"

- types: [aws-native:elasticache:ReplicationGroup]
  loses: "the keys and values that it holds"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Search

- types:
    - aws-native:opensearchserverless:Collection
    - aws-native:opensearchservice:Domain
  loses: "its indexes and their documents"
  safely: "Create the new one beside it, rebuild the indexes there, and move the clients before removing this one."

# Buckets

- types:
    - aws-native:lightsail:Bucket
    - aws-native:s3:Bucket
    - aws-native:s3express:DirectoryBucket
  loses: "any objects in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [aws-native:s3tables:TableBucket]
  loses: "any tables in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Disks and file systems

- types:
    - aws-native:ec2:Volume
    - aws-native:lightsail:Disk
  loses: "the data on it"
  safely: "Take a snapshot, create a new disk from it, and attach that before removing this one."

- types:
    - aws-native:efs:FileSystem
    - aws-native:fsx:Volume
  loses: "its files"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Keys and vaults

- id: kms-key
  types: [aws-native:kms:Key]
  loses: "its key material, and with it whatever only that key can decrypt"
  safely: "Add a new key, and keep this one until nothing that it encrypted or signed is still needed."
  additionalLosses:
    - when: "inputs.?pendingWindowInDays.orValue(30) == 7"
      description: "there are only 7 days to cancel the deletion (pendingWindowInDays)"

- types: [aws-native:backup:BackupVault]
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."

# Queues and streams

- types:
    - aws-native:amazonmq:Broker
    - aws-native:sqs:Queue
  loses: "the messages waiting in it"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types:
    - aws-native:kinesis:Stream
    - aws-native:kinesisvideo:Stream
    - aws-native:msk:Topic
  loses: "the records that it retains"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types:
    - aws-native:msk:Cluster
    - aws-native:msk:ServerlessCluster
  loses: "its topics, their records and its consumers' offsets"
  safely: "Mirror the topics into a new cluster, and move the clients before removing this one."

# Registries

- id: ecr-repository
  types: [aws-native:ecr:Repository]
  loses: "any images in it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."
  additionalLosses:
    - when: "inputs.?emptyOnDelete.orValue(false)"
      description: "it is deleted even if it holds images (emptyOnDelete)"

- types: [aws-native:codeartifact:Repository]
  loses: "the artifacts published to it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."

# User pools

- types: [aws-native:cognito:UserPool]
  loses: "its users and their passwords, which cannot be exported"
  safely: "Add a new pool with a user migration trigger, and keep this one until its users have signed in there."

# DNS zones

- types: [aws-native:route53:HostedZone]
  loses: "its records and, if it is public, the name servers that its domain is delegated to"
  safely: "Create the new zone, copy the records, move the delegation or network links, and keep this one until cached answers expire."

# Clusters

- types: [aws-native:eks:Cluster]
  loses: "every Kubernetes object in it, and the endpoint that its kubeconfigs name"
  safely: "Create a second cluster, and move the workloads and their volumes before removing this one."
