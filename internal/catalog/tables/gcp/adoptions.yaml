# IAM resources edit a policy that always exists.
adoptions:

- types: [gcp:projects/iAMMember:IAMMember]
  identity: [project, role, member]
  optional: [condition]
  global: true

- types: [gcp:projects/iAMBinding:IAMBinding]
  identity: [project, role]
  optional: [condition]
  global: true

- types: [gcp:projects/iAMPolicy:IAMPolicy]
  identity: [project]
  global: true

- types: [gcp:folder/iAMMember:IAMMember]
  identity: [folder, role, member]
  optional: [condition]
  global: true

- types: [gcp:folder/iAMBinding:IAMBinding]
  identity: [folder, role]
  optional: [condition]
  global: true

- types: [gcp:folder/iAMPolicy:IAMPolicy]
  identity: [folder]
  global: true

- types: [gcp:organizations/iAMMember:IAMMember]
  identity: [orgId, role, member]
  optional: [condition]
  global: true

- types: [gcp:organizations/iAMBinding:IAMBinding]
  identity: [orgId, role]
  optional: [condition]
  global: true

- types: [gcp:organizations/iAMPolicy:IAMPolicy]
  identity: [orgId]
  global: true

- types: [gcp:billing/accountIamMember:AccountIamMember]
  identity: [billingAccountId, role, member]
  optional: [condition]
  global: true

- types: [gcp:billing/accountIamBinding:AccountIamBinding]
  identity: [billingAccountId, role]
  optional: [condition]
  global: true

- types: [gcp:billing/accountIamPolicy:AccountIamPolicy]
  identity: [billingAccountId]
  global: true

- types: [gcp:storage/bucketIAMMember:BucketIAMMember]
  identity: [bucket, role, member]
  optional: [condition]
  global: true

- types: [gcp:storage/bucketIAMBinding:BucketIAMBinding]
  identity: [bucket, role]
  optional: [condition]
  global: true

- types: [gcp:storage/bucketIAMPolicy:BucketIAMPolicy]
  identity: [bucket]
  global: true

- types: [gcp:serviceaccount/iAMMember:IAMMember]
  identity: [serviceAccountId, role, member]
  optional: [condition]
  global: true

- types: [gcp:serviceaccount/iAMBinding:IAMBinding]
  identity: [serviceAccountId, role]
  optional: [condition]
  global: true

- types: [gcp:serviceaccount/iAMPolicy:IAMPolicy]
  identity: [serviceAccountId]
  global: true

- types: [gcp:kms/keyRingIAMMember:KeyRingIAMMember]
  identity: [keyRingId, role, member]
  optional: [condition]
  global: true

- types: [gcp:kms/keyRingIAMBinding:KeyRingIAMBinding]
  identity: [keyRingId, role]
  optional: [condition]
  global: true

- types: [gcp:kms/keyRingIAMPolicy:KeyRingIAMPolicy]
  identity: [keyRingId]
  global: true

- types: [gcp:kms/cryptoKeyIAMMember:CryptoKeyIAMMember]
  identity: [cryptoKeyId, role, member]
  optional: [condition]
  global: true

- types: [gcp:kms/cryptoKeyIAMBinding:CryptoKeyIAMBinding]
  identity: [cryptoKeyId, role]
  optional: [condition]
  global: true

- types: [gcp:kms/cryptoKeyIAMPolicy:CryptoKeyIAMPolicy]
  identity: [cryptoKeyId]
  global: true

- types: [gcp:bigquery/datasetIamMember:DatasetIamMember]
  identity: [datasetId, role, member]
  optional: [project, condition]

- types: [gcp:bigquery/datasetIamBinding:DatasetIamBinding]
  identity: [datasetId, role]
  optional: [project, condition]

- types: [gcp:bigquery/datasetIamPolicy:DatasetIamPolicy]
  identity: [datasetId]
  optional: [project]

- types: [gcp:bigquery/iamMember:IamMember]
  identity: [datasetId, tableId, role, member]
  optional: [project, condition]

- types: [gcp:bigquery/iamBinding:IamBinding]
  identity: [datasetId, tableId, role]
  optional: [project, condition]

- types: [gcp:bigquery/iamPolicy:IamPolicy]
  identity: [datasetId, tableId]
  optional: [project]

- types: [gcp:pubsub/topicIAMMember:TopicIAMMember]
  identity: [topic, role, member]
  optional: [project, condition]

- types: [gcp:pubsub/topicIAMBinding:TopicIAMBinding]
  identity: [topic, role]
  optional: [project, condition]

- types: [gcp:pubsub/topicIAMPolicy:TopicIAMPolicy]
  identity: [topic]
  optional: [project]

- types: [gcp:pubsub/subscriptionIAMMember:SubscriptionIAMMember]
  identity: [subscription, role, member]
  optional: [project, condition]

- types: [gcp:pubsub/subscriptionIAMBinding:SubscriptionIAMBinding]
  identity: [subscription, role]
  optional: [project, condition]

- types: [gcp:pubsub/subscriptionIAMPolicy:SubscriptionIAMPolicy]
  identity: [subscription]
  optional: [project]

- types: [gcp:secretmanager/secretIamMember:SecretIamMember]
  identity: [secretId, role, member]
  optional: [project, condition]

- types: [gcp:secretmanager/secretIamBinding:SecretIamBinding]
  identity: [secretId, role]
  optional: [project, condition]

- types: [gcp:secretmanager/secretIamPolicy:SecretIamPolicy]
  identity: [secretId]
  optional: [project]

- types: [gcp:secretmanager/regionalSecretIamMember:RegionalSecretIamMember]
  identity: [secretId, role, member]
  optional: [project, location, condition]

- types: [gcp:secretmanager/regionalSecretIamBinding:RegionalSecretIamBinding]
  identity: [secretId, role]
  optional: [project, location, condition]

- types: [gcp:secretmanager/regionalSecretIamPolicy:RegionalSecretIamPolicy]
  identity: [secretId]
  optional: [project, location]

- types: [gcp:cloudrun/iamMember:IamMember]
  identity: [service, role, member]
  optional: [project, location, condition]

- types: [gcp:cloudrun/iamBinding:IamBinding]
  identity: [service, role]
  optional: [project, location, condition]

- types: [gcp:cloudrun/iamPolicy:IamPolicy]
  identity: [service]
  optional: [project, location]

- types: [gcp:cloudrunv2/serviceIamMember:ServiceIamMember]
  identity: [name, role, member]
  optional: [project, location, condition]

- types: [gcp:cloudrunv2/serviceIamBinding:ServiceIamBinding]
  identity: [name, role]
  optional: [project, location, condition]

- types: [gcp:cloudrunv2/serviceIamPolicy:ServiceIamPolicy]
  identity: [name]
  optional: [project, location]

- types: [gcp:cloudrunv2/jobIamMember:JobIamMember]
  identity: [name, role, member]
  optional: [project, location, condition]

- types: [gcp:cloudrunv2/jobIamBinding:JobIamBinding]
  identity: [name, role]
  optional: [project, location, condition]

- types: [gcp:cloudrunv2/jobIamPolicy:JobIamPolicy]
  identity: [name]
  optional: [project, location]

- types: [gcp:artifactregistry/repositoryIamMember:RepositoryIamMember]
  identity: [repository, role, member]
  optional: [project, location, condition]

- types: [gcp:artifactregistry/repositoryIamBinding:RepositoryIamBinding]
  identity: [repository, role]
  optional: [project, location, condition]

- types: [gcp:artifactregistry/repositoryIamPolicy:RepositoryIamPolicy]
  identity: [repository]
  optional: [project, location]

- types: [gcp:cloudfunctions/functionIamMember:FunctionIamMember]
  identity: [cloudFunction, role, member]
  optional: [project, region, condition]

- types: [gcp:cloudfunctions/functionIamBinding:FunctionIamBinding]
  identity: [cloudFunction, role]
  optional: [project, region, condition]

- types: [gcp:cloudfunctions/functionIamPolicy:FunctionIamPolicy]
  identity: [cloudFunction]
  optional: [project, region]

- types: [gcp:cloudfunctionsv2/functionIamMember:FunctionIamMember]
  identity: [cloudFunction, role, member]
  optional: [project, location, condition]

- types: [gcp:cloudfunctionsv2/functionIamBinding:FunctionIamBinding]
  identity: [cloudFunction, role]
  optional: [project, location, condition]

- types: [gcp:cloudfunctionsv2/functionIamPolicy:FunctionIamPolicy]
  identity: [cloudFunction]
  optional: [project, location]

- types: [gcp:spanner/instanceIAMMember:InstanceIAMMember]
  identity: [instance, role, member]
  optional: [project, condition]

- types: [gcp:spanner/instanceIAMBinding:InstanceIAMBinding]
  identity: [instance, role]
  optional: [project, condition]

- types: [gcp:spanner/instanceIAMPolicy:InstanceIAMPolicy]
  identity: [instance]
  optional: [project]

- types: [gcp:spanner/databaseIAMMember:DatabaseIAMMember]
  identity: [instance, database, role, member]
  optional: [project, condition]

- types: [gcp:spanner/databaseIAMBinding:DatabaseIAMBinding]
  identity: [instance, database, role]
  optional: [project, condition]

- types: [gcp:spanner/databaseIAMPolicy:DatabaseIAMPolicy]
  identity: [instance, database]
  optional: [project]

- types: [gcp:bigtable/instanceIamMember:InstanceIamMember]
  identity: [instance, role, member]
  optional: [project, condition]

- types: [gcp:bigtable/instanceIamBinding:InstanceIamBinding]
  identity: [instance, role]
  optional: [project, condition]

- types: [gcp:bigtable/instanceIamPolicy:InstanceIamPolicy]
  identity: [instance]
  optional: [project]

- types: [gcp:cloudtasks/queueIamMember:QueueIamMember]
  identity: [name, role, member]
  optional: [project, location, condition]

- types: [gcp:cloudtasks/queueIamBinding:QueueIamBinding]
  identity: [name, role]
  optional: [project, location, condition]

- types: [gcp:cloudtasks/queueIamPolicy:QueueIamPolicy]
  identity: [name]
  optional: [project, location]

- types: [gcp:compute/subnetworkIAMMember:SubnetworkIAMMember]
  identity: [subnetwork, role, member]
  optional: [project, region, condition]

- types: [gcp:compute/subnetworkIAMBinding:SubnetworkIAMBinding]
  identity: [subnetwork, role]
  optional: [project, region, condition]

- types: [gcp:compute/subnetworkIAMPolicy:SubnetworkIAMPolicy]
  identity: [subnetwork]
  optional: [project, region]

- types: [gcp:compute/instanceIAMMember:InstanceIAMMember]
  identity: [instanceName, role, member]
  optional: [project, zone, condition]

- types: [gcp:compute/instanceIAMBinding:InstanceIAMBinding]
  identity: [instanceName, role]
  optional: [project, zone, condition]

- types: [gcp:compute/instanceIAMPolicy:InstanceIAMPolicy]
  identity: [instanceName]
  optional: [project, zone]

# Other settings that are written without an existence check

- types: [gcp:projects/iAMAuditConfig:IAMAuditConfig]
  identity: [project, service]
  global: true

- types: [gcp:folder/iamAuditConfig:IamAuditConfig]
  identity: [folder, service]
  global: true

- types: [gcp:organizations/iamAuditConfig:IamAuditConfig]
  identity: [orgId, service]
  global: true

- types: [gcp:projects/organizationPolicy:OrganizationPolicy]
  identity: [project, constraint]
  global: true

- types: [gcp:folder/organizationPolicy:OrganizationPolicy]
  identity: [folder, constraint]
  global: true

- types: [gcp:organizations/policy:Policy]
  identity: [orgId, constraint]
  global: true

- types: [gcp:storage/bucketACL:BucketACL]
  identity: [bucket]
  global: true

- types: [gcp:storage/defaultObjectACL:DefaultObjectACL]
  identity: [bucket]
  global: true

- types: [gcp:storage/bucketAccessControl:BucketAccessControl]
  identity: [bucket, entity]
  global: true

- types: [gcp:bigtable/gCPolicy:GCPolicy]
  identity: [instanceName, table, columnFamily]
  optional: [project]

- types: [gcp:firestore/field:Field]
  identity: [collection, field]
  optional: [project, database]
