stateful:

# Databases

- types:
    - azure:cosmosdb/account:Account
    - azure:cosmosdb/cassandraCluster:CassandraCluster
    - azure:cosmosdb/mongoCluster:MongoCluster
    - azure:cosmosdb/postgresqlCluster:PostgresqlCluster
    - azure:kusto/cluster:Cluster
    - azure:mongocluster/mongoCluster:MongoCluster
    - azure:mssql/managedInstance:ManagedInstance
    - azure:mssql/server:Server
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types:
    - azure:cosmosdb/cassandraKeyspace:CassandraKeyspace
    - azure:kusto/database:Database
    - azure:mssql/managedDatabase:ManagedDatabase
    - azure:mysql/flexibleDatabase:FlexibleDatabase
    - azure:postgresql/database:Database
    - azure:postgresql/flexibleServerDatabase:FlexibleServerDatabase
    - azure:synapse/sqlPool:SqlPool
  loses: "its tables and their rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types:
    - azure:cosmosdb/cassandraTable:CassandraTable
    - azure:cosmosdb/gremlinDatabase:GremlinDatabase
    - azure:cosmosdb/gremlinGraph:GremlinGraph
    - azure:cosmosdb/mongoCollection:MongoCollection
    - azure:cosmosdb/mongoDatabase:MongoDatabase
    - azure:cosmosdb/sqlContainer:SqlContainer
    - azure:cosmosdb/sqlDatabase:SqlDatabase
    - azure:cosmosdb/table:Table
    - azure:storage/table:Table
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Caches that can persist

- types:
    - azure:managedredis/managedRedis:ManagedRedis
    - azure:redis/cache:Cache
    - azure:redis/enterpriseCluster:EnterpriseCluster
    - azure:redis/enterpriseDatabase:EnterpriseDatabase
  loses: "the keys and values that it holds"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Search

- types: [azure:search/service:Service]
  loses: "its indexes and their documents"
  safely: "Create the new one beside it, rebuild the indexes there, and move the clients before removing this one."

# Buckets

- types:
    - azure:storage/container:Container
    - azure:storage/dataLakeGen2Filesystem:DataLakeGen2Filesystem
  loses: "any objects in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [azure:storage/account:Account]
  loses: "its blobs, file shares, queues and tables"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Disks and file systems

- types: [azure:compute/managedDisk:ManagedDisk]
  loses: "the data on it"
  safely: "Take a snapshot, create a new disk from it, and attach that before removing this one."

- types:
    - azure:netapp/volume:Volume
    - azure:storage/share:Share
  loses: "its files"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Keys and vaults

- types:
    - azure:keyvault/key:Key
    - azure:keyvault/managedHardwareSecurityModuleKey:ManagedHardwareSecurityModuleKey
  loses: "its key material, and with it whatever only that key can decrypt"
  safely: "Add a new key, and keep this one until nothing that it encrypted or signed is still needed."

- id: keyvault-key-vault
  types: [azure:keyvault/keyVault:KeyVault]
  loses: "its keys, secrets and certificates, once it is purged"
  safely: "Add a new vault, copy or reissue its contents, and move the clients before removing this one."
  additionalLosses:
    - when: "!inputs.?purgeProtectionEnabled.orValue(false)"
      description: "it can be purged at once (purgeProtectionEnabled)"

- types: [azure:keyvault/managedHardwareSecurityModule:ManagedHardwareSecurityModule]
  loses: "its keys, and with them whatever only they can decrypt"
  safely: "Back it up, and restore the keys into a new one before removing this one."

- types:
    - azure:dataprotection/backupVault:BackupVault
    - azure:recoveryservices/vault:Vault
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."

# Queues and streams

- types:
    - azure:servicebus/namespace:Namespace
    - azure:servicebus/queue:Queue
    - azure:storage/queue:Queue
  loses: "the messages waiting in it"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

- types: [azure:servicebus/subscription:Subscription]
  loses: "its unacknowledged messages"
  safely: "Add the new subscription first, and let the consumers drain this one before removing it."

- types:
    - azure:eventhub/eventHub:EventHub
    - azure:eventhub/eventHubNamespace:EventHubNamespace
  loses: "the records that it retains"
  safely: "Add the new one, move the producers to it, and let the consumers drain this one before removing it."

# Registries

- types: [azure:containerservice/registry:Registry]
  loses: "the artifacts published to it"
  safely: "Create the new one beside it, copy what is still in use, and repoint its users before removing this one."

# User pools

- types: [azure:aadb2c/directory:Directory]
  loses: "its users and their credentials"
  safely: "Migrate the users to a new tenant before removing this one."

# DNS zones

- types:
    - azure:dns/zone:Zone
    - azure:privatedns/zone:Zone
  loses: "its records and, if it is public, the name servers that its domain is delegated to"
  safely: >-
    Create the new zone, copy the records, move the delegation or network links, and keep this one until cached answers expire.

# Clusters

- types:
    - azure:containerservice/kubernetesCluster:KubernetesCluster
    - azure:redhatopenshift/cluster:Cluster
  loses: "every Kubernetes object in it, and the endpoint that its kubeconfigs name"
  safely: "Create a second cluster, and move the workloads and their volumes before removing this one."

# Databases that can be replicas

# A promoted replica keeps its createMode.
- id: database-server
  types:
    - azure:mysql/flexibleServer:FlexibleServer
    - azure:postgresql/flexibleServer:FlexibleServer
    - azure:postgresql/server:Server
  when: >-
    inputs.?createMode.orValue('') != 'Replica' ||
    [inputs, outputs].exists(side, side.?replicationRole.orValue('') in ['None', 'Primary', 'Source'])
  loses: "its databases"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- id: sql-database
  types: [azure:mssql/database:Database]
  when: "!(inputs.?createMode.orValue('') in ['Secondary', 'OnlineSecondary'])"
  loses: "its tables and their rows"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Resource groups and subscriptions

- types: [azure:core/resourceGroup:ResourceGroup]
  loses: "every resource in it, including those that this stack does not manage"
  safely: "Create the new group, and move the resources to it before removing this one."

- types: [azure:core/subscription:Subscription]
  loses: "the subscription, which is cancelled, and every resource in it"
  safely: "Move the resources to another subscription, or keep this one with retainOnDelete."

# Secrets and configuration

- types: [azure:keyvault/secret:Secret]
  loses: "its value and every earlier version"
  safely: "Add the new secret, copy the value, and move its readers before removing this one."

- types: [azure:keyvault/certificate:Certificate]
  loses: "its private key and every earlier version"
  safely: "Add the new certificate, and move its users before removing this one."
  advisory: true

- types: [azure:appconfiguration/configurationStore:ConfigurationStore]
  loses: "its keys, values and feature flags"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Logs and workspaces

- types:
    - azure:operationalinsights/analyticsWorkspace:AnalyticsWorkspace
    - azure:loganalytics/workspaceTableCustomLog:WorkspaceTableCustomLog
  loses: "the logs stored in it"
  safely: "Send new logs to a second one, and keep this one until its own have expired."

- types: [azure:monitoring/workspace:Workspace]
  loses: "the metrics stored in it"
  safely: "Send new metrics to a second workspace, and keep this one until its own have expired."

- types: [azure:appinsights/insights:Insights]
  loses: "its instrumentation key, and any telemetry that is not in a workspace"
  safely: "Add the new one, and move the applications before removing this one."
  advisory: true

- types:
    - azure:databricks/workspace:Workspace
    - azure:machinelearning/workspace:Workspace
    - azure:synapse/workspace:Workspace
    - azure:healthcare/fhirService:FhirService
    - azure:healthcare/dicomService:DicomService
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [azure:iot/ioTHub:IoTHub]
  loses: "its device identities and their credentials"
  safely: "Export the devices to a new hub, and move them before removing this one."

# Snapshots, backups and images

- types: [azure:compute/snapshot:Snapshot, azure:netapp/snapshot:Snapshot]
  loses: "the data in it, which may be the only copy"
  safely: "Keep it with retainOnDelete, or copy it before removing it."

- types: [azure:backup/protectedVM:ProtectedVM, azure:backup/protectedFileShare:ProtectedFileShare]
  loses: "its recovery points, unless the provider's features retain them"
  safely: "Keep it with retainOnDelete until its recovery points have expired."

# Image pipelines replace these routinely.
- types: [azure:compute/image:Image, azure:compute/sharedImageVersion:SharedImageVersion]
  loses: "the image, so that no instance or disk can be created from it"
  safely: "Keep it with retainOnDelete until nothing refers to it."
  advisory: true

# Addresses

- id: static-public-ip
  types: [azure:network/publicIp:PublicIp]
  when: "inputs.?allocationMethod.orValue('') != 'Dynamic' && !has(inputs.publicIpPrefixId)"
  loses: "its IP address, which cannot be reserved again"
  safely: "Reserve the new address first, and update DNS records and allowlists before removing this one."
  advisory: true

- types: [azure:network/publicIpPrefix:PublicIpPrefix]
  loses: "its IP address, which cannot be reserved again"
  safely: "Reserve the new address first, and update DNS records and allowlists before removing this one."
  advisory: true
