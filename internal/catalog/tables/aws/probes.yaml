probes:
  identity:
    token: index/getCallerIdentity:getCallerIdentity
    terraformToken: index/getCallerIdentity:getCallerIdentity
    arguments: "{}"
  # It lists only current versions.
  bucketObjects:
    token: s3/getObjects:getObjects
    terraformToken: index/getS3Objects:getS3Objects
    arguments: "{'bucket': inputs.?bucket.orValue(resource.id), 'maxKeys': 1, ?'region': inputs.?region}"
  bucketVersioning:
    token: s3/bucketVersioningV2:BucketVersioningV2
    terraformToken: index/s3BucketVersioning:S3BucketVersioning
    arguments: &bucket "{'bucket': inputs.?bucket.orValue(resource.id), ?'region': inputs.?region}"
    idArgument: bucket
  currentLifecycle:
    token: s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2
    terraformToken: index/s3BucketLifecycleConfiguration:S3BucketLifecycleConfiguration
    arguments: *bucket
    idArgument: bucket
  repositoryImages:
    token: ecr/getImages:getImages
    terraformToken: index/getEcrImages:getEcrImages
    arguments: "{'repositoryName': resource.id, ?'region': inputs.?region}"
  backupVault:
    token: backup/getVault:getVault
    terraformToken: index/getBackupVault:getBackupVault
    arguments: "{'name': resource.id, ?'region': inputs.?region}"
  secretVersions:
    token: secretsmanager/getSecretVersions:getSecretVersions
    terraformToken: index/getSecretsmanagerSecretVersions:getSecretsmanagerSecretVersions
    arguments: "{'secretId': resource.id, 'includeDeprecated': true, ?'region': inputs.?region}"
  hostedZone:
    token: route53/getZone:getZone
    terraformToken: index/getRoute53Zone:getRoute53Zone
    arguments: "{'zoneId': resource.id}"

account:
  noun: AWS account
  current: "live.identity.accountId"
  stored: "regex.extract(outputs.?arn.orValue(''), '^arn:[^:]*:[^:]*:[^:]*:([0-9]{12}):').orValue('')"
  confirmByRead: true
