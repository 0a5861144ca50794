# Nearly every create of this provider fails if the object exists. These write a setting that always exists.
adoptions:

- types: [azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers]
  identity: [virtualNetworkId]
  global: true

- types: [azure:postgresql/flexibleServerConfiguration:FlexibleServerConfiguration]
  identity: [serverId, name]
  global: true

- types: [azure:mysql/flexibleServerConfiguration:FlexibleServerConfiguration]
  identity: [resourceGroupName, serverName, name]

- types: [azure:mssql/serverSecurityAlertPolicy:ServerSecurityAlertPolicy]
  identity: [resourceGroupName, serverName]
