# What others hold of a resource, and its replacement does not get again. Whether that matters depends on intent.
stateful:

- types: [aws:ec2/instance:Instance, aws:ec2/spotInstanceRequest:SpotInstanceRequest, aws:lightsail/instance:Instance]
  loses: "its root disk and its addresses, unless they are set to outlive it"
  safely: "Keep data on a volume of its own, or ignore changes to the input that forces the replacement."
  advisory: true

- types: [aws:dynamodb/tableReplica:TableReplica]
  loses: "that region's copy of the table, with the writes that it has not replicated yet"
  advisory: true

- types: [aws:sns/topic:Topic]
  loses: "the subscriptions that other stacks and accounts have to it"
  advisory: true

- types:
    - aws:apigateway/restApi:RestApi
    - aws:apigatewayv2/api:Api
    - aws:appsync/graphQLApi:GraphQLApi
    - aws:cloudfront/distribution:Distribution
    - aws:elb/loadBalancer:LoadBalancer
    - aws:lambda/functionUrl:FunctionUrl
    - aws:lb/loadBalancer:LoadBalancer
    - aws:transfer/server:Server
  loses: "its generated DNS name, which clients and DNS records hold"
  safely: &beside "Create the new one beside it, and move its users before removing this one."
  advisory: true
  replacementOnly: true

- types: [aws:apigateway/apiKey:ApiKey, aws:cognito/userPoolClient:UserPoolClient, aws:iam/accessKey:AccessKey]
  loses: "its generated ID and credential, which its clients hold"
  safely: *beside
  advisory: true
  replacementOnly: true

- types: [aws:iam/role:Role, aws:iam/user:User]
  loses: "its unique ID, by which key policies and other accounts' policies name it"
  safely: *beside
  advisory: true
  replacementOnly: true

updates:

- id: key-policy-administrator
  types: [aws:kms/key:Key, aws:kms/keyPolicy:KeyPolicy]
  fields: [policy]
  when: >-
    has(old.policy) && has(new.policy) && cel.bind(administrators, [old, new].map(side,
      [(type(side.policy) == string ? parseYAML(side.policy) : side.policy).Statement].flatten().filter(s, s.Effect == 'Allow' &&
        [s.?Action.orValue([])].flatten().exists(action, action in ['*', 'kms:*', 'kms:Put*', 'kms:PutKeyPolicy'])
      ).map(s, type(s.Principal) == string ? [s.Principal] : [s.Principal.?AWS.orValue([])].flatten()).flatten()),
      size(administrators[0]) > 0 && !sets.intersects(administrators[0], administrators[1]))
  does: "remove every present administrator from the key's policy"
  loses: "They can no longer change the policy, or delete the key."
  fix: "keep one of them until the new administrator has been tried."
  advisory: true

- id: eks-administrator-access
  types: [aws:eks/accessPolicyAssociation:AccessPolicyAssociation]
  operations: [delete]
  target: clusterName
  targetTypes: [aws:eks/cluster:Cluster]
  fields: [policyArn]
  when: "old.policyArn.endsWith('/AmazonEKSClusterAdminPolicy')"
  does: "take cluster administration from a principal"
  loses: "If the stack deploys as that principal, it can no longer manage the cluster's objects."
  fix: "keep it until another administrator has been tried."
  advisory: true
