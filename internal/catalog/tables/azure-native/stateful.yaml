stateful:

# Databases

- types:
    - azure-native:cosmosdb:CassandraCluster
    - azure-native:cosmosdb:DatabaseAccount
    - azure-native:cosmosdb:MongoCluster
    - azure-native:dbformariadb:Server
    - azure-native:dbformysql:SingleServer
    - azure-native:dbforpostgresql:ServerGroupCluster
    - azure-native:dbforpostgresql:SingleServer
    - azure-native:kusto:Cluster
    - azure-native:mongocluster:MongoCluster
    - azure-native:sql:ManagedInstance
    - azure-native:sql:Server
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types:
    - azure-native:cosmosdb:CassandraResourceCassandraKeyspace
    - azure-native:dbformariadb:Database
    - azure-native:dbformysql:Database
    - azure-native:dbformysql:SingleServerDatabase
    - azure-native:dbforpostgresql:Database
    - azure-native:dbforpostgresql:SingleServerDatabase
    - azure-native:kusto:ReadWriteDatabase
    - azure-native:sql:ManagedDatabase
    - azure-native:synapse:SqlPool
  loses: "its tables and their rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types:
    - azure-native:cosmosdb:CassandraResourceCassandraTable
    - azure-native:cosmosdb:GremlinResourceGremlinDatabase
    - azure-native:cosmosdb:GremlinResourceGremlinGraph
    - azure-native:cosmosdb:MongoDBResourceMongoDBCollection
    - azure-native:cosmosdb:MongoDBResourceMongoDBDatabase
    - azure-native:cosmosdb:SqlResourceSqlContainer
    - azure-native:cosmosdb:SqlResourceSqlDatabase
    - azure-native:cosmosdb:TableResourceTable
    - azure-native:storage:Table
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Caches that can persist

- types:
    - azure-native:redis:Redis
    - azure-native:redisenterprise:Database
    - azure-native:redisenterprise:RedisEnterprise
  loses: "the keys and values that it holds"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Search

- types: [azure-native:search:Service]
  loses: "its indexes and their documents"
  safely: "Create the new one beside it, rebuild the indexes there, and move the clients before removing this one."

# Buckets

- types: [azure-native:storage:BlobContainer]
  loses: "any objects in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [azure-native:storage:StorageAccount]
  loses: "its blobs, file shares, queues and tables"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Disks and file systems

- types: [azure-native:compute:Disk]
  loses: "the data on it"
  safely: "Take a snapshot, create a new disk from it, and attach that before removing this one."

- types:
    - azure-native:netapp:CapacityPoolVolume
    - azure-native:netapp:Volume
    - azure-native:storage:FileShare
  loses: "its files"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Keys and vaults

- types: [azure-native:keyvault:Key]
  loses: "its key material, and with it whatever only that key can decrypt"
  safely: "Add a new key, and keep this one until nothing that it encrypted or signed is still needed."

- id: keyvault-vault
  types: [azure-native:keyvault:Vault]
  loses: "its keys, secrets and certificates, once it is purged"
  safely: "Add a new vault, copy or reissue its contents, and move the clients before removing this one."
  additionalLosses:
    - when: "inputs.?properties.?enableSoftDelete == optional.of(false)"
      description: "it cannot be recovered (properties.enableSoftDelete)"

- types: [azure-native:keyvault:ManagedHsm]
  loses: "its keys, and with them whatever only they can decrypt"
  safely: "Back it up, and restore the keys into a new one before removing this one."

- types:
    - azure-native:dataprotection:BackupVault
    - azure-native:recoveryservices:Vault
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."

# Queues and streams

- types:
    - azure-native:servicebus:Namespace
    - azure-native:servicebus:Queue
    - azure-native:storage:Queue
  loses: "the messages waiting in it"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types: [azure-native:servicebus:Subscription]
  loses: "its unacknowledged messages"
  safely: "Add the new subscription first, and let the consumers drain this one before removing it."

- types:
    - azure-native:eventhub:EventHub
    - azure-native:eventhub:Namespace
  loses: "the records that it retains"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

# Registries

- types: [azure-native:containerregistry:Registry]
  loses: "the artifacts published to it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."

# User pools

- types:
    - azure-native:azureactivedirectory:B2CTenant
    - azure-native:azureactivedirectory:CIAMTenant
  loses: "its users and their credentials"
  safely: "Migrate the users to a new tenant before removing this one."

# DNS zones

- types:
    - azure-native:dns:Zone
    - azure-native:privatedns:PrivateZone
  loses: "its records and, if it is public, the name servers that its domain is delegated to"
  safely: >-
    Create the new zone, copy the records, move the delegation or network links, and keep this one until cached answers expire.

# Clusters

- types:
    - azure-native:containerservice:ManagedCluster
    - azure-native:redhatopenshift:OpenShiftCluster
  loses: "every Kubernetes object in it, and the endpoint that its kubeconfigs name"
  safely: "Create a second cluster, and move the workloads and their volumes before removing this one."

# Databases that can be replicas

# A promoted replica keeps its createMode.
- id: database-server
  types: [azure-native:dbformysql:Server, azure-native:dbforpostgresql:Server]
  when: >-
    inputs.?createMode.orValue('') != 'Replica' ||
    [inputs, outputs].exists(side, side.?replicationRole.orValue('') in ['None', 'Primary', 'Source'])
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- id: sql-database
  types: [azure-native:sql:Database]
  when: "!(inputs.?createMode.orValue('') in ['Secondary', 'OnlineSecondary'])"
  loses: "its tables and their rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Resource groups. Deleting a subscription Alias keeps the subscription, so it is left out.

- types: [azure-native:resources:ResourceGroup]
  loses: "every resource in it, including those that this stack does not manage"
  safely: "Create the new group, and move the resources to it before removing this one."

# Secrets and configuration

- types: [azure-native:keyvault:Secret]
  loses: "its value and every earlier version"
  safely: "Add the new secret, copy the value, and move its readers before removing this one."

- types: [azure-native:appconfiguration:ConfigurationStore]
  loses: "its keys, values and feature flags"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Logs and workspaces

- types: [azure-native:operationalinsights:Workspace]
  loses: "the logs stored in it"
  safely: "Send new logs to a second one, and keep this one until its own have expired."

# A built-in table cannot be deleted.
- id: custom-log-table
  types: [azure-native:operationalinsights:Table]
  when: "inputs.?tableName.orValue('').endsWith('_CL')"
  loses: "the logs stored in it"
  safely: "Send new logs to a second one, and keep this one until its own have expired."

- types: [azure-native:monitor:AzureMonitorWorkspace]
  loses: "the metrics stored in it"
  safely: "Send new metrics to a second workspace, and keep this one until its own have expired."

- types: [azure-native:applicationinsights:Component]
  loses: "its instrumentation key, and any telemetry that is not in a workspace"
  safely: "Add the new one, and move the applications before removing this one."
  advisory: true

- types:
    - azure-native:databricks:Workspace
    - azure-native:machinelearningservices:Workspace
    - azure-native:synapse:Workspace
    - azure-native:healthcareapis:FhirService
    - azure-native:healthcareapis:DicomService
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [azure-native:iothub:IotHubResource]
  loses: "its device identities and their credentials"
  safely: "Export the devices to a new hub, and move them before removing this one."

# Snapshots, backups and images

- types:
    - azure-native:compute:Snapshot
    - azure-native:compute:RestorePoint
    - azure-native:compute:RestorePointCollection
    - azure-native:netapp:CapacityPoolSnapshot
  loses: "the data in it, which may be the only copy"
  safely: "Keep it with retainOnDelete, or copy it before removing it."

- types: [azure-native:recoveryservices:ProtectedItem, azure-native:dataprotection:BackupInstance]
  loses: "its recovery points"
  safely: "Keep it with retainOnDelete until its recovery points have expired."

# Image pipelines replace these routinely.
- types: [azure-native:compute:Image, azure-native:compute:GalleryImageVersion]
  loses: "the image, so that no instance or disk can be created from it"
  safely: "Keep it with retainOnDelete until nothing refers to it."
  advisory: true

# Addresses

- id: static-public-ip
  types: [azure-native:network:PublicIPAddress]
  when: "inputs.?publicIPAllocationMethod.orValue('') == 'Static' && !has(inputs.publicIPPrefix)"
  loses: "its IP address, which cannot be reserved again"
  safely: "Reserve the new address first, and update DNS records and allowlists before removing this one."
  advisory: true

- types: [azure-native:network:PublicIPPrefix]
  loses: "its IP address, which cannot be reserved again"
  safely: "Reserve the new address first, and update DNS records and allowlists before removing this one."
  advisory: true
