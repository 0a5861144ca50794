# Each of these settings has one value, so every resource that sets it is both an owner and a member.
overwrites:

# Resource policies, compared as parsed JSON

- id: bucket-policy
  owner: &bucketPolicy
    types: [aws:s3/bucket:Bucket, aws:s3/bucketPolicy:BucketPolicy]
    when: "inputs.?policy.orValue('') != ''"
    keys: "[inputs.?bucket.orValue(resource.id)]"
    entries: "['%s'.format([type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy])]"
    global: true
  member: *bucketPolicy
  fields: [policy]
  setting: "the bucket's policy"
  fix: "set it in one resource only."
  live:
    source: read
    types: [aws:s3/bucketPolicy:BucketPolicy]
    clearsOnDelete: true
    # AWS rewrites principals and resources, so a statement is known by its Sid, or else by its effect and actions.
    entries: &statements >-
      [(type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy).?Statement.orValue([])].flatten().map(s,
        s.?Sid.orValue('') != '' ? s.Sid : s.Effect + ' ' + dyn([s.?Action.or(s.?NotAction).orValue([])].flatten().sort()).join(','))

- id: queue-policy
  owner: &queuePolicy
    types: [aws:sqs/queue:Queue, aws:sqs/queuePolicy:QueuePolicy]
    when: "inputs.?policy.orValue('') != ''"
    keys: "[inputs.?queueUrl.orValue(resource.id)]"
    entries: "['%s'.format([type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy])]"
    global: true
  member: *queuePolicy
  fields: [policy]
  setting: "the queue's policy"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:sqs/queuePolicy:QueuePolicy"], clearsOnDelete: true, entries: *statements}

- id: queue-redrive-policy
  owner: &queueRedrivePolicy
    types: [aws:sqs/queue:Queue, aws:sqs/redrivePolicy:RedrivePolicy]
    when: "inputs.?redrivePolicy.orValue('') != ''"
    keys: "[inputs.?queueUrl.orValue(resource.id)]"
    entries: "['%s'.format([type(inputs.redrivePolicy) == string ? parseYAML(inputs.redrivePolicy) : inputs.redrivePolicy])]"
    global: true
  member: *queueRedrivePolicy
  fields: [redrivePolicy]
  setting: "the queue's redrive policy"
  fix: "set it in one resource only."
  live:
    source: read
    types: [aws:sqs/redrivePolicy:RedrivePolicy]
    entries: "[(type(inputs.redrivePolicy) == string ? parseYAML(inputs.redrivePolicy) : inputs.redrivePolicy).deadLetterTargetArn]"

- id: queue-redrive-allow-policy
  owner: &queueRedriveAllowPolicy
    types: [aws:sqs/redriveAllowPolicy:RedriveAllowPolicy]
    keys: "[?inputs.?queueUrl]"
    entries: >-
      (type(inputs.redriveAllowPolicy) == string ? parseYAML(inputs.redriveAllowPolicy) : inputs.redriveAllowPolicy)
        .?sourceQueueArns.orValue([])
    global: true
  member: *queueRedriveAllowPolicy
  fields: [redriveAllowPolicy]
  setting: "the queues that may use it for dead letters"
  fix: "set it in one resource only."
  live: {source: read, clearsOnDelete: true}

- id: topic-policy
  owner: &topicPolicy
    types: [aws:sns/topic:Topic, aws:sns/topicPolicy:TopicPolicy]
    when: "inputs.?policy.orValue('') != ''"
    keys: "[inputs.?arn.orValue(resource.id)]"
    entries: "['%s'.format([type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy])]"
    global: true
  member: *topicPolicy
  fields: [policy]
  setting: "the topic's policy"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:sns/topicPolicy:TopicPolicy"], defaults: __default_statement_ID, clearsOnDelete: true, entries: *statements}

- id: key-policy
  owner: &keyPolicy
    types: [aws:kms/key:Key, aws:kms/keyPolicy:KeyPolicy]
    when: "inputs.?policy.orValue('') != ''"
    keys: "[inputs.?keyId.orValue(resource.id)]"
    entries: "['%s'.format([type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy])]"
    global: true
  member: *keyPolicy
  fields: [policy]
  setting: "the key's policy"
  fix: "set it in one resource only."

- id: secret-policy
  owner: &secretPolicy
    types: [aws:secretsmanager/secret:Secret, aws:secretsmanager/secretPolicy:SecretPolicy]
    when: "inputs.?policy.orValue('') != ''"
    keys: "[inputs.?secretArn.orValue(resource.id)]"
    entries: "['%s'.format([type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy])]"
    global: true
  member: *secretPolicy
  fields: [policy]
  setting: "the secret's policy"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:secretsmanager/secretPolicy:SecretPolicy"], clearsOnDelete: true, entries: *statements}

- id: repository-policy
  owner: &repositoryPolicy
    types: [aws:ecr/repositoryPolicy:RepositoryPolicy]
    keys: "[?inputs.?repository]"
    entries: "['%s'.format([type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy])]"
  member: *repositoryPolicy
  fields: [policy]
  setting: "the repository's policy"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:ecr/repositoryPolicy:RepositoryPolicy"], clearsOnDelete: true, entries: *statements}

- id: repository-lifecycle-policy
  owner: &repositoryLifecyclePolicy
    types: [aws:ecr/lifecyclePolicy:LifecyclePolicy]
    keys: "[?inputs.?repository]"
    entries: "['%s'.format([type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy])]"
  member: *repositoryLifecyclePolicy
  fields: [policy]
  setting: "the repository's lifecycle policy"
  fix: "set it in one resource only."
  live:
    source: read
    entries: >-
      (type(inputs.policy) == string ? parseYAML(inputs.policy) : inputs.policy).rules.map(r, 'rule ' + string(r.rulePriority))

# Bucket settings

- id: bucket-versioning
  owner: &bucketVersioning
    types: [aws:s3/bucket:Bucket, aws:s3/bucketVersioning:BucketVersioning]
    when: "has(inputs.versioning) || has(inputs.versioningConfiguration) || size(inputs.?versionings.orValue([])) > 0"
    keys: "[inputs.?bucket.orValue(resource.id)]"
    entries: >-
      [string(inputs.?versioning.or(inputs.?versionings[?0]).?enabled.orValue(false) ||
        inputs.?versioningConfiguration.?status.orValue('') == 'Enabled')]
    global: true
  member: *bucketVersioning
  fields: [versioning, versionings, versioningConfiguration]
  setting: "the bucket's versioning"
  fix: "set it in one resource only."
  live:
    source: read
    types: [aws:s3/bucketVersioning:BucketVersioning]
    entries: >-
      inputs.?versioning.or(inputs.?versionings[?0]).?enabled.orValue(false) ||
        inputs.?versioningConfiguration.?status.orValue('') == 'Enabled' ? ['Enabled'] : []

- id: bucket-lifecycle
  owner: &bucketLifecycle
    types: [aws:s3/bucket:Bucket, aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration]
    when: "size(inputs.?lifecycleRules.or(inputs.?rules).orValue([])) > 0"
    keys: "[inputs.?bucket.orValue(resource.id)]"
    entries: >-
      inputs.?lifecycleRules.or(inputs.?rules).orValue([]).map(r,
        r.?filter.?and.or(r.?filter).?prefix.or(r.?prefix).orValue('') + ' ' +
        string(r.?expiration.or(r.?expirations[?0]).?days.orValue(0)) + ' ' +
        r.?transitions.orValue([]).map(t, t.storageClass + '@' + string(t.?days.orValue(0))).sort().join(','))
    global: true
  member: *bucketLifecycle
  fields: [lifecycleRules, rules, transitionDefaultMinimumObjectSize]
  setting: "the bucket's lifecycle rules"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration"], clearsOnDelete: true}

- id: bucket-cors
  owner: &bucketCors
    types: [aws:s3/bucket:Bucket, aws:s3/bucketCorsConfiguration:BucketCorsConfiguration]
    when: "size(inputs.?corsRules.orValue([])) > 0"
    keys: "[inputs.?bucket.orValue(resource.id)]"
    entries: >-
      inputs.corsRules.map(r, r.allowedOrigins.map(origin, r.allowedMethods.map(method, method + ' ' + origin))).flatten(2)
    global: true
  member: *bucketCors
  fields: [corsRules]
  setting: "the bucket's CORS rules"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:s3/bucketCorsConfiguration:BucketCorsConfiguration"], clearsOnDelete: true}

- id: bucket-encryption
  owner: &bucketEncryption
    types: [aws:s3/bucket:Bucket, aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration]
    when: "has(inputs.serverSideEncryptionConfiguration) || has(inputs.rules)"
    keys: "[inputs.?bucket.orValue(resource.id)]"
    entries: >-
      cel.bind(rule, inputs.?serverSideEncryptionConfiguration.?rule.or(inputs.?rules[?0]),
        [?rule.?applyServerSideEncryptionByDefault.?sseAlgorithm, ?rule.?applyServerSideEncryptionByDefault.?kmsMasterKeyId])
    global: true
  member: *bucketEncryption
  fields: [serverSideEncryptionConfiguration, rules]
  setting: "the bucket's default encryption"
  fix: "set it in one resource only."
  live:
    source: read
    types: [aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration]
    defaults: ^AES256$
    clearsOnDelete: true

- id: bucket-logging
  owner: &bucketLogging
    types: [aws:s3/bucket:Bucket, aws:s3/bucketLogging:BucketLogging]
    when: "has(inputs.logging) || has(inputs.targetBucket) || size(inputs.?loggings.orValue([])) > 0"
    keys: "[inputs.?bucket.orValue(resource.id)]"
    entries: >-
      [inputs.?logging.or(inputs.?loggings[?0]).orValue(inputs)].map(l, l.targetBucket + '/' + l.?targetPrefix.orValue(''))
    global: true
  member: *bucketLogging
  fields: [logging, loggings, targetBucket, targetPrefix]
  setting: "the bucket's access logging"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:s3/bucketLogging:BucketLogging"], clearsOnDelete: true}

- id: bucket-replication
  owner: &bucketReplication
    types: [aws:s3/bucket:Bucket, aws:s3/bucketReplicationConfig:BucketReplicationConfig]
    when: "has(inputs.replicationConfiguration) || has(inputs.rules)"
    keys: "[inputs.?bucket.orValue(resource.id)]"
    entries: "inputs.?replicationConfiguration.?rules.or(inputs.?rules).orValue([]).map(r, r.destination.bucket)"
    global: true
  member: *bucketReplication
  fields: [replicationConfiguration, rules]
  setting: "the bucket's replication rules"
  fix: "set it in one resource only."
  live: {source: read, types: ["aws:s3/bucketReplicationConfig:BucketReplicationConfig"], clearsOnDelete: true}

- id: bucket-notification
  owner: &bucketNotification
    types: [aws:s3/bucketNotification:BucketNotification]
    keys: "[?inputs.?bucket]"
    entries: >-
      (inputs.?lambdaFunctions.orValue([]) + inputs.?queues.orValue([]) + inputs.?topics.orValue([])).map(n,
        n.events.map(event, [event, n.?lambdaFunctionArn.or(n.?queueArn).or(n.?topicArn).orValue(''),
          n.?filterPrefix.orValue(''), n.?filterSuffix.orValue('')].join(' '))).flatten() +
      (inputs.?eventbridge.orValue(false) ? ['eventbridge'] : [])
    global: true
  member: *bucketNotification
  fields: [lambdaFunctions, queues, topics, eventbridge]
  setting: "the bucket's notifications"
  fix: "set it in one resource only."
  live: {source: read, clearsOnDelete: true}

- id: bucket-website
  owner: &bucketWebsite
    types: [aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration]
    keys: "[?inputs.?bucket]"
    entries: >-
      [?inputs.?indexDocument.?suffix, ?inputs.?errorDocument.?key, ?inputs.?redirectAllRequestsTo.?hostName] +
      inputs.?routingRules.orValue([]).map(r, 'redirect of /' + r.?condition.?keyPrefixEquals.orValue(''))
    global: true
  member: *bucketWebsite
  fields: [indexDocument, errorDocument, redirectAllRequestsTo, routingRules, routingRuleDetails]
  setting: "the bucket's website settings"
  fix: "set it in one resource only."
  live: {source: read, clearsOnDelete: true}

# A new bucket blocks all public access, so only what is allowed can be someone's choice.
- id: bucket-public-access
  owner: &bucketPublicAccess
    types: [aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock]
    keys: "[?inputs.?bucket]"
    entries: >-
      ['blockPublicAcls', 'blockPublicPolicy', 'ignorePublicAcls', 'restrictPublicBuckets'].filter(name,
        !inputs[?name].orValue(false)).map(name, name + ': false')
    global: true
  member: *bucketPublicAccess
  fields: [blockPublicAcls, blockPublicPolicy, ignorePublicAcls, restrictPublicBuckets]
  setting: "the bucket's public access settings"
  fix: "set it in one resource only."
  live: {source: read}

- id: bucket-ownership
  owner: &bucketOwnership
    types: [aws:s3/bucketOwnershipControls:BucketOwnershipControls]
    keys: "[?inputs.?bucket]"
    entries: "[inputs.rule.objectOwnership]"
    global: true
  member: *bucketOwnership
  fields: [rule]
  setting: "the bucket's object ownership"
  fix: "set it in one resource only."
  live: {source: read, defaults: ^BucketOwnerEnforced$}

- id: bucket-object-lock
  owner: &bucketObjectLock
    types: [aws:s3/bucketObjectLockConfiguration:BucketObjectLockConfiguration]
    keys: "[?inputs.?bucket]"
    entries: >-
      [?inputs.?rule.?defaultRetention].map(r,
        r.?mode.orValue('') + ' for ' + string(int(r.?days.orValue(0)) + 365 * int(r.?years.orValue(0))) + ' days')
    global: true
  member: *bucketObjectLock
  fields: [rule]
  setting: "the bucket's default retention"
  fix: "set it in one resource only."
  live: {source: read, clearsOnDelete: true}

- id: bucket-acceleration
  owner: &bucketAcceleration
    types: [aws:s3/bucketAccelerateConfiguration:BucketAccelerateConfiguration]
    keys: "[?inputs.?bucket]"
    entries: "inputs.?status.orValue('') == 'Enabled' ? ['Enabled'] : []"
    global: true
  member: *bucketAcceleration
  fields: [status]
  setting: "the bucket's transfer acceleration"
  fix: "set it in one resource only."
  live: {source: read}

- id: bucket-payer
  owner: &bucketPayer
    types: [aws:s3/bucketRequestPaymentConfiguration:BucketRequestPaymentConfiguration]
    keys: "[?inputs.?bucket]"
    entries: "inputs.?payer.orValue('') == 'Requester' ? ['Requester'] : []"
    global: true
  member: *bucketPayer
  fields: [payer]
  setting: "the bucket's payer"
  fix: "set it in one resource only."
  live: {source: read}

# A canned ACL grants only to the owner and to groups.
- id: bucket-acl
  owner: &bucketAcl
    types: [aws:s3/bucketAcl:BucketAcl]
    keys: "[?inputs.?bucket]"
    entries: >-
      inputs.?accessControlPolicy.?grants.orValue([]).filter(g, g.grantee.?id.orValue('') != '' &&
        g.grantee.id != inputs.accessControlPolicy.owner.id).map(g, g.permission + ' ' + g.grantee.id)
    global: true
  member: *bucketAcl
  fields: [acl, accessControlPolicy]
  setting: "the bucket's grants"
  fix: "set it in one resource only."
  live: {source: read}

# DNS. A zone is created with its NS and SOA records, which allowOverwrite is there to take over.

- id: dns-record
  owner: &dnsRecord
    types: [aws:route53/record:Record]
    when: "!(inputs.type in ['NS', 'SOA']) && (resource.id != '' || inputs.?allowOverwrite.orValue(false))"
    keys: "[[inputs.zoneId, inputs.name.lowerAscii(), inputs.type, ?inputs.?setIdentifier].join('_')]"
    entries: >-
      (inputs.?records.orValue([]) + (inputs.?aliases.orValue([]) + [?inputs.?alias]).map(a, a.name)).map(value,
        regex.replace(value.lowerAscii(), '^dualstack[.]|[.]$', ''))
    global: true
  member: *dnsRecord
  fields: [records, aliases]
  setting: "the DNS record's values"
  fix: "set it in one resource only."
  live: {source: read}
