stateful:

# Accounts and directories

- id: organizations-account
  types: [aws:organizations/account:Account]
  loses: "the organization's access to the account and to everything in it"
  safely: "Move the account's workloads and data to another account before removing this one."
  additionalLosses:
    - when: "inputs.?closeOnDeletion.orValue(false)"
      description: "the account is closed (closeOnDeletion)"

- types: [aws:organizations/organization:Organization]
  loses: "the organization, with its policies and its service integrations"
  safely: "Keep this organization: an account cannot be in two."

- id: directory
  types: [aws:directoryservice/directory:Directory]
  when: "inputs.?type.orValue('') != 'ADConnector'"
  loses: "its users, groups and computer accounts"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [aws:cognito/identityPool:IdentityPool]
  loses: "the identities that it has issued, and access to data that is keyed by them"
  safely: "Add a new pool, and keep this one until its identities have been migrated."
  advisory: true

# Secrets and keys. Secret versions are left out: each new value replaces one.

- id: secret
  types: [aws:secretsmanager/secret:Secret]
  loses: "its value and every earlier version"
  safely: "Create the new one beside it, copy the value, and move its readers before removing this one."
  additionalLosses:
    - when: "inputs.?recoveryWindowInDays.orValue(30) == 0"
      description: "it is deleted at once, with no recovery window (recoveryWindowInDays)"
  harmlessIf: "size(live.secretVersions.?versions.orValue([])) == 0"

- id: secure-parameter
  types: [aws:ssm/parameter:Parameter]
  when: "inputs.?type.orValue('') == 'SecureString'"
  loses: "its value and every earlier version"
  safely: "Create the new one beside it, copy the value, and move its readers before removing this one."

- types: [aws:acmpca/certificateAuthority:CertificateAuthority]
  loses: "its private key, and with it the means to renew or revoke its certificates"
  safely: "Create a second authority, and reissue the certificates before removing this one."

- types: [aws:kms/replicaKey:ReplicaKey, aws:kms/replicaExternalKey:ReplicaExternalKey]
  loses: "its copy of the key material in that region"
  safely: "Keep this replica until nothing in its region needs the key."
  advisory: true

# Logs and metrics

- id: log-group
  types: [aws:cloudwatch/logGroup:LogGroup]
  when: "!inputs.?skipDestroy.orValue(false)"
  loses: "the log events that it retains"
  safely: "Send new events to a second one, and keep this one until its own have expired."

- types: [aws:cloudtrail/eventDataStore:EventDataStore]
  loses: "the log events that it retains"
  safely: "Send new events to a second one, and keep this one until its own have expired."

- types: [aws:cloudwatch/eventArchive:EventArchive]
  loses: "the events that it retains"
  safely: "Send new events to a second one, and keep this one until its own have expired."

- types: [aws:amp/workspace:Workspace]
  loses: "the metrics that it retains"
  safely: "Send new metrics to a second workspace, and keep this one until its own have expired."

- types: [aws:grafana/workspace:Workspace]
  loses: "its dashboards, data sources and alert rules"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

# Snapshots and images

- types:
    - aws:ebs/snapshot:Snapshot
    - aws:rds/snapshot:Snapshot
    - aws:rds/clusterSnapshot:ClusterSnapshot
    - aws:docdb/clusterSnapshot:ClusterSnapshot
    - aws:neptune/clusterSnapshot:ClusterSnapshot
    - aws:redshift/clusterSnapshot:ClusterSnapshot
    - aws:redshiftserverless/snapshot:Snapshot
    - aws:memorydb/snapshot:Snapshot
    - aws:fsx/backup:Backup
    - aws:fsx/openZfsSnapshot:OpenZfsSnapshot
    - aws:ebs/snapshotCopy:SnapshotCopy
    - aws:rds/snapshotCopy:SnapshotCopy
    - aws:rds/clusterSnapshotCopy:ClusterSnapshotCopy
  loses: "the backup that it holds"
  safely: "Take or copy a new snapshot, and keep this one until nothing needs to be restored from it."

- types: [aws:backup/logicallyAirGappedVault:LogicallyAirGappedVault]
  loses: "any backups in it"
  safely: "Send new backups to a second vault, and keep this one until its own have expired."

# Advisory, because an image pipeline replaces these routinely.
- types:
    - aws:ec2/ami:Ami
    - aws:ec2/amiCopy:AmiCopy
    - aws:ec2/amiFromInstance:AmiFromInstance
    - aws:ebs/snapshotImport:SnapshotImport
  loses: "the image, so that no instance can be launched from it"
  safely: "Register the new image, and update the launch templates before removing this one."
  advisory: true

# Other data

- id: elasticache-cluster
  types: [aws:elasticache/cluster:Cluster]
  when: "inputs.?snapshotRetentionLimit.orValue(0) > 0 && !has(inputs.replicationGroupId)"
  loses: "the keys and values that it holds"
  safely: "Take a snapshot, restore it into a new resource, and move the clients before removing this one."

- types:
    - aws:qldb/ledger:Ledger
    - aws:s3/vectorsVectorBucket:VectorsVectorBucket
    - aws:s3/vectorsIndex:VectorsIndex
    - aws:sagemaker/featureGroup:FeatureGroup
  loses: "all the data in it"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [aws:codecommit/repository:Repository]
  loses: "its commits, branches and pull requests"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [aws:glue/catalogDatabase:CatalogDatabase, aws:athena/database:Database]
  loses: "its table definitions and partitions, though not the data that they describe"
  safely: "Create the new one beside it, copy the data, and move the clients before removing this one."
  advisory: true

# Addresses

- types: [aws:ec2/eip:Eip, aws:lightsail/staticIp:StaticIp]
  loses: "its public address, which cannot be allocated again once another account has it"
  safely: "Allocate the new address, and update DNS records and allowlists before releasing this one."
  advisory: true

- types: [aws:globalaccelerator/accelerator:Accelerator]
  loses: "its static addresses, which cannot be allocated again"
  safely: "Allocate the new address, and update DNS records and allowlists before releasing this one."
  advisory: true

- types: [aws:route53domains/domain:Domain]
  loses: "the registration of the domain name"
  safely: "Transfer the domain, or set retainOnDelete, before removing this resource."

- types: [aws:route53/delegationSet:DelegationSet]
  loses: "its name servers, which cannot be allocated again"
  safely: "Move each domain's delegation before removing this one."
  advisory: true
