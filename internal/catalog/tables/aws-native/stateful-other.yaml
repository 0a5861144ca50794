stateful:

# Accounts

- types: [aws-native:organizations:Account]
  loses: "the account, which is closed, and everything in it"
  safely: "Move the account's workloads and data to another account before removing this one."

- types: [aws-native:organizations:Organization]
  loses: "the organization, with its policies and its service integrations"
  safely: "Keep this organization: an account cannot be in two."

- types: [aws-native:cognito:IdentityPool]
  loses: "the identities that it has issued, and access to data that is keyed by them"
  safely: "Add a new pool, and keep this one until its identities have been migrated."
  advisory: true

# Secrets and keys

- types: [aws-native:secretsmanager:Secret]
  loses: "its value and every earlier version"
  safely: "Create the new one beside it, copy the value, and move its readers before removing this one."

- types: [aws-native:acmpca:CertificateAuthority]
  loses: "its private key, and with it the means to renew or revoke its certificates"
  safely: "Create a second authority, and reissue the certificates before removing this one."

- types: [aws-native:kms:ReplicaKey]
  loses: "its copy of the key material in that region"
  safely: "Keep this replica until nothing in its region needs the key."
  advisory: true

# Logs and metrics

- types: [aws-native:logs:LogGroup, aws-native:cloudtrail:EventDataStore]
  loses: "the log events that it retains"
  safely: "Send new events to a second one, and keep this one until its own have expired."

- types: [aws-native:events:Archive]
  loses: "the events that it retains"
  safely: "Send new events to a second one, and keep this one until its own have expired."

- types: [aws-native:aps:Workspace]
  loses: "the metrics that it retains"
  safely: "Send new metrics to a second workspace, and keep this one until its own have expired."

- types: [aws-native:grafana:Workspace]
  loses: "its dashboards, data sources and alert rules"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Snapshots

- types:
    - aws-native:rds:DbSnapshot
    - aws-native:rds:ClusterSnapshot
    - aws-native:redshiftserverless:Snapshot
    - aws-native:elasticache:ServerlessCacheSnapshot
    - aws-native:neptunegraph:GraphSnapshot
    - aws-native:lightsail:DatabaseSnapshot
    - aws-native:lightsail:DiskSnapshot
    - aws-native:lightsail:InstanceSnapshot
  loses: "the backup that it holds"
  safely: "Take or copy a new snapshot, and keep this one until nothing needs to be restored from it."

- types: [aws-native:backup:LogicallyAirGappedBackupVault]
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."

# Other data

- id: elasticache-cluster
  types: [aws-native:elasticache:CacheCluster]
  when: "inputs.?snapshotRetentionLimit.orValue(0) > 0"
  loses: "the keys and values that it holds"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."

- types: [aws-native:s3vectors:VectorBucket, aws-native:s3vectors:Index, aws-native:sagemaker:FeatureGroup]
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Addresses

- types: [aws-native:ec2:Eip, aws-native:lightsail:StaticIp]
  loses: "its public address, which cannot be allocated again once another account has it"
  safely: "Allocate the new address, and update DNS records and allowlists before releasing this one."
  advisory: true

- types: [aws-native:globalaccelerator:Accelerator]
  loses: "its static addresses, which cannot be allocated again"
  safely: "Allocate the new address, and update DNS records and allowlists before releasing this one."
  advisory: true
