name: ghost-update
runtime: yaml
resources:
  cloud:
    type: pulumi:providers:aws
    properties:
      region: eu-west-1
      defaultTags: {tags: {team: platform}}
    options: {version: 5.42.0}
  deployer:
    type: aws:iam:Role
    properties: {assumeRolePolicy: "{}", tags: {purpose: deploy}}
    options: {provider: "${cloud}", version: 5.42.0}
  key:
    type: aws:kms:Key
    properties: {tags: {purpose: logs}}
    options: {provider: "${cloud}", version: 5.42.0}
  logs:
    type: aws:s3:Bucket
    properties: {tags: {team: security}}
    options: {provider: "${cloud}", version: 5.42.0}
