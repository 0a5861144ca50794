subnets:
  fires:
    - owner: {inputs: {resourceGroupName: app, name: main, subnets: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main, subnets: []}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, name: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, name: main, subnets: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main, subnets: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: other, name: b}}
security-rules:
  fires:
    - owner: {inputs: {resourceGroupName: app, name: main, securityRules: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main, securityRules: []}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, name: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, name: main, securityRules: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main, securityRules: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: other, name: b}}
routes:
  fires:
    - owner: {inputs: {resourceGroupName: app, name: main, routes: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main, routes: []}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, name: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, name: main, routes: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, name: b}}
    - owner: {inputs: {resourceGroupName: app, name: main, routes: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, routeTableName: other, name: b}}
access-policies:
  fires:
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, inputs: {accessPolicies:
        [{objectId: a}]}}
      member: {inputs: {keyVaultId: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, objectId: b}}
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, inputs: {accessPolicies:
        [{objectId: b}]}}
      member: {inputs: {keyVaultId: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, objectId: b,
        applicationId: c}}
  silent:
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, inputs: {accessPolicies:
        [{objectId: a}, {objectId: b}]}}
      member: {inputs: {keyVaultId: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, objectId: b}}
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, inputs: {}}
      member: {inputs: {keyVaultId: /subscriptions/s/resourceGroups/app/providers/Microsoft.KeyVault/vaults/main, objectId: b}}
inline-network-rules:
  fires:
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main, inputs: {networkRules:
        {defaultAction: Deny, ipRules: [192.0.2.1], virtualNetworkSubnetIds: [subnet]}}}
      member: {inputs: {storageAccountId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main,
        defaultAction: Deny, ipRules: [192.0.2.2], virtualNetworkSubnetIds: [subnet]}}
  silent:
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main, inputs: {networkRules:
        {defaultAction: Deny, ipRules: [192.0.2.1], virtualNetworkSubnetIds: [subnet]}}}
      member: {inputs: {storageAccountId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main,
        defaultAction: Deny, ipRules: [192.0.2.1], virtualNetworkSubnetIds: [subnet]}}
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main, inputs: {}}
      member: {inputs: {storageAccountId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main,
        defaultAction: Deny, ipRules: [192.0.2.2], virtualNetworkSubnetIds: [subnet]}}
standalone-network-rules:
  fires:
    - owner: {inputs: {storageAccountId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main,
        defaultAction: Deny, ipRules: [192.0.2.2], virtualNetworkSubnetIds: [subnet]}}
      member: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main, inputs: {networkRules:
        {defaultAction: Deny, ipRules: [192.0.2.1], virtualNetworkSubnetIds: [subnet]}}}
  silent:
    - owner: {inputs: {storageAccountId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main,
        defaultAction: Deny, ipRules: [192.0.2.1], virtualNetworkSubnetIds: [subnet]}}
      member: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main, inputs: {networkRules:
        {defaultAction: Deny, ipRules: [192.0.2.1], virtualNetworkSubnetIds: [subnet]}}}
    - owner: {inputs: {storageAccountId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main,
        defaultAction: Deny, ipRules: [192.0.2.2], virtualNetworkSubnetIds: [subnet]}}
      member: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/main, inputs: {}}
inline-dns-servers:
  fires:
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main, inputs: {dnsServers:
        [192.0.2.1]}}
      member: {inputs: {virtualNetworkId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main,
        dnsServers: [192.0.2.2]}}
  silent:
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main, inputs: {dnsServers:
        [192.0.2.1]}}
      member: {inputs: {virtualNetworkId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main,
        dnsServers: [192.0.2.1]}}
    - owner: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main, inputs: {}}
      member: {inputs: {virtualNetworkId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main,
        dnsServers: [192.0.2.2]}}
standalone-dns-servers:
  fires:
    - owner: {inputs: {virtualNetworkId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main,
        dnsServers: [192.0.2.2]}}
      member: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main, inputs: {dnsServers:
        [192.0.2.1]}}
  silent:
    - owner: {inputs: {virtualNetworkId: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main,
        dnsServers: [192.0.2.1]}}
      member: {id: /subscriptions/s/resourceGroups/app/providers/Microsoft.Network/virtualNetworks/main, inputs: {dnsServers:
        [192.0.2.1]}}
