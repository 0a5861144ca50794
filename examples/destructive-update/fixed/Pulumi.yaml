name: destructive-update
runtime: yaml
resources:
  uploads:
    type: aws:S3Bucket
    properties: {bucket: uploads}
  expiry:
    type: aws:S3BucketLifecycleConfiguration
    properties:
      bucket: ${uploads.bucket}
      rules:
        - id: temporary-files
          status: Enabled
          filters: [{prefix: tmp/parts/}]
          expirations: [{days: 1}]
  orders:
    type: aws:DynamodbTable
    properties:
      name: orders
      billingMode: PAY_PER_REQUEST
      hashKey: id
      attributes: [{name: id, type: S}]
      pointInTimeRecovery: {enabled: true}
  audit:
    type: aws:CloudwatchLogGroup
    properties: {name: audit, retentionInDays: 731}
