# An omitted inline list keeps the live entries, and an empty one removes them.
overwrites:

- id: subnets
  owner:
    types: [azure:network/virtualNetwork:VirtualNetwork]
    when: "has(inputs.subnets)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?name.orValue('')).lowerAscii()]"
    entries: "inputs.subnets.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure:network/subnet:Subnet]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?virtualNetworkName.orValue('')).lowerAscii()]"
    entries: "[inputs.?name.orValue('').lowerAscii()]"
  fields: [subnets]
  setting: "the subnets of one virtual network"
  fix: "remove subnets and use only standalone resources, or list every entry in it."

- id: security-rules
  owner:
    types: [azure:network/networkSecurityGroup:NetworkSecurityGroup]
    when: "has(inputs.securityRules)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?name.orValue('')).lowerAscii()]"
    entries: "inputs.securityRules.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure:network/networkSecurityRule:NetworkSecurityRule]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?networkSecurityGroupName.orValue('')).lowerAscii()]"
    entries: "[inputs.?name.orValue('').lowerAscii()]"
  fields: [securityRules]
  setting: "the rules of one network security group"
  fix: "remove securityRules and use only standalone resources, or list every entry in it."

- id: routes
  owner:
    types: [azure:network/routeTable:RouteTable]
    when: "has(inputs.routes)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?name.orValue('')).lowerAscii()]"
    entries: "inputs.routes.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure:network/route:Route]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?routeTableName.orValue('')).lowerAscii()]"
    entries: "[inputs.?name.orValue('').lowerAscii()]"
  fields: [routes]
  setting: "the routes of one route table"
  fix: "remove routes and use only standalone resources, or list every entry in it."

- id: access-policies
  owner:
    types: [azure:keyvault/keyVault:KeyVault]
    when: "has(inputs.accessPolicies)"
    keys: "[resource.id.lowerAscii()]"
    entries: "inputs.accessPolicies.map(policy, (policy.objectId + ' ' + policy.?applicationId.orValue('')).trim().lowerAscii())"
    global: true
  member:
    types: [azure:keyvault/accessPolicy:AccessPolicy]
    keys: "[inputs.keyVaultId.lowerAscii()]"
    entries: "[(inputs.objectId + ' ' + inputs.?applicationId.orValue('')).trim().lowerAscii()]"
    global: true
  fields: [accessPolicies]
  setting: "the access policies of one key vault"
  fix: "remove accessPolicies and use only standalone resources, or list every policy in it."

- id: inline-network-rules
  owner:
    types: [azure:storage/account:Account]
    when: "has(inputs.networkRules)"
    keys: "[resource.id.lowerAscii()]"
    entries: >-
      [inputs.networkRules.defaultAction] + inputs.networkRules.?ipRules.orValue([]) +
        inputs.networkRules.?virtualNetworkSubnetIds.orValue([]).map(subnet, subnet.lowerAscii())
    global: true
  member:
    types: [azure:storage/accountNetworkRules:AccountNetworkRules]
    keys: "[inputs.storageAccountId.lowerAscii()]"
    entries: >-
      [inputs.defaultAction] + inputs.?ipRules.orValue([]) +
        inputs.?virtualNetworkSubnetIds.orValue([]).map(subnet, subnet.lowerAscii())
    global: true
  fields: [networkRules]
  setting: "the network rules of one storage account"
  fix: "set the rules in either networkRules or an AccountNetworkRules resource."

- id: standalone-network-rules
  owner:
    types: [azure:storage/accountNetworkRules:AccountNetworkRules]
    keys: "[inputs.storageAccountId.lowerAscii()]"
    entries: >-
      [inputs.defaultAction] + inputs.?ipRules.orValue([]) +
        inputs.?virtualNetworkSubnetIds.orValue([]).map(subnet, subnet.lowerAscii())
    global: true
  member:
    types: [azure:storage/account:Account]
    when: "has(inputs.networkRules)"
    keys: "[resource.id.lowerAscii()]"
    entries: >-
      [inputs.networkRules.defaultAction] + inputs.networkRules.?ipRules.orValue([]) +
        inputs.networkRules.?virtualNetworkSubnetIds.orValue([]).map(subnet, subnet.lowerAscii())
    global: true
  fields: [defaultAction, ipRules, virtualNetworkSubnetIds]
  setting: "the network rules of one storage account"
  fix: "set the rules in either networkRules or an AccountNetworkRules resource."

- id: inline-dns-servers
  owner:
    types: [azure:network/virtualNetwork:VirtualNetwork]
    when: "has(inputs.dnsServers)"
    keys: "[resource.id.lowerAscii()]"
    entries: "inputs.dnsServers"
    global: true
  member:
    types: [azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers]
    keys: "[inputs.virtualNetworkId.lowerAscii()]"
    entries: "inputs.?dnsServers.orValue([])"
    global: true
  fields: [dnsServers]
  setting: "the DNS servers of one virtual network"
  fix: "set the servers in either dnsServers or a VirtualNetworkDnsServers resource."

- id: standalone-dns-servers
  owner:
    types: [azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers]
    keys: "[inputs.virtualNetworkId.lowerAscii()]"
    entries: "inputs.?dnsServers.orValue([])"
    global: true
  member:
    types: [azure:network/virtualNetwork:VirtualNetwork]
    when: "has(inputs.dnsServers)"
    keys: "[resource.id.lowerAscii()]"
    entries: "inputs.dnsServers"
    global: true
  fields: [dnsServers]
  setting: "the DNS servers of one virtual network"
  fix: "set the servers in either dnsServers or a VirtualNetworkDnsServers resource."
