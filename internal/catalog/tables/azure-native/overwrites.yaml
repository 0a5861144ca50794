# Every update sends the whole parent, so any input that changes writes the inline list. For an omitted list, current
# providers send the live entries. Version 1 and early releases of version 2 removed them, which these rows do not detect.
overwrites:

- id: subnets
  owner:
    types: [azure-native:network:VirtualNetwork]
    when: "has(inputs.subnets)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?virtualNetworkName.orValue('')).lowerAscii()]"
    entries: "inputs.subnets.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure-native:network:Subnet]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?virtualNetworkName.orValue('')).lowerAscii()]"
    entries: "[inputs.?subnetName.orValue('').lowerAscii()]"
  fields: [addressSpace, bgpCommunities, ddosProtectionPlan, dhcpOptions, enableDdosProtection, enableVmProtection, encryption,
    flowTimeoutInMinutes, ipAllocations, privateEndpointVNetPolicies, subnets, tags, virtualNetworkPeerings]
  setting: "the subnets of one virtual network"
  fix: "remove subnets and use only standalone resources, or list every entry in it."

- id: peerings
  owner:
    types: [azure-native:network:VirtualNetwork]
    when: "has(inputs.virtualNetworkPeerings)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?virtualNetworkName.orValue('')).lowerAscii()]"
    entries: "inputs.virtualNetworkPeerings.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure-native:network:VirtualNetworkPeering]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?virtualNetworkName.orValue('')).lowerAscii()]"
    entries: "[inputs.?virtualNetworkPeeringName.orValue('').lowerAscii()]"
  fields: [addressSpace, bgpCommunities, ddosProtectionPlan, dhcpOptions, enableDdosProtection, enableVmProtection, encryption,
    flowTimeoutInMinutes, ipAllocations, privateEndpointVNetPolicies, subnets, tags, virtualNetworkPeerings]
  setting: "the peerings of one virtual network"
  fix: "remove virtualNetworkPeerings and use only standalone resources, or list every entry in it."

- id: security-rules
  owner:
    types: [azure-native:network:NetworkSecurityGroup]
    when: "has(inputs.securityRules)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?networkSecurityGroupName.orValue('')).lowerAscii()]"
    entries: "inputs.securityRules.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure-native:network:SecurityRule]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?networkSecurityGroupName.orValue('')).lowerAscii()]"
    entries: "[inputs.?securityRuleName.orValue('').lowerAscii()]"
  fields: [flushConnection, securityRules, tags]
  setting: "the rules of one network security group"
  fix: "remove securityRules and use only standalone resources, or list every entry in it."

- id: routes
  owner:
    types: [azure-native:network:RouteTable]
    when: "has(inputs.routes)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?routeTableName.orValue('')).lowerAscii()]"
    entries: "inputs.routes.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure-native:network:Route]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?routeTableName.orValue('')).lowerAscii()]"
    entries: "[inputs.?routeName.orValue('').lowerAscii()]"
  fields: [disableBgpRoutePropagation, routes, tags]
  setting: "the routes of one route table"
  fix: "remove routes and use only standalone resources, or list every entry in it."

- id: backend-pools
  owner:
    types: [azure-native:network:LoadBalancer]
    when: "has(inputs.backendAddressPools)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?loadBalancerName.orValue('')).lowerAscii()]"
    entries: "inputs.backendAddressPools.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure-native:network:LoadBalancerBackendAddressPool]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?loadBalancerName.orValue('')).lowerAscii()]"
    entries: "[inputs.?backendAddressPoolName.orValue('').lowerAscii()]"
  fields: [backendAddressPools, frontendIPConfigurations, inboundNatPools, inboundNatRules, loadBalancingRules, outboundRules,
    probes, sku, tags]
  setting: "the backend pools of one load balancer"
  fix: "remove backendAddressPools and use only standalone resources, or list every entry in it."

- id: inbound-nat-rules
  owner:
    types: [azure-native:network:LoadBalancer]
    when: "has(inputs.inboundNatRules)"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?loadBalancerName.orValue('')).lowerAscii()]"
    entries: "inputs.inboundNatRules.map(entry, entry.?name.orValue('').lowerAscii())"
  member:
    types: [azure-native:network:InboundNatRule]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?loadBalancerName.orValue('')).lowerAscii()]"
    entries: "[inputs.?inboundNatRuleName.orValue('').lowerAscii()]"
  fields: [backendAddressPools, frontendIPConfigurations, inboundNatPools, inboundNatRules, loadBalancingRules, outboundRules,
    probes, sku, tags]
  setting: "the inbound NAT rules of one load balancer"
  fix: "remove inboundNatRules and use only standalone resources, or list every entry in it."

- id: access-policies
  owner:
    types: [azure-native:keyvault:Vault]
    when: "inputs.?properties.?accessPolicies.hasValue()"
    keys: "[(inputs.resourceGroupName + '/' + inputs.?vaultName.orValue('')).lowerAscii()]"
    entries: >-
      inputs.properties.accessPolicies.map(policy, (policy.objectId + ' ' +
      policy.?applicationId.orValue('')).trim().lowerAscii())
  member:
    types: [azure-native:keyvault:AccessPolicy]
    keys: "[(inputs.resourceGroupName + '/' + inputs.?vaultName.orValue('')).lowerAscii()]"
    entries: "[(inputs.policy.objectId + ' ' + inputs.policy.?applicationId.orValue('')).trim().lowerAscii()]"
  fields: [properties, tags]
  setting: "the access policies of one key vault"
  fix: "remove accessPolicies and use only standalone resources, or list every policy in it."
