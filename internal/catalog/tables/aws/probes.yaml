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

account:
  noun: AWS account
  current: "live.identity.accountId"
  stored: "regex.extract(outputs.?arn.orValue(''), '^arn:[^:]*:[^:]*:[^:]*:([0-9]{12}):').orValue('')"
  confirmByRead: true
