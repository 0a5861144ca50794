subnets:
  fires:
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, subnets: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, subnetName: b}}
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, subnets: []}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, subnetName: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, subnets: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, subnetName: b}}
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, subnetName: b}}
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, subnets: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: other, subnetName: b}}
peerings:
  fires:
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, virtualNetworkPeerings: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, virtualNetworkPeeringName: b}}
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, virtualNetworkPeerings: []}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, virtualNetworkPeeringName: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, virtualNetworkPeerings: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, virtualNetworkPeeringName: b}}
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: main, virtualNetworkPeeringName: b}}
    - owner: {inputs: {resourceGroupName: app, virtualNetworkName: main, virtualNetworkPeerings: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, virtualNetworkName: other, virtualNetworkPeeringName: b}}
security-rules:
  fires:
    - owner: {inputs: {resourceGroupName: app, networkSecurityGroupName: main, securityRules: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, securityRuleName: b}}
    - owner: {inputs: {resourceGroupName: app, networkSecurityGroupName: main, securityRules: []}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, securityRuleName: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, networkSecurityGroupName: main, securityRules: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, securityRuleName: b}}
    - owner: {inputs: {resourceGroupName: app, networkSecurityGroupName: main}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: main, securityRuleName: b}}
    - owner: {inputs: {resourceGroupName: app, networkSecurityGroupName: main, securityRules: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, networkSecurityGroupName: other, securityRuleName: b}}
routes:
  fires:
    - owner: {inputs: {resourceGroupName: app, routeTableName: main, routes: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, routeName: b}}
    - owner: {inputs: {resourceGroupName: app, routeTableName: main, routes: []}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, routeName: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, routeTableName: main, routes: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, routeName: b}}
    - owner: {inputs: {resourceGroupName: app, routeTableName: main}}
      member: {inputs: {resourceGroupName: App, routeTableName: main, routeName: b}}
    - owner: {inputs: {resourceGroupName: app, routeTableName: main, routes: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, routeTableName: other, routeName: b}}
backend-pools:
  fires:
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, backendAddressPools: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, backendAddressPoolName: b}}
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, backendAddressPools: []}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, backendAddressPoolName: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, backendAddressPools: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, backendAddressPoolName: b}}
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, backendAddressPoolName: b}}
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, backendAddressPools: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: other, backendAddressPoolName: b}}
inbound-nat-rules:
  fires:
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, inboundNatRules: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, inboundNatRuleName: b}}
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, inboundNatRules: []}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, inboundNatRuleName: b}}
  silent:
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, inboundNatRules: [{name: a}, {name: b}]}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, inboundNatRuleName: b}}
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: main, inboundNatRuleName: b}}
    - owner: {inputs: {resourceGroupName: app, loadBalancerName: main, inboundNatRules: [{name: a}]}}
      member: {inputs: {resourceGroupName: App, loadBalancerName: other, inboundNatRuleName: b}}
access-policies:
  fires:
    - owner: {inputs: {resourceGroupName: app, vaultName: main, properties: {accessPolicies: [{objectId: a}]}}}
      member: {inputs: {resourceGroupName: app, vaultName: main, policy: {objectId: b}}}
    - owner: {inputs: {resourceGroupName: app, vaultName: main, properties: {accessPolicies: [{objectId: b}]}}}
      member: {inputs: {resourceGroupName: app, vaultName: main, policy: {objectId: b, applicationId: c}}}
  silent:
    - owner: {inputs: {resourceGroupName: app, vaultName: main, properties: {accessPolicies: [{objectId: a}, {objectId: b}]}}}
      member: {inputs: {resourceGroupName: app, vaultName: main, policy: {objectId: b}}}
    - owner: {inputs: {resourceGroupName: app, vaultName: main, properties: {}}}
      member: {inputs: {resourceGroupName: app, vaultName: main, policy: {objectId: b}}}
