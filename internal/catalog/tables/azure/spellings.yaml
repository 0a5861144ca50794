# Both bridges give the same names to the properties that the rows read.
spellings:
  azure:aadb2c/directory:Directory: {terraform: [azurerm_aadb2c_directory]}
  azure:appconfiguration/configurationStore:ConfigurationStore: {terraform: [azurerm_app_configuration]}
  azure:appinsights/insights:Insights: {terraform: [azurerm_application_insights]}
  azure:backup/policyFileShare:PolicyFileShare: {terraform: [azurerm_backup_policy_file_share]}
  azure:backup/policyVM:PolicyVM: {terraform: [azurerm_backup_policy_vm]}
  azure:backup/protectedFileShare:ProtectedFileShare: {terraform: [azurerm_backup_protected_file_share]}
  azure:backup/protectedVM:ProtectedVM: {terraform: [azurerm_backup_protected_vm]}
  azure:compute/image:Image: {terraform: [azurerm_image]}
  azure:compute/managedDisk:ManagedDisk: {terraform: [azurerm_managed_disk]}
  azure:compute/sharedImageVersion:SharedImageVersion: {terraform: [azurerm_shared_image_version]}
  azure:compute/snapshot:Snapshot: {terraform: [azurerm_snapshot]}
  azure:containerservice/kubernetesCluster:KubernetesCluster: {terraform: [azurerm_kubernetes_cluster]}
  azure:containerservice/registry:Registry: {terraform: [azurerm_container_registry]}
  azure:core/resourceGroup:ResourceGroup: {terraform: [azurerm_resource_group]}
  azure:core/subscription:Subscription: {terraform: [azurerm_subscription]}
  azure:cosmosdb/account:Account: {terraform: [azurerm_cosmosdb_account]}
  azure:cosmosdb/cassandraCluster:CassandraCluster: {terraform: [azurerm_cosmosdb_cassandra_cluster]}
  azure:cosmosdb/cassandraKeyspace:CassandraKeyspace: {terraform: [azurerm_cosmosdb_cassandra_keyspace]}
  azure:cosmosdb/cassandraTable:CassandraTable: {terraform: [azurerm_cosmosdb_cassandra_table]}
  azure:cosmosdb/gremlinDatabase:GremlinDatabase: {terraform: [azurerm_cosmosdb_gremlin_database]}
  azure:cosmosdb/gremlinGraph:GremlinGraph: {terraform: [azurerm_cosmosdb_gremlin_graph]}
  azure:cosmosdb/mongoCollection:MongoCollection: {terraform: [azurerm_cosmosdb_mongo_collection]}
  azure:cosmosdb/mongoDatabase:MongoDatabase: {terraform: [azurerm_cosmosdb_mongo_database]}
  azure:cosmosdb/postgresqlCluster:PostgresqlCluster: {terraform: [azurerm_cosmosdb_postgresql_cluster]}
  azure:cosmosdb/sqlContainer:SqlContainer: {terraform: [azurerm_cosmosdb_sql_container]}
  azure:cosmosdb/sqlDatabase:SqlDatabase: {terraform: [azurerm_cosmosdb_sql_database]}
  azure:cosmosdb/table:Table: {terraform: [azurerm_cosmosdb_table]}
  azure:databricks/workspace:Workspace: {terraform: [azurerm_databricks_workspace]}
  azure:dataprotection/backupVault:BackupVault: {terraform: [azurerm_data_protection_backup_vault]}
  azure:dns/zone:Zone: {terraform: [azurerm_dns_zone]}
  azure:eventhub/eventHub:EventHub: {terraform: [azurerm_eventhub]}
  azure:eventhub/eventHubNamespace:EventHubNamespace: {terraform: [azurerm_eventhub_namespace]}
  azure:healthcare/dicomService:DicomService: {terraform: [azurerm_healthcare_dicom_service]}
  azure:healthcare/fhirService:FhirService: {terraform: [azurerm_healthcare_fhir_service]}
  azure:iot/ioTHub:IoTHub: {terraform: [azurerm_iothub]}
  azure:keyvault/accessPolicy:AccessPolicy: {terraform: [azurerm_key_vault_access_policy]}
  azure:keyvault/certificate:Certificate: {terraform: [azurerm_key_vault_certificate]}
  azure:keyvault/key:Key: {terraform: [azurerm_key_vault_key]}
  azure:keyvault/keyVault:KeyVault: {terraform: [azurerm_key_vault]}
  azure:keyvault/managedHardwareSecurityModule:ManagedHardwareSecurityModule:
    terraform: [azurerm_key_vault_managed_hardware_security_module]
  azure:keyvault/managedHardwareSecurityModuleKey:ManagedHardwareSecurityModuleKey:
    terraform: [azurerm_key_vault_managed_hardware_security_module_key]
  azure:keyvault/secret:Secret: {terraform: [azurerm_key_vault_secret]}
  azure:kusto/cluster:Cluster: {terraform: [azurerm_kusto_cluster]}
  azure:kusto/database:Database: {terraform: [azurerm_kusto_database]}
  azure:loganalytics/workspaceTable:WorkspaceTable: {terraform: [azurerm_log_analytics_workspace_table]}
  azure:loganalytics/workspaceTableCustomLog:WorkspaceTableCustomLog:
    terraform: [azurerm_log_analytics_workspace_table_custom_log]
  azure:machinelearning/workspace:Workspace: {terraform: [azurerm_machine_learning_workspace]}
  azure:managedredis/managedRedis:ManagedRedis: {terraform: [azurerm_managed_redis]}
  azure:management/lock:Lock: {terraform: [azurerm_management_lock]}
  azure:mongocluster/mongoCluster:MongoCluster: {terraform: [azurerm_mongo_cluster]}
  azure:monitoring/workspace:Workspace: {terraform: [azurerm_monitor_workspace]}
  azure:mssql/database:Database: {terraform: [azurerm_mssql_database]}
  azure:mssql/managedDatabase:ManagedDatabase: {terraform: [azurerm_mssql_managed_database]}
  azure:mssql/managedInstance:ManagedInstance: {terraform: [azurerm_mssql_managed_instance]}
  azure:mssql/server:Server: {terraform: [azurerm_mssql_server]}
  azure:mssql/serverSecurityAlertPolicy:ServerSecurityAlertPolicy: {terraform: [azurerm_mssql_server_security_alert_policy]}
  azure:mysql/flexibleDatabase:FlexibleDatabase: {terraform: [azurerm_mysql_flexible_database]}
  azure:mysql/flexibleServer:FlexibleServer: {terraform: [azurerm_mysql_flexible_server]}
  azure:mysql/flexibleServerConfiguration:FlexibleServerConfiguration: {terraform: [azurerm_mysql_flexible_server_configuration]}
  azure:netapp/snapshot:Snapshot: {terraform: [azurerm_netapp_snapshot]}
  azure:netapp/volume:Volume: {terraform: [azurerm_netapp_volume]}
  azure:network/networkSecurityGroup:NetworkSecurityGroup: {terraform: [azurerm_network_security_group]}
  azure:network/networkSecurityRule:NetworkSecurityRule: {terraform: [azurerm_network_security_rule]}
  azure:network/publicIp:PublicIp: {terraform: [azurerm_public_ip]}
  azure:network/publicIpPrefix:PublicIpPrefix: {terraform: [azurerm_public_ip_prefix]}
  azure:network/route:Route: {terraform: [azurerm_route]}
  azure:network/routeTable:RouteTable: {terraform: [azurerm_route_table]}
  azure:network/subnet:Subnet: {terraform: [azurerm_subnet]}
  azure:network/virtualNetwork:VirtualNetwork: {terraform: [azurerm_virtual_network]}
  azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers: {terraform: [azurerm_virtual_network_dns_servers]}
  azure:operationalinsights/analyticsWorkspace:AnalyticsWorkspace: {terraform: [azurerm_log_analytics_workspace]}
  azure:postgresql/database:Database: {terraform: [azurerm_postgresql_database]}
  azure:postgresql/flexibleServer:FlexibleServer: {terraform: [azurerm_postgresql_flexible_server]}
  azure:postgresql/flexibleServerConfiguration:FlexibleServerConfiguration:
    terraform: [azurerm_postgresql_flexible_server_configuration]
  azure:postgresql/flexibleServerDatabase:FlexibleServerDatabase: {terraform: [azurerm_postgresql_flexible_server_database]}
  azure:postgresql/server:Server: {terraform: [azurerm_postgresql_server]}
  azure:privatedns/zone:Zone: {terraform: [azurerm_private_dns_zone]}
  azure:recoveryservices/vault:Vault: {terraform: [azurerm_recovery_services_vault]}
  azure:redhatopenshift/cluster:Cluster: {terraform: [azurerm_redhat_openshift_cluster]}
  azure:redis/cache:Cache: {terraform: [azurerm_redis_cache]}
  azure:redis/enterpriseCluster:EnterpriseCluster: {terraform: [azurerm_redis_enterprise_cluster]}
  azure:redis/enterpriseDatabase:EnterpriseDatabase: {terraform: [azurerm_redis_enterprise_database]}
  azure:search/service:Service: {terraform: [azurerm_search_service]}
  azure:servicebus/namespace:Namespace: {terraform: [azurerm_servicebus_namespace]}
  azure:servicebus/queue:Queue: {terraform: [azurerm_servicebus_queue]}
  azure:servicebus/subscription:Subscription: {terraform: [azurerm_servicebus_subscription]}
  azure:servicebus/topic:Topic: {terraform: [azurerm_servicebus_topic]}
  azure:storage/account:Account: {terraform: [azurerm_storage_account]}
  azure:storage/accountNetworkRules:AccountNetworkRules: {terraform: [azurerm_storage_account_network_rules]}
  azure:storage/container:Container: {terraform: [azurerm_storage_container]}
  azure:storage/dataLakeGen2Filesystem:DataLakeGen2Filesystem: {terraform: [azurerm_storage_data_lake_gen2_filesystem]}
  azure:storage/managementPolicy:ManagementPolicy: {terraform: [azurerm_storage_management_policy]}
  azure:storage/queue:Queue: {terraform: [azurerm_storage_queue]}
  azure:storage/share:Share: {terraform: [azurerm_storage_share]}
  azure:storage/table:Table: {terraform: [azurerm_storage_table]}
  azure:synapse/sqlPool:SqlPool: {terraform: [azurerm_synapse_sql_pool]}
  azure:synapse/workspace:Workspace: {terraform: [azurerm_synapse_workspace]}
