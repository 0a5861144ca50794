overwrites:

# Security groups. An entry is "protocol ports peer". Unset inline rules are computed, and so remove nothing.

- id: security-group-ingress
  owner:
    types: [aws:ec2/securityGroup:SecurityGroup, aws:ec2/defaultSecurityGroup:DefaultSecurityGroup]
    when: "has(inputs.ingress)"
    keys: "[resource.id]"
    entries: >-
      inputs.ingress.map(r, cel.bind(protocol, r.protocol.lowerAscii(),
        (r.?cidrBlocks.orValue([]) + r.?ipv6CidrBlocks.orValue([]) + r.?prefixListIds.orValue([]) +
          r.?securityGroups.orValue([]) + (r.?self.orValue(false) ? [resource.id] : [])
        ).map(peer, (protocol in ['-1', 'all'] ? 'all' :
          {'6': 'tcp', '17': 'udp', '1': 'icmp', '58': 'icmpv6'}[?protocol].orValue(protocol) + ' ' +
          string(r.?fromPort.orValue(0)) + '-' + string(r.?toPort.orValue(0))) + ' ' + peer))).flatten()
    global: true
  member:
    types: [aws:ec2/securityGroupRule:SecurityGroupRule, aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule]
    when: "inputs.?type.orValue('ingress') == 'ingress'"
    keys: "[?inputs.?securityGroupId]"
    entries: >-
      cel.bind(protocol, inputs.?protocol.or(inputs.?ipProtocol).orValue('').lowerAscii(),
        (inputs.?cidrBlocks.orValue([]) + inputs.?ipv6CidrBlocks.orValue([]) + inputs.?prefixListIds.orValue([]) +
          [?inputs.?cidrIpv4, ?inputs.?cidrIpv6, ?inputs.?prefixListId, ?inputs.?sourceSecurityGroupId,
            ?inputs.?referencedSecurityGroupId] + (inputs.?self.orValue(false) ? [inputs.securityGroupId] : [])
        ).map(peer, (protocol in ['-1', 'all'] ? 'all' :
          {'6': 'tcp', '17': 'udp', '1': 'icmp', '58': 'icmpv6'}[?protocol].orValue(protocol) + ' ' +
          string(inputs.?fromPort.orValue(0)) + '-' + string(inputs.?toPort.orValue(0))) + ' ' + peer))
    global: true
  fields: [ingress]
  setting: "the security group's ingress rules"
  fix: "declare every ingress rule as its own resource, and leave ingress unset on the group."
  live: {source: state}

- id: security-group-egress
  owner:
    types: [aws:ec2/securityGroup:SecurityGroup, aws:ec2/defaultSecurityGroup:DefaultSecurityGroup]
    when: "has(inputs.egress)"
    keys: "[resource.id]"
    entries: >-
      inputs.egress.map(r, cel.bind(protocol, r.protocol.lowerAscii(),
        (r.?cidrBlocks.orValue([]) + r.?ipv6CidrBlocks.orValue([]) + r.?prefixListIds.orValue([]) +
          r.?securityGroups.orValue([]) + (r.?self.orValue(false) ? [resource.id] : [])
        ).map(peer, (protocol in ['-1', 'all'] ? 'all' :
          {'6': 'tcp', '17': 'udp', '1': 'icmp', '58': 'icmpv6'}[?protocol].orValue(protocol) + ' ' +
          string(r.?fromPort.orValue(0)) + '-' + string(r.?toPort.orValue(0))) + ' ' + peer))).flatten()
    global: true
  member:
    types: [aws:ec2/securityGroupRule:SecurityGroupRule, aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule]
    when: "inputs.?type.orValue('egress') == 'egress'"
    keys: "[?inputs.?securityGroupId]"
    entries: >-
      cel.bind(protocol, inputs.?protocol.or(inputs.?ipProtocol).orValue('').lowerAscii(),
        (inputs.?cidrBlocks.orValue([]) + inputs.?ipv6CidrBlocks.orValue([]) + inputs.?prefixListIds.orValue([]) +
          [?inputs.?cidrIpv4, ?inputs.?cidrIpv6, ?inputs.?prefixListId, ?inputs.?sourceSecurityGroupId,
            ?inputs.?referencedSecurityGroupId] + (inputs.?self.orValue(false) ? [inputs.securityGroupId] : [])
        ).map(peer, (protocol in ['-1', 'all'] ? 'all' :
          {'6': 'tcp', '17': 'udp', '1': 'icmp', '58': 'icmpv6'}[?protocol].orValue(protocol) + ' ' +
          string(inputs.?fromPort.orValue(0)) + '-' + string(inputs.?toPort.orValue(0))) + ' ' + peer))
    global: true
  fields: [egress]
  setting: "the security group's egress rules"
  fix: "declare every egress rule as its own resource, and leave egress unset on the group."
  live: {source: state}

- id: security-group-exclusive-rules
  owner:
    types: [aws:ec2/vpcSecurityGroupRulesExclusive:VpcSecurityGroupRulesExclusive]
    keys: "[?inputs.?securityGroupId]"
    entries: "inputs.?ingressRuleIds.orValue([]) + inputs.?egressRuleIds.orValue([])"
    global: true
  member:
    types: [aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule, aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule]
    when: "resource.id != ''"
    keys: "[?inputs.?securityGroupId]"
    entries: "[resource.id]"
    global: true
  fields: [ingressRuleIds, egressRuleIds]
  setting: "the security group's rules"
  fix: "list every rule's ID in the exclusive resource."

# Routes and network ACLs

- id: route-table-routes
  owner:
    types: [aws:ec2/routeTable:RouteTable, aws:ec2/defaultRouteTable:DefaultRouteTable]
    when: "has(inputs.routes)"
    keys: "[resource.id]"
    entries: "inputs.routes.map(r, [?r.?cidrBlock, ?r.?ipv6CidrBlock, ?r.?destinationPrefixListId]).flatten()"
    global: true
  member:
    types: [aws:ec2/route:Route]
    keys: "[?inputs.?routeTableId]"
    entries: >-
      [?inputs.?destinationCidrBlock, ?inputs.?destinationIpv6CidrBlock, ?inputs.?destinationPrefixListId].filter(d, d != '')
    global: true
  fields: [routes]
  setting: "the route table's routes"
  fix: "declare every route as its own resource, and leave routes unset on the table."
  live: {source: state}

- id: route-table-propagation
  owner:
    types: [aws:ec2/routeTable:RouteTable]
    when: "has(inputs.propagatingVgws)"
    keys: "[resource.id]"
    entries: "inputs.propagatingVgws"
    global: true
  member:
    types: [aws:ec2/vpnGatewayRoutePropagation:VpnGatewayRoutePropagation]
    keys: "[?inputs.?routeTableId]"
    entries: "[inputs.vpnGatewayId]"
    global: true
  fields: [propagatingVgws]
  setting: "the route table's propagating gateways"
  fix: "declare each one as its own resource, and leave propagatingVgws unset."

- id: network-acl-ingress
  owner:
    types: [aws:ec2/networkAcl:NetworkAcl, aws:ec2/defaultNetworkAcl:DefaultNetworkAcl]
    when: "has(inputs.ingress)"
    keys: "[resource.id]"
    entries: "inputs.ingress.map(r, string(r.ruleNo))"
    global: true
  member:
    types: [aws:ec2/networkAclRule:NetworkAclRule]
    when: "!inputs.?egress.orValue(false)"
    keys: "[?inputs.?networkAclId]"
    entries: "[string(inputs.ruleNumber)]"
    global: true
  fields: [ingress]
  setting: "the network ACL's ingress rules"
  fix: "declare every ingress rule as its own resource, and leave ingress unset on the ACL."
  live: {source: state}

- id: network-acl-egress
  owner:
    types: [aws:ec2/networkAcl:NetworkAcl, aws:ec2/defaultNetworkAcl:DefaultNetworkAcl]
    when: "has(inputs.egress)"
    keys: "[resource.id]"
    entries: "inputs.egress.map(r, string(r.ruleNo))"
    global: true
  member:
    types: [aws:ec2/networkAclRule:NetworkAclRule]
    when: "inputs.?egress.orValue(false)"
    keys: "[?inputs.?networkAclId]"
    entries: "[string(inputs.ruleNumber)]"
    global: true
  fields: [egress]
  setting: "the network ACL's egress rules"
  fix: "declare every egress rule as its own resource, and leave egress unset on the ACL."
  live: {source: state}

- id: prefix-list-entries
  owner:
    types: [aws:ec2/managedPrefixList:ManagedPrefixList]
    when: "has(inputs.entries)"
    keys: "[resource.id]"
    entries: "inputs.entries.map(e, e.cidr)"
    global: true
  member:
    types: [aws:ec2/managedPrefixListEntry:ManagedPrefixListEntry]
    keys: "[?inputs.?prefixListId]"
    entries: "[inputs.cidr]"
    global: true
  fields: [entries]
  setting: "the prefix list's entries"
  fix: "declare each one as its own resource, and leave entries unset."
  live: {source: state}

- id: endpoint-route-tables
  owner:
    types: [aws:ec2/vpcEndpoint:VpcEndpoint]
    when: "has(inputs.routeTableIds)"
    keys: "[resource.id]"
    entries: "inputs.routeTableIds"
    global: true
  member:
    types: [aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation]
    keys: "[?inputs.?vpcEndpointId]"
    entries: "[inputs.routeTableId]"
    global: true
  fields: [routeTableIds]
  setting: "the endpoint's route tables"
  fix: "declare each one as its own resource, and leave routeTableIds unset."

- id: endpoint-subnets
  owner:
    types: [aws:ec2/vpcEndpoint:VpcEndpoint]
    when: "has(inputs.subnetIds)"
    keys: "[resource.id]"
    entries: "inputs.subnetIds"
    global: true
  member:
    types: [aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation]
    keys: "[?inputs.?vpcEndpointId]"
    entries: "[inputs.subnetId]"
    global: true
  fields: [subnetIds]
  setting: "the endpoint's subnets"
  fix: "declare each one as its own resource, and leave subnetIds unset."

- id: zone-vpcs
  owner:
    types: [aws:route53/zone:Zone]
    when: "has(inputs.vpcs)"
    keys: "[resource.id]"
    entries: "inputs.vpcs.map(v, v.vpcId)"
    global: true
  member:
    types: [aws:route53/zoneAssociation:ZoneAssociation]
    keys: "[?inputs.?zoneId]"
    entries: "[inputs.vpcId]"
    global: true
  fields: [vpcs]
  setting: "the private zone's VPC associations"
  fix: "list every VPC in vpcs, or add vpcs to the zone's ignoreChanges."
  live: {source: state}

# Load balancer attachments

- id: autoscaling-target-groups
  owner:
    types: [aws:autoscaling/group:Group]
    when: "has(inputs.targetGroupArns)"
    keys: "[resource.id]"
    entries: "inputs.targetGroupArns"
  member:
    types: [aws:autoscaling/attachment:Attachment]
    when: "has(inputs.lbTargetGroupArn)"
    keys: "[?inputs.?autoscalingGroupName]"
    entries: "[inputs.lbTargetGroupArn]"
  fields: [targetGroupArns]
  setting: "the Auto Scaling group's target groups"
  fix: "declare each one as its own resource, and leave targetGroupArns unset."

- id: autoscaling-load-balancers
  owner:
    types: [aws:autoscaling/group:Group]
    when: "has(inputs.loadBalancers)"
    keys: "[resource.id]"
    entries: "inputs.loadBalancers"
  member:
    types: [aws:autoscaling/attachment:Attachment]
    when: "has(inputs.elb)"
    keys: "[?inputs.?autoscalingGroupName]"
    entries: "[inputs.elb]"
  fields: [loadBalancers]
  setting: "the Auto Scaling group's load balancers"
  fix: "declare each one as its own resource, and leave loadBalancers unset."

- id: load-balancer-instances
  owner:
    types: [aws:elb/loadBalancer:LoadBalancer]
    when: "has(inputs.instances)"
    keys: "[resource.id]"
    entries: "inputs.instances"
  member:
    types: [aws:elb/attachment:Attachment]
    keys: "[?inputs.?elb]"
    entries: "[inputs.instance]"
  fields: [instances]
  setting: "the load balancer's instances"
  fix: "declare each one as its own resource, and leave instances unset."
