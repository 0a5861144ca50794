adoptions:

- types: [aws:s3/bucketPolicy:BucketPolicy]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketOwnershipControls:BucketOwnershipControls]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketNotification:BucketNotification]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketVersioning:BucketVersioning]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketCorsConfiguration:BucketCorsConfiguration]
  identity: [bucket]
  global: true

- types: [aws:iam/rolePolicyAttachment:RolePolicyAttachment]
  identity: [role, policyArn]

- types: [aws:iam/userPolicyAttachment:UserPolicyAttachment]
  identity: [user, policyArn]

- types: [aws:iam/groupPolicyAttachment:GroupPolicyAttachment]
  identity: [group, policyArn]

- types: [aws:iam/rolePolicy:RolePolicy]
  identity: [role, name]

- types: [aws:iam/userPolicy:UserPolicy]
  identity: [user, name]

- types: [aws:iam/groupPolicy:GroupPolicy]
  identity: [group, name]

- types: [aws:iam/userGroupMembership:UserGroupMembership]
  identity: [user, groups]

- types: [aws:iam/groupMembership:GroupMembership]
  identity: [group]

- types: [aws:iam/policyAttachment:PolicyAttachment]
  identity: [policyArn]

# More bucket settings, and objects

- types: [aws:s3/bucketAcl:BucketAcl]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketLogging:BucketLogging]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketReplicationConfig:BucketReplicationConfig]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketObjectLockConfiguration:BucketObjectLockConfiguration]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketAccelerateConfiguration:BucketAccelerateConfiguration]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketRequestPaymentConfiguration:BucketRequestPaymentConfiguration]
  identity: [bucket]
  global: true

- types: [aws:s3/bucketIntelligentTieringConfiguration:BucketIntelligentTieringConfiguration]
  identity: [bucket, name]
  global: true

- types: [aws:s3/bucketMetric:BucketMetric]
  identity: [bucket, name]
  global: true

- types: [aws:s3/inventory:Inventory]
  identity: [bucket, name]
  global: true

- types: [aws:s3/analyticsConfiguration:AnalyticsConfiguration]
  identity: [bucket, name]
  global: true

- types: [aws:s3/bucketObjectv2:BucketObjectv2]
  identity: [bucket, key]
  global: true

- types: [aws:s3/bucketObject:BucketObject]
  identity: [bucket, key]
  global: true

# Queues and topics. Creating one that exists with the same attributes returns it.

- types: [aws:sqs/queue:Queue]
  identity: [name]
  optional: [region]

- types: [aws:sqs/queuePolicy:QueuePolicy]
  identity: [queueUrl]
  global: true

- types: [aws:sqs/redrivePolicy:RedrivePolicy]
  identity: [queueUrl]
  global: true

- types: [aws:sqs/redriveAllowPolicy:RedriveAllowPolicy]
  identity: [queueUrl]
  global: true

- types: [aws:sns/topic:Topic]
  identity: [name]
  optional: [region]

- types: [aws:sns/topicPolicy:TopicPolicy]
  identity: [arn]
  global: true

- types: [aws:sns/topicSubscription:TopicSubscription]
  identity: [topic, protocol, endpoint]
  global: true

# Policies of other resources

- types: [aws:ecr/repositoryPolicy:RepositoryPolicy]
  identity: [repository]
  optional: [region]

- types: [aws:ecr/lifecyclePolicy:LifecyclePolicy]
  identity: [repository]
  optional: [region]

- types: [aws:kms/keyPolicy:KeyPolicy]
  identity: [keyId]
  global: true

- types: [aws:secretsmanager/secretPolicy:SecretPolicy]
  identity: [secretArn]
  global: true

- types: [aws:secretsmanager/secretRotation:SecretRotation]
  identity: [secretId]
  optional: [region]

- types: [aws:efs/fileSystemPolicy:FileSystemPolicy]
  identity: [fileSystemId]
  global: true

- types: [aws:efs/backupPolicy:BackupPolicy]
  identity: [fileSystemId]
  global: true

- types: [aws:backup/vaultPolicy:VaultPolicy]
  identity: [backupVaultName]
  optional: [region]

- types: [aws:backup/vaultNotifications:VaultNotifications]
  identity: [backupVaultName]
  optional: [region]

- types: [aws:dynamodb/resourcePolicy:ResourcePolicy]
  identity: [resourceArn]
  global: true

- types: [aws:kinesis/resourcePolicy:ResourcePolicy]
  identity: [resourceArn]
  global: true

- types: [aws:opensearch/domainPolicy:DomainPolicy]
  identity: [domainName]
  optional: [region]

- types: [aws:apigateway/restApiPolicy:RestApiPolicy]
  identity: [restApiId]
  optional: [region]

# CloudWatch and EventBridge

- types: [aws:cloudwatch/logSubscriptionFilter:LogSubscriptionFilter]
  identity: [logGroup, name]
  optional: [region]

- types: [aws:cloudwatch/logMetricFilter:LogMetricFilter]
  identity: [logGroupName, name]
  optional: [region]

- types: [aws:cloudwatch/logResourcePolicy:LogResourcePolicy]
  identity: [policyName]
  optional: [region]

- types: [aws:cloudwatch/metricAlarm:MetricAlarm]
  identity: [name]
  optional: [region]

- types: [aws:cloudwatch/compositeAlarm:CompositeAlarm]
  identity: [alarmName]
  optional: [region]

- types: [aws:cloudwatch/dashboard:Dashboard]
  identity: [dashboardName]

- types: [aws:cloudwatch/eventRule:EventRule]
  identity: [name]
  optional: [eventBusName, region]

- types: [aws:cloudwatch/eventTarget:EventTarget]
  identity: [rule, targetId]
  optional: [eventBusName, region]

- types: [aws:cloudwatch/eventBusPolicy:EventBusPolicy]
  identity: [eventBusName]
  optional: [region]

# Compute

- types: [aws:ecs/cluster:Cluster]
  identity: [name]
  optional: [region]

- types: [aws:ecs/clusterCapacityProviders:ClusterCapacityProviders]
  identity: [clusterName]
  optional: [region]

- types: [aws:appautoscaling/target:Target]
  identity: [serviceNamespace, resourceId, scalableDimension]
  optional: [region]

- types: [aws:appautoscaling/policy:Policy]
  identity: [serviceNamespace, resourceId, scalableDimension, name]
  optional: [region]

- types: [aws:autoscaling/policy:Policy]
  identity: [autoscalingGroupName, name]
  optional: [region]

- types: [aws:autoscaling/attachment:Attachment]
  identity: [autoscalingGroupName]
  optional: [lbTargetGroupArn, elb, region]

- types: [aws:autoscaling/lifecycleHook:LifecycleHook]
  identity: [autoscalingGroupName, name]
  optional: [region]

- types: [aws:lambda/functionEventInvokeConfig:FunctionEventInvokeConfig]
  identity: [functionName]
  optional: [qualifier, region]

- types: [aws:lb/targetGroupAttachment:TargetGroupAttachment]
  identity: [targetGroupArn, targetId]
  optional: [port]
  global: true

- types: [aws:eks/accessPolicyAssociation:AccessPolicyAssociation]
  identity: [clusterName, principalArn, policyArn]
  optional: [region]

- types: [aws:ec2/tag:Tag]
  identity: [resourceId, key]
  global: true

- types: [aws:wafv2/webAclAssociation:WebAclAssociation]
  identity: [resourceArn]
  global: true

- types: [aws:wafv2/webAclLoggingConfiguration:WebAclLoggingConfiguration]
  identity: [resourceArn]
  global: true

# DNS. Without allowOverwrite, the second create fails.

- types: [aws:route53/record:Record]
  identity: [zoneId, name, type]
  optional: [setIdentifier]
  # A certificate for a domain and its wildcard has two equal validation records.
  allowsDuplicates: true
  global: true
