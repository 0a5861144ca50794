bucket-policy:
  fires:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:s3/bucketPolicy:BucketPolicy, inputs: {bucket: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
    - owner: {type: aws:s3/bucketPolicy:BucketPolicy, inputs: {bucket: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
  silent:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:s3/bucketPolicy:BucketPolicy, inputs: {bucket: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
    - owner: {type: aws:s3/bucketPolicy:BucketPolicy, inputs: {bucket: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
    - owner: {id: "x", inputs: {}}
      member: {type: aws:s3/bucketPolicy:BucketPolicy, inputs: {bucket: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
queue-policy:
  fires:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:sqs/queuePolicy:QueuePolicy, inputs: {queueUrl: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
    - owner: {type: aws:sqs/queuePolicy:QueuePolicy, inputs: {queueUrl: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
  silent:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:sqs/queuePolicy:QueuePolicy, inputs: {queueUrl: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
    - owner: {type: aws:sqs/queuePolicy:QueuePolicy, inputs: {queueUrl: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
    - owner: {id: "x", inputs: {}}
      member: {type: aws:sqs/queuePolicy:QueuePolicy, inputs: {queueUrl: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
queue-redrive-policy:
  fires:
    - owner: {id: "x", inputs: {redrivePolicy: '{"deadLetterTargetArn": "a", "maxReceiveCount": 3}'}}
      member: {type: aws:sqs/redrivePolicy:RedrivePolicy, inputs: {queueUrl: x, redrivePolicy: '{"deadLetterTargetArn": "b", "maxReceiveCount": 3}'}}
    - owner: {type: aws:sqs/redrivePolicy:RedrivePolicy, inputs: {queueUrl: x, redrivePolicy: '{"deadLetterTargetArn": "b", "maxReceiveCount": 3}'}}
      member: {id: "x", inputs: {redrivePolicy: '{"deadLetterTargetArn": "a", "maxReceiveCount": 3}'}}
  silent:
    - owner: {id: "x", inputs: {redrivePolicy: '{"deadLetterTargetArn": "a", "maxReceiveCount": 3}'}}
      member: {type: aws:sqs/redrivePolicy:RedrivePolicy, inputs: {queueUrl: x, redrivePolicy: '{"maxReceiveCount":3,"deadLetterTargetArn":"a"}'}}
    - owner: {type: aws:sqs/redrivePolicy:RedrivePolicy, inputs: {queueUrl: x, redrivePolicy: '{"maxReceiveCount":3,"deadLetterTargetArn":"a"}'}}
      member: {id: "x", inputs: {redrivePolicy: '{"deadLetterTargetArn": "a", "maxReceiveCount": 3}'}}
    - owner: {id: "x", inputs: {}}
      member: {type: aws:sqs/redrivePolicy:RedrivePolicy, inputs: {queueUrl: x, redrivePolicy: '{"maxReceiveCount":3,"deadLetterTargetArn":"a"}'}}
topic-policy:
  fires:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:sns/topicPolicy:TopicPolicy, inputs: {arn: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
    - owner: {type: aws:sns/topicPolicy:TopicPolicy, inputs: {arn: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
  silent:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:sns/topicPolicy:TopicPolicy, inputs: {arn: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
    - owner: {type: aws:sns/topicPolicy:TopicPolicy, inputs: {arn: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
    - owner: {id: "x", inputs: {}}
      member: {type: aws:sns/topicPolicy:TopicPolicy, inputs: {arn: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
key-policy:
  fires:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:kms/keyPolicy:KeyPolicy, inputs: {keyId: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
    - owner: {type: aws:kms/keyPolicy:KeyPolicy, inputs: {keyId: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
  silent:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:kms/keyPolicy:KeyPolicy, inputs: {keyId: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
    - owner: {type: aws:kms/keyPolicy:KeyPolicy, inputs: {keyId: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
    - owner: {id: "x", inputs: {}}
      member: {type: aws:kms/keyPolicy:KeyPolicy, inputs: {keyId: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
secret-policy:
  fires:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:secretsmanager/secretPolicy:SecretPolicy, inputs: {secretArn: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
    - owner: {type: aws:secretsmanager/secretPolicy:SecretPolicy, inputs: {secretArn: x, policy: '{"Statement": [{"Sid": "b"}]}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
  silent:
    - owner: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
      member: {type: aws:secretsmanager/secretPolicy:SecretPolicy, inputs: {secretArn: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
    - owner: {type: aws:secretsmanager/secretPolicy:SecretPolicy, inputs: {secretArn: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
      member: {id: "x", inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "a"}]}'}}
    - owner: {id: "x", inputs: {}}
      member: {type: aws:secretsmanager/secretPolicy:SecretPolicy, inputs: {secretArn: x, policy: '{"Statement":[{"Sid":"a"}],"Version":"2012-10-17"}'}}
repository-policy:
  fires:
    - {owner: {inputs: {repository: app, policy: '{"Id": "a"}'}}, member: {inputs: {repository: app, policy: '{"Id": "b"}'}}}
    - {owner: {inputs: {repository: app, policy: '{"Id": "b"}'}}, member: {inputs: {repository: app, policy: '{"Id": "a"}'}}}
  silent:
    - {owner: {inputs: {repository: app, policy: '{"Id": "a"}'}}, member: {inputs: {repository: app, policy: '{"Id": "a"}'}}}
    - {owner: {inputs: {repository: app, policy: '{"Id": "a"}'}}, member: {inputs: {repository: app, policy: '{"Id": "a"}'}}}
repository-lifecycle-policy:
  fires:
    - owner: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 1}]}'}}
      member: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 2}]}'}}
    - owner: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 2}]}'}}
      member: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 1}]}'}}
  silent:
    - owner: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 1}]}'}}
      member: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 1}]}'}}
    - owner: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 1}]}'}}
      member: {inputs: {repository: app, policy: '{"rules": [{"rulePriority": 1}]}'}}
bucket-versioning:
  fires:
    - owner: {id: "logs", inputs: {versioning: {enabled: true}}}
      member: {type: aws:s3/bucketVersioning:BucketVersioning, inputs: {bucket: logs, versioningConfiguration: {status: Suspended}}}
    - owner: {type: aws:s3/bucketVersioning:BucketVersioning, inputs: {bucket: logs, versioningConfiguration: {status: Suspended}}}
      member: {id: "logs", inputs: {versioning: {enabled: true}}}
  silent:
    - owner: {id: "logs", inputs: {versioning: {enabled: true}}}
      member: {type: aws:s3/bucketVersioning:BucketVersioning, inputs: {bucket: logs, versioningConfiguration: {status: Enabled}}}
    - owner: {type: aws:s3/bucketVersioning:BucketVersioning, inputs: {bucket: logs, versioningConfiguration: {status: Enabled}}}
      member: {id: "logs", inputs: {versioning: {enabled: true}}}
    - owner: {id: "logs", inputs: {}}
      member: {type: aws:s3/bucketVersioning:BucketVersioning, inputs: {bucket: logs, versioningConfiguration: {status: Enabled}}}
    - owner: {type: aws:s3/bucketV2:BucketV2, id: logs, inputs: {versionings: [{enabled: true}]}}
      member: {type: aws:s3/bucketVersioning:BucketVersioning, inputs: {bucket: logs, versioningConfiguration: {status: Enabled}}}
bucket-lifecycle:
  fires:
    - owner: {id: "logs", inputs: {lifecycleRules: [{enabled: true, prefix: a/, expiration: {days: 9}}]}}
      member: {type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: logs, rules: [{id: b, status: Enabled, filter: {and: {prefix: b/}}, transitions: [{storageClass: GLACIER}]}]}}
    - owner: {type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: logs, rules: [{id: b, status: Enabled, filter: {and: {prefix: b/}}, transitions: [{storageClass: GLACIER}]}]}}
      member: {id: "logs", inputs: {lifecycleRules: [{enabled: true, prefix: a/, expiration: {days: 9}}]}}
  silent:
    - owner: {id: "logs", inputs: {lifecycleRules: [{enabled: true, prefix: a/, expiration: {days: 9}}]}}
      member: {type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: logs, rules: [{id: a, status: Enabled, filter: {prefix: a/}, expiration: {days: 9}}]}}
    - owner: {type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: logs, rules: [{id: a, status: Enabled, filter: {prefix: a/}, expiration: {days: 9}}]}}
      member: {id: "logs", inputs: {lifecycleRules: [{enabled: true, prefix: a/, expiration: {days: 9}}]}}
    - owner: {id: "logs", inputs: {}}
      member: {type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: logs, rules: [{id: a, status: Enabled, filter: {prefix: a/}, expiration: {days: 9}}]}}
    - owner: {type: aws:s3/bucketV2:BucketV2, id: logs, inputs: {lifecycleRules: [{enabled: true, prefix: a/, expirations: [{days: 9}]}]}}
      member: {type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: logs, rules: [{id: a, status: Enabled, filter: {prefix: a/}, expiration: {days: 9}}]}}
bucket-cors:
  fires:
    - owner: {id: "logs", inputs: {corsRules: [{allowedOrigins: [a, b], allowedMethods: [GET]}]}}
      member: {type: aws:s3/bucketCorsConfiguration:BucketCorsConfiguration, inputs: {bucket: logs, corsRules: [{allowedOrigins: [c], allowedMethods: [GET]}]}}
    - owner: {type: aws:s3/bucketCorsConfiguration:BucketCorsConfiguration, inputs: {bucket: logs, corsRules: [{allowedOrigins: [c], allowedMethods: [GET]}]}}
      member: {id: "logs", inputs: {corsRules: [{allowedOrigins: [a, b], allowedMethods: [GET]}]}}
  silent:
    - owner: {id: "logs", inputs: {corsRules: [{allowedOrigins: [a, b], allowedMethods: [GET]}]}}
      member: {type: aws:s3/bucketCorsConfiguration:BucketCorsConfiguration, inputs: {bucket: logs, corsRules: [{allowedOrigins: [b, a], allowedMethods: [GET]}]}}
    - owner: {type: aws:s3/bucketCorsConfiguration:BucketCorsConfiguration, inputs: {bucket: logs, corsRules: [{allowedOrigins: [b, a], allowedMethods: [GET]}]}}
      member: {id: "logs", inputs: {corsRules: [{allowedOrigins: [a, b], allowedMethods: [GET]}]}}
    - owner: {id: "logs", inputs: {}}
      member: {type: aws:s3/bucketCorsConfiguration:BucketCorsConfiguration, inputs: {bucket: logs, corsRules: [{allowedOrigins: [b, a], allowedMethods: [GET]}]}}
bucket-encryption:
  fires:
    - owner: {id: "logs", inputs: {serverSideEncryptionConfiguration: {rule: {applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}}}}
      member: {type: aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, inputs: {bucket: logs, rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: "aws:kms", kmsMasterKeyId: k}}]}}
    - owner: {type: aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, inputs: {bucket: logs, rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: "aws:kms", kmsMasterKeyId: k}}]}}
      member: {id: "logs", inputs: {serverSideEncryptionConfiguration: {rule: {applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}}}}
  silent:
    - owner: {id: "logs", inputs: {serverSideEncryptionConfiguration: {rule: {applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}}}}
      member: {type: aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, inputs: {bucket: logs, rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}]}}
    - owner: {type: aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, inputs: {bucket: logs, rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}]}}
      member: {id: "logs", inputs: {serverSideEncryptionConfiguration: {rule: {applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}}}}
    - owner: {id: "logs", inputs: {}}
      member: {type: aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, inputs: {bucket: logs, rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}]}}
bucket-logging:
  fires:
    - owner: {id: "logs", inputs: {logging: {targetBucket: a}}}
      member: {type: aws:s3/bucketLogging:BucketLogging, inputs: {bucket: logs, targetBucket: b, targetPrefix: ""}}
    - owner: {type: aws:s3/bucketLogging:BucketLogging, inputs: {bucket: logs, targetBucket: b, targetPrefix: ""}}
      member: {id: "logs", inputs: {logging: {targetBucket: a}}}
  silent:
    - owner: {id: "logs", inputs: {logging: {targetBucket: a}}}
      member: {type: aws:s3/bucketLogging:BucketLogging, inputs: {bucket: logs, targetBucket: a, targetPrefix: ""}}
    - owner: {type: aws:s3/bucketLogging:BucketLogging, inputs: {bucket: logs, targetBucket: a, targetPrefix: ""}}
      member: {id: "logs", inputs: {logging: {targetBucket: a}}}
    - owner: {id: "logs", inputs: {}}
      member: {type: aws:s3/bucketLogging:BucketLogging, inputs: {bucket: logs, targetBucket: a, targetPrefix: ""}}
    - owner: {type: aws:s3/bucketV2:BucketV2, id: logs, inputs: {loggings: [{targetBucket: a}]}}
      member: {type: aws:s3/bucketLogging:BucketLogging, inputs: {bucket: logs, targetBucket: a, targetPrefix: ""}}
bucket-replication:
  fires:
    - owner: {id: "logs", inputs: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}}
      member: {type: aws:s3/bucketReplicationConfig:BucketReplicationConfig, inputs: {bucket: logs, rules: [{status: Enabled, destination: {bucket: b}}]}}
    - owner: {type: aws:s3/bucketReplicationConfig:BucketReplicationConfig, inputs: {bucket: logs, rules: [{status: Enabled, destination: {bucket: b}}]}}
      member: {id: "logs", inputs: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}}
  silent:
    - owner: {id: "logs", inputs: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}}
      member: {type: aws:s3/bucketReplicationConfig:BucketReplicationConfig, inputs: {bucket: logs, rules: [{status: Enabled, destination: {bucket: a}}]}}
    - owner: {type: aws:s3/bucketReplicationConfig:BucketReplicationConfig, inputs: {bucket: logs, rules: [{status: Enabled, destination: {bucket: a}}]}}
      member: {id: "logs", inputs: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}}
    - owner: {id: "logs", inputs: {}}
      member: {type: aws:s3/bucketReplicationConfig:BucketReplicationConfig, inputs: {bucket: logs, rules: [{status: Enabled, destination: {bucket: a}}]}}
bucket-notification:
  fires:
    - owner: {inputs: {bucket: logs, lambdaFunctions: [{lambdaFunctionArn: f, events: ["s3:ObjectCreated:*"], filterPrefix: a/, filterSuffix: .gz}]}}
      member: {inputs: {bucket: logs, eventbridge: true, queues: [{queueArn: q, events: ["s3:ObjectCreated:*"]}], topics: [{topicArn: t, events: ["s3:ObjectCreated:*"]}]}}
    - owner: {inputs: {bucket: logs, eventbridge: true, queues: [{queueArn: q, events: ["s3:ObjectCreated:*"]}], topics: [{topicArn: t, events: ["s3:ObjectCreated:*"]}]}}
      member: {inputs: {bucket: logs, lambdaFunctions: [{lambdaFunctionArn: f, events: ["s3:ObjectCreated:*"], filterPrefix: a/, filterSuffix: .gz}]}}
  silent:
    - owner: {inputs: {bucket: logs, lambdaFunctions: [{lambdaFunctionArn: f, events: ["s3:ObjectCreated:*"], filterPrefix: a/, filterSuffix: .gz}]}}
      member: {inputs: {bucket: logs, lambdaFunctions: [{lambdaFunctionArn: f, events: ["s3:ObjectCreated:*"], filterPrefix: a/, filterSuffix: .gz}]}}
    - owner: {inputs: {bucket: logs, lambdaFunctions: [{lambdaFunctionArn: f, events: ["s3:ObjectCreated:*"], filterPrefix: a/, filterSuffix: .gz}]}}
      member: {inputs: {bucket: logs, lambdaFunctions: [{lambdaFunctionArn: f, events: ["s3:ObjectCreated:*"], filterPrefix: a/, filterSuffix: .gz}]}}
dns-record:
  fires:
    - owner: {inputs: {zoneId: Z, name: a.example, type: A, allowOverwrite: true, setIdentifier: x, aliases: [{name: lb.example}]}}
      member: {id: r, inputs: {zoneId: Z, name: a.example, type: A, setIdentifier: x, records: [192.0.2.1]}}
    - owner:
        type: aws:index/route53Record:Route53Record
        inputs: {zoneId: Z, name: a.example, type: A, allowOverwrite: true, alias: {name: lb.example}}
      member: {id: r, inputs: {zoneId: Z, name: a.example, type: A, records: [192.0.2.1]}}
  silent:
    - owner: {inputs: {zoneId: Z, name: a.example, type: CNAME, allowOverwrite: true, records: [B.example.]}}
      member: {id: r, inputs: {zoneId: Z, name: a.example, type: CNAME, records: [b.example]}}
bucket-website:
  fires:
    - owner: {inputs: {bucket: x, redirectAllRequestsTo: {hostName: example.test}}}
      member: {inputs: {bucket: x, indexDocument: {suffix: index.html}, errorDocument: {key: 404.html}, routingRules: [{condition: {keyPrefixEquals: a/}}]}}
  silent:
    - owner: {inputs: {bucket: x, indexDocument: {suffix: index.html}, errorDocument: {key: 404.html}, routingRules: [{condition: {keyPrefixEquals: a/}}]}}
      member: {inputs: {bucket: x, indexDocument: {suffix: index.html}, errorDocument: {key: 404.html}, routingRules: [{condition: {keyPrefixEquals: a/}}]}}
bucket-public-access:
  fires:
    - owner: {inputs: {bucket: x, blockPublicAcls: true, blockPublicPolicy: true, ignorePublicAcls: true, restrictPublicBuckets: true}}
      member: {inputs: {bucket: x, blockPublicAcls: true}}
  silent:
    - owner: {inputs: {bucket: x, blockPublicAcls: true}}
      member: {inputs: {bucket: x, blockPublicAcls: true}}
bucket-ownership:
  fires:
    - owner: {inputs: {bucket: x, rule: {objectOwnership: BucketOwnerPreferred}}}
      member: {inputs: {bucket: x, rule: {objectOwnership: ObjectWriter}}}
  silent:
    - owner: {inputs: {bucket: x, rule: {objectOwnership: ObjectWriter}}}
      member: {inputs: {bucket: x, rule: {objectOwnership: ObjectWriter}}}
bucket-object-lock:
  fires:
    - owner: {inputs: {bucket: x, rule: {defaultRetention: {mode: GOVERNANCE, days: 1}}}}
      member: {inputs: {bucket: x, rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}}
  silent:
    - owner: {inputs: {bucket: x, rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}}
      member: {inputs: {bucket: x, rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}}
bucket-acceleration:
  fires:
    - owner: {inputs: {bucket: x, status: Suspended}}
      member: {inputs: {bucket: x, status: Enabled}}
  silent:
    - owner: {inputs: {bucket: x, status: Enabled}}
      member: {inputs: {bucket: x, status: Enabled}}
bucket-payer:
  fires:
    - owner: {inputs: {bucket: x, payer: BucketOwner}}
      member: {inputs: {bucket: x, payer: Requester}}
  silent:
    - owner: {inputs: {bucket: x, payer: Requester}}
      member: {inputs: {bucket: x, payer: Requester}}
bucket-acl:
  fires:
    - owner: {inputs: {bucket: x, acl: private}}
      member: {inputs: {bucket: x, accessControlPolicy: {owner: {id: a}, grants: [{permission: READ, grantee: {id: b}}]}}}
  silent:
    - owner: {inputs: {bucket: x, accessControlPolicy: {owner: {id: a}, grants: [{permission: READ, grantee: {id: b}}]}}}
      member: {inputs: {bucket: x, accessControlPolicy: {owner: {id: a}, grants: [{permission: READ, grantee: {id: b}}]}}}
queue-redrive-allow-policy:
  fires:
    - owner: {inputs: {queueUrl: x, redriveAllowPolicy: '{"sourceQueueArns": ["b"]}'}}
      member: {inputs: {queueUrl: x, redriveAllowPolicy: '{"sourceQueueArns": ["a"]}'}}
  silent:
    - owner: {inputs: {queueUrl: x, redriveAllowPolicy: '{"sourceQueueArns": ["a"]}'}}
      member: {inputs: {queueUrl: x, redriveAllowPolicy: '{"sourceQueueArns": ["a"]}'}}
