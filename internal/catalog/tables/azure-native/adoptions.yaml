# Azure's API adopts an existing group. A provider that checks first fails the update instead, and the alias cures both.
adoptions:

- types: [azure-native:resources:ResourceGroup]
  identity: [resourceGroupName]

# Settings that always exist, so that a create cannot require their absence

- types: [azure-native:storage:BlobServiceProperties]
  identity: [resourceGroupName, accountName]

- types: [azure-native:storage:FileServiceProperties]
  identity: [resourceGroupName, accountName]

- types: [azure-native:dbforpostgresql:Configuration]
  identity: [resourceGroupName, serverName, configurationName]

- types: [azure-native:dbformysql:Configuration]
  identity: [resourceGroupName, serverName, configurationName]
