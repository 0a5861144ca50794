# The resource types of the real AWS provider, in the format of kinds.yaml. The API refuses a second object of one
# name, so each type has a generated name, except the parameter, which overwrites.

- type: aws:index/iamRole:IamRole
  naming: auto
  inputs:
    name: $name
    path: /$immutable/
    description: $mutable
    assumeRolePolicy: >-
      {"Version": "2012-10-17",
      "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"AWS": "123456789012"}}]}
- type: aws:index/s3Bucket:S3Bucket
  naming: auto
  inputs: {bucketPrefix: $immutable-, tags: {owner: $mutable}}
- type: aws:index/dynamodbTable:DynamodbTable
  naming: auto
  inputs: {name: $name, billingMode: PAY_PER_REQUEST, hashKey: $immutable, attributes: [{name: $immutable, type: S}], tags: {owner: $mutable}}
- type: aws:index/securityGroup:SecurityGroup
  naming: auto
  inputs:
    name: $name
    description: $immutable
    ingresses: [{protocol: tcp, fromPort: 443, toPort: 443, cidrBlocks: [10.0.0.0/8], description: $mutable}]
- type: aws:index/ssmParameter:SsmParameter
  naming: fixed
  inputs: {name: /test/$name/$immutable, type: String, value: $mutable, overwrite: true}
