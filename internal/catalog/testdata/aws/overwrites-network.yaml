security-group-ingress:
  fires:
    - owner: {id: sg-1, inputs: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-1, type: ingress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.0.0.0/8]}}
    - owner: {id: sg-1, inputs: {ingress: []}}
      member: {inputs: {securityGroupId: sg-1, type: ingress, protocol: tcp, fromPort: 22, toPort: 22, sourceSecurityGroupId: sg-2}}
    - owner: {id: sg-1, inputs: {ingress: [{protocol: '-1', fromPort: 0, toPort: 0, ipv6CidrBlocks: ['::/0'], prefixListIds: [pl-1]}]}}
      member: {type: aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', prefixListId: pl-2}}
    - owner: {id: sg-1, inputs: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {type: aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', cidrIpv6: '::/0'}}
    - owner: {type: aws:index/securityGroup:SecurityGroup, id: sg-1, inputs: {ingresses: []}}
      member: {inputs: {securityGroupId: sg-1, type: ingress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
  silent:
    - owner: {id: sg-1, inputs: {}}
      member: {inputs: {securityGroupId: sg-1, type: ingress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
    - owner: {id: sg-1, inputs: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-2, type: ingress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
    - owner: {id: sg-1, inputs: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-1, type: egress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
    - owner: {id: sg-1, inputs: {ingress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-1, type: ingress, protocol: '6', fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}}
    - owner: {id: sg-1, inputs: {ingress: [{protocol: '-1', fromPort: 0, toPort: 0, cidrBlocks: [10.0.0.0/8]}]}}
      member: {type: aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', cidrIpv4: 10.0.0.0/8}}
    - owner: {id: sg-1, inputs: {ingress: [{protocol: all, fromPort: 0, toPort: 0, self: true, securityGroups: [sg-2]}]}}
      member: {type: aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', referencedSecurityGroupId: sg-1}}
security-group-egress:
  fires:
    - owner: {id: sg-1, inputs: {egress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-1, type: egress, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.0.0.0/8]}}
    - owner: {id: sg-1, inputs: {egress: []}}
      member: {inputs: {securityGroupId: sg-1, type: egress, protocol: tcp, fromPort: 22, toPort: 22, sourceSecurityGroupId: sg-2}}
    - owner: {id: sg-1, inputs: {egress: [{protocol: '-1', fromPort: 0, toPort: 0, ipv6CidrBlocks: ['::/0'], prefixListIds: [pl-1]}]}}
      member: {type: aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', prefixListId: pl-2}}
    - owner: {id: sg-1, inputs: {egress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {type: aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', cidrIpv6: '::/0'}}
    - owner: {type: aws:index/securityGroup:SecurityGroup, id: sg-1, inputs: {egresses: []}}
      member: {inputs: {securityGroupId: sg-1, type: egress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
  silent:
    - owner: {id: sg-1, inputs: {}}
      member: {inputs: {securityGroupId: sg-1, type: egress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
    - owner: {id: sg-1, inputs: {egress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-2, type: egress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
    - owner: {id: sg-1, inputs: {egress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-1, type: ingress, protocol: tcp, fromPort: 22, toPort: 22, self: true}}
    - owner: {id: sg-1, inputs: {egress: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}]}}
      member: {inputs: {securityGroupId: sg-1, type: egress, protocol: '6', fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8]}}
    - owner: {id: sg-1, inputs: {egress: [{protocol: '-1', fromPort: 0, toPort: 0, cidrBlocks: [10.0.0.0/8]}]}}
      member: {type: aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', cidrIpv4: 10.0.0.0/8}}
    - owner: {id: sg-1, inputs: {egress: [{protocol: all, fromPort: 0, toPort: 0, self: true, securityGroups: [sg-2]}]}}
      member: {type: aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule, inputs: {securityGroupId: sg-1, ipProtocol: '-1', referencedSecurityGroupId: sg-1}}
security-group-exclusive-rules:
  fires:
    - owner: {inputs: {securityGroupId: sg-1, ingressRuleIds: [sgr-1], egressRuleIds: []}}
      member: {id: "sgr-2", inputs: {securityGroupId: sg-1}}
  silent:
    - owner: {inputs: {securityGroupId: sg-1, ingressRuleIds: [sgr-1], egressRuleIds: []}}
      member: {id: "sgr-1", inputs: {securityGroupId: sg-1}}
route-table-routes:
  fires:
    - owner: {id: "rtb-1", inputs: {routes: [{cidrBlock: 0.0.0.0/0}, {ipv6CidrBlock: "::/0"}, {destinationPrefixListId: pl-1}]}}
      member: {inputs: {routeTableId: rtb-1, destinationCidrBlock: 10.1.0.0/16}}
    - owner: {id: "rtb-1", inputs: {routes: [{cidrBlock: 0.0.0.0/0}, {ipv6CidrBlock: "::/0"}, {destinationPrefixListId: pl-1}]}}
      member: {inputs: {routeTableId: rtb-1, destinationPrefixListId: pl-2}}
  silent:
    - owner: {id: "rtb-1", inputs: {routes: [{cidrBlock: 0.0.0.0/0}, {ipv6CidrBlock: "::/0"}, {destinationPrefixListId: pl-1}]}}
      member: {inputs: {routeTableId: rtb-1, destinationIpv6CidrBlock: "::/0"}}
    - {owner: {id: "rtb-1", inputs: {}}, member: {inputs: {routeTableId: rtb-1, destinationCidrBlock: 10.1.0.0/16}}}
route-table-propagation:
  fires:
    - {owner: {id: "x", inputs: {propagatingVgws: [a]}}, member: {inputs: {routeTableId: x, vpnGatewayId: b}}}
  silent:
    - {owner: {id: "x", inputs: {propagatingVgws: [a]}}, member: {inputs: {routeTableId: x, vpnGatewayId: a}}}
    - {owner: {id: "x", inputs: {propagatingVgws: [a]}}, member: {inputs: {routeTableId: y, vpnGatewayId: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {routeTableId: x, vpnGatewayId: b}}}
network-acl-ingress:
  fires:
    - owner: {id: "acl-1", inputs: {ingress: [{ruleNo: 100}]}}
      member: {inputs: {networkAclId: acl-1, ruleNumber: 200, egress: false}}
  silent:
    - owner: {id: "acl-1", inputs: {ingress: [{ruleNo: 100}]}}
      member: {inputs: {networkAclId: acl-1, ruleNumber: 100, egress: false}}
    - owner: {id: "acl-1", inputs: {ingress: [{ruleNo: 100}]}}
      member: {inputs: {networkAclId: acl-1, ruleNumber: 200, egress: true}}
    - {owner: {id: "acl-1", inputs: {}}, member: {inputs: {networkAclId: acl-1, ruleNumber: 200, egress: false}}}
network-acl-egress:
  fires:
    - owner: {id: "acl-1", inputs: {egress: [{ruleNo: 100}]}}
      member: {inputs: {networkAclId: acl-1, ruleNumber: 200, egress: true}}
  silent:
    - owner: {id: "acl-1", inputs: {egress: [{ruleNo: 100}]}}
      member: {inputs: {networkAclId: acl-1, ruleNumber: 100, egress: true}}
    - owner: {id: "acl-1", inputs: {egress: [{ruleNo: 100}]}}
      member: {inputs: {networkAclId: acl-1, ruleNumber: 200, egress: false}}
    - {owner: {id: "acl-1", inputs: {}}, member: {inputs: {networkAclId: acl-1, ruleNumber: 200, egress: true}}}
prefix-list-entries:
  fires:
    - {owner: {id: "x", inputs: {entries: [{cidr: a}]}}, member: {inputs: {prefixListId: x, cidr: b}}}
  silent:
    - {owner: {id: "x", inputs: {entries: [{cidr: a}]}}, member: {inputs: {prefixListId: x, cidr: a}}}
    - {owner: {id: "x", inputs: {entries: [{cidr: a}]}}, member: {inputs: {prefixListId: y, cidr: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {prefixListId: x, cidr: b}}}
endpoint-route-tables:
  fires:
    - {owner: {id: "x", inputs: {routeTableIds: [a]}}, member: {inputs: {vpcEndpointId: x, routeTableId: b}}}
  silent:
    - {owner: {id: "x", inputs: {routeTableIds: [a]}}, member: {inputs: {vpcEndpointId: x, routeTableId: a}}}
    - {owner: {id: "x", inputs: {routeTableIds: [a]}}, member: {inputs: {vpcEndpointId: y, routeTableId: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {vpcEndpointId: x, routeTableId: b}}}
endpoint-subnets:
  fires:
    - {owner: {id: "x", inputs: {subnetIds: [a]}}, member: {inputs: {vpcEndpointId: x, subnetId: b}}}
  silent:
    - {owner: {id: "x", inputs: {subnetIds: [a]}}, member: {inputs: {vpcEndpointId: x, subnetId: a}}}
    - {owner: {id: "x", inputs: {subnetIds: [a]}}, member: {inputs: {vpcEndpointId: y, subnetId: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {vpcEndpointId: x, subnetId: b}}}
zone-vpcs:
  fires:
    - {owner: {id: "x", inputs: {vpcs: [{vpcId: a}]}}, member: {inputs: {zoneId: x, vpcId: b}}}
  silent:
    - {owner: {id: "x", inputs: {vpcs: [{vpcId: a}]}}, member: {inputs: {zoneId: x, vpcId: a}}}
    - {owner: {id: "x", inputs: {vpcs: [{vpcId: a}]}}, member: {inputs: {zoneId: y, vpcId: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {zoneId: x, vpcId: b}}}
autoscaling-target-groups:
  fires:
    - {owner: {id: "x", inputs: {targetGroupArns: [a]}}, member: {inputs: {autoscalingGroupName: x, lbTargetGroupArn: b}}}
  silent:
    - {owner: {id: "x", inputs: {targetGroupArns: [a]}}, member: {inputs: {autoscalingGroupName: x, lbTargetGroupArn: a}}}
    - {owner: {id: "x", inputs: {targetGroupArns: [a]}}, member: {inputs: {autoscalingGroupName: y, lbTargetGroupArn: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {autoscalingGroupName: x, lbTargetGroupArn: b}}}
autoscaling-load-balancers:
  fires:
    - {owner: {id: "x", inputs: {loadBalancers: [a]}}, member: {inputs: {autoscalingGroupName: x, elb: b}}}
  silent:
    - {owner: {id: "x", inputs: {loadBalancers: [a]}}, member: {inputs: {autoscalingGroupName: x, elb: a}}}
    - {owner: {id: "x", inputs: {loadBalancers: [a]}}, member: {inputs: {autoscalingGroupName: y, elb: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {autoscalingGroupName: x, elb: b}}}
load-balancer-instances:
  fires:
    - {owner: {id: "x", inputs: {instances: [a]}}, member: {inputs: {elb: x, instance: b}}}
  silent:
    - {owner: {id: "x", inputs: {instances: [a]}}, member: {inputs: {elb: x, instance: a}}}
    - {owner: {id: "x", inputs: {instances: [a]}}, member: {inputs: {elb: y, instance: b}}}
    - {owner: {id: "x", inputs: {}}, member: {inputs: {elb: x, instance: b}}}
