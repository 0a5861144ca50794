# The outputs also have the provider's default.
retainedIf: "outputs.?deletionPolicy.or(inputs.?deletionPolicy) == optional.of('ABANDON')"

stateful:

# Databases

- id: sql-database-instance
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  when: "inputs.?masterInstanceName.orValue('') == ''"
  loses: "its databases"
  safely: "Clone it or restore a backup into a new instance, and move the clients before removing this one."

- id: spanner-instance
  types: [gcp:spanner/instance:Instance]
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?forceDestroy == optional.of(true)"
      description: "its backups are deleted too (forceDestroy)"

- id: alloydb-cluster
  types: [gcp:alloydb/cluster:Cluster]
  when: "inputs.?clusterType.orValue('') != 'SECONDARY'"
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- id: bigtable-instance
  types: [gcp:bigtable/instance:Instance]
  loses: "its tables"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?forceDestroy == optional.of(true)"
      description: "its backups are deleted too (forceDestroy)"

- id: bigquery-dataset
  types: [gcp:bigquery/dataset:Dataset]
  loses: "its tables"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?deleteContentsOnDestroy == optional.of(true)"
      description: "it is deleted even if it holds tables (deleteContentsOnDestroy)"

- types:
    - gcp:spanner/database:Database
    - gcp:sql/database:Database
  loses: "its tables and their rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [gcp:bigtable/table:Table]
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- id: bigquery-table
  types: [gcp:bigquery/table:Table]
  when: "!has(inputs.view) && !has(inputs.materializedView) && !has(inputs.externalDataConfiguration)"
  loses: "its rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Caches that can persist

- types:
    - gcp:memorystore/instance:Instance
    - gcp:redis/cluster:Cluster
    - gcp:redis/instance:Instance
  loses: "the keys and values that it holds"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Buckets

- id: storage-bucket
  types: [gcp:storage/bucket:Bucket]
  loses: "any objects in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?forceDestroy == optional.of(true)"
      description: "it is deleted even if it holds objects (forceDestroy)"

# Disks and file systems

- types:
    - gcp:compute/disk:Disk
    - gcp:compute/regionDisk:RegionDisk
  loses: "the data on it"
  safely: "Take a snapshot, create a new disk from it, and attach that before removing this one."

- types:
    - gcp:filestore/instance:Instance
    - gcp:netapp/volume:Volume
  loses: "its files"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Keys and vaults

- types: [gcp:kms/cryptoKey:CryptoKey]
  loses: "its key material, and with it whatever only that key can decrypt"
  safely: "Add a new key, and keep this one until nothing that it encrypted or signed is still needed."

- types: [gcp:backupdisasterrecovery/backupVault:BackupVault]
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."

# Queues and streams

- types: [gcp:pubsub/subscription:Subscription]
  loses: "its unacknowledged messages"
  safely: "Add the new subscription first, and let the consumers drain this one before removing it."

- types: [gcp:cloudtasks/queue:Queue]
  loses: "the tasks waiting in it"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types: [gcp:managedkafka/topic:Topic]
  loses: "the records that it retains"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types: [gcp:managedkafka/cluster:Cluster]
  loses: "its topics, their records and its consumers' offsets"
  safely: "Mirror the topics into a new cluster, and move the clients before removing this one."

# Registries

# A remote repository is a cache, and a virtual one stores nothing.
- id: artifact-repository
  types: [gcp:artifactregistry/repository:Repository]
  when: "!(inputs.?mode.orValue('') in ['REMOTE_REPOSITORY', 'VIRTUAL_REPOSITORY'])"
  loses: "the artifacts published to it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."

# User pools

- types: [gcp:identityplatform/tenant:Tenant]
  loses: "its users and their credentials"
  safely: "Migrate the users to a new tenant before removing this one."

# DNS zones

- id: dns-managed-zone
  types: [gcp:dns/managedZone:ManagedZone]
  loses: "its records and, if it is public, the name servers that its domain is delegated to"
  safely: >-
    Create the new zone, copy the records, move the delegation or network links, and keep this one until cached answers expire.
  additionalLosses:
    - when: "inputs.?forceDestroy == optional.of(true)"
      description: "records that this stack does not manage are deleted too (forceDestroy)"

# Clusters

- types: [gcp:container/cluster:Cluster]
  loses: "every Kubernetes object in it, and the endpoint that its kubeconfigs name"
  safely: "Create a second cluster, and move the workloads and their volumes before removing this one."

# Projects and folders

- types: [gcp:organizations/project:Project]
  loses: "every resource in it, and its ID, which cannot be used again"
  safely: "Create the new project, and move the data and the workloads before removing this one."

# Only an empty folder can be deleted.
- types: [gcp:organizations/folder:Folder]
  loses: "its ID, and the IAM and organization policies set on it"
  safely: "Create the new folder, copy the policies, and move the projects before removing this one."
  advisory: true

# Other data stores

- id: firestore-database
  types: [gcp:firestore/database:Database]
  when: "inputs.?deletionPolicy.orValue('ABANDON') != 'ABANDON'"
  loses: "its documents"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types:
    - gcp:firebase/databaseInstance:DatabaseInstance
    - gcp:healthcare/dataset:Dataset
    - gcp:healthcare/dicomStore:DicomStore
    - gcp:healthcare/fhirStore:FhirStore
    - gcp:healthcare/hl7Store:Hl7Store
    - gcp:discoveryengine/dataStore:DataStore
    - gcp:vertex/aiFeatureStore:AiFeatureStore
    - gcp:dataproc/metastoreService:MetastoreService
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [gcp:lustre/instance:Instance, gcp:parallelstore/instance:Instance]
  loses: "its files"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [gcp:sourcerepo/repository:Repository, gcp:securesourcemanager/repository:Repository]
  loses: "its commits and branches"
  safely: "Push a mirror to the new repository before removing this one."

# Secrets and keys

- types: [gcp:secretmanager/secret:Secret, gcp:secretmanager/regionalSecret:RegionalSecret]
  loses: "its value and every earlier version"
  safely: "Add the new secret, copy the value, and move its readers before removing this one."

- types: [gcp:kms/cryptoKeyVersion:CryptoKeyVersion]
  loses: "its key material, and with it whatever only that key can decrypt"
  safely: "Add a new key, and keep this one until nothing that it encrypted or signed is still needed."

- types: [gcp:certificateauthority/authority:Authority]
  loses: "its signing key, and the means to revoke the certificates that it issued"
  safely: "Add a new authority, and keep this one until its certificates have expired."

# Logs

# The provider only removes the two built-in buckets from the state.
- id: log-bucket
  types:
    - gcp:logging/projectBucketConfig:ProjectBucketConfig
    - gcp:logging/folderBucketConfig:FolderBucketConfig
    - gcp:logging/organizationBucketConfig:OrganizationBucketConfig
    - gcp:logging/billingAccountBucketConfig:BillingAccountBucketConfig
  when: "!(inputs.?bucketId.orValue('').split('/').reverse()[0] in ['_Default', '_Required'])"
  loses: "the logs stored in it"
  safely: "Send new logs to a second one, and keep this one until its own have expired."

# Snapshots, backups and images

- types:
    - gcp:compute/snapshot:Snapshot
    - gcp:compute/instantSnapshot:InstantSnapshot
    - gcp:alloydb/backup:Backup
    - gcp:filestore/backup:Backup
    - gcp:filestore/snapshot:Snapshot
    - gcp:netapp/backup:Backup
    - gcp:netapp/volumeSnapshot:VolumeSnapshot
  loses: "the data in it, which may be the only copy"
  safely: "Keep it with retainOnDelete, or copy it before removing it."

# Image pipelines replace these routinely.
- types: [gcp:compute/image:Image, gcp:compute/machineImage:MachineImage]
  loses: "the image, so that no instance or disk can be created from it"
  safely: "Keep it with retainOnDelete until nothing refers to it."
  advisory: true

# Addresses and identities

- id: external-address
  types: [gcp:compute/address:Address, gcp:compute/globalAddress:GlobalAddress]
  when: "inputs.?addressType.orValue('EXTERNAL') != 'INTERNAL'"
  loses: "its IP address, which cannot be reserved again"
  safely: "Reserve the new address first, and update DNS records and allowlists before removing this one."
  advisory: true

- types: [gcp:iam/workloadIdentityPool:WorkloadIdentityPool, gcp:iam/workforcePool:WorkforcePool]
  loses: "its ID, which cannot be used again for 30 days"
  safely: "Add a pool with another ID, and move its users before removing this one."
  advisory: true
