name: authoritative-overwrite
runtime: yaml
resources:
  database:
    type: aws:SecurityGroup
    properties:
      name: database
  from-application:
    type: aws:SecurityGroupRule
    properties:
      securityGroupId: ${database.id}
      type: ingress
      protocol: tcp
      fromPort: 5432
      toPort: 5432
      cidrBlocks: [10.1.0.0/16]
