# These lose nothing by themselves, and are the usual first step of an intended deletion.
updates:

- id: deletion-protection
  types:
    - aws:rds/instance:Instance
    - aws:rds/cluster:Cluster
    - aws:rds/globalCluster:GlobalCluster
    - aws:docdb/cluster:Cluster
    - aws:docdb/globalCluster:GlobalCluster
    - aws:neptune/cluster:Cluster
    - aws:neptune/globalCluster:GlobalCluster
  fields: [deletionProtection]
  when: "old.?deletionProtection.orValue(false) && !new.?deletionProtection.orValue(false)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: cluster-deletion-protection
  types: [aws:eks/cluster:Cluster, aws:neptunegraph/graph:Graph]
  fields: [deletionProtection]
  when: "old.?deletionProtection.orValue(false) && !new.?deletionProtection.orValue(true)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: table-deletion-protection
  types: [aws:dynamodb/table:Table]
  fields: [deletionProtectionEnabled]
  when: "old.?deletionProtectionEnabled.orValue(false) && !new.?deletionProtectionEnabled.orValue(false)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: deletion-protection-enabled
  types: [aws:dynamodb/tableReplica:TableReplica, aws:dsql/cluster:Cluster, aws:cloudwatch/logGroup:LogGroup]
  fields: [deletionProtectionEnabled]
  when: "old.?deletionProtectionEnabled.orValue(false) && !new.?deletionProtectionEnabled.orValue(true)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: load-balancer-deletion-protection
  types: [aws:lb/loadBalancer:LoadBalancer]
  fields: [enableDeletionProtection]
  when: "old.?enableDeletionProtection.orValue(false) && !new.?enableDeletionProtection.orValue(false)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: instance-termination-protection
  types: [aws:ec2/instance:Instance]
  fields: [disableApiTermination]
  when: "old.?disableApiTermination.orValue(false) && !new.?disableApiTermination.orValue(true)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: cloudtrail-termination-protection
  types: [aws:cloudtrail/eventDataStore:EventDataStore]
  fields: [terminationProtectionEnabled]
  when: "old.?terminationProtectionEnabled.orValue(true) && !new.?terminationProtectionEnabled.orValue(true)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: user-pool-deletion-protection
  types: [aws:cognito/userPool:UserPool]
  fields: [deletionProtection]
  when: "old.?deletionProtection.orValue('') == 'ACTIVE' && new.?deletionProtection.orValue('') != 'ACTIVE'"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: force-destroy
  types:
    - aws:s3/bucket:Bucket
    - aws:s3/directoryBucket:DirectoryBucket
    - aws:s3/vectorsVectorBucket:VectorsVectorBucket
    - aws:s3tables/tableBucket:TableBucket
    - aws:backup/vault:Vault
    - aws:ecrpublic/repository:Repository
    - aws:route53/zone:Zone
    - aws:athena/database:Database
  fields: [forceDestroy]
  when: "!old.?forceDestroy.orValue(false) && new.?forceDestroy.orValue(false)"
  does: "allow it to be deleted with its contents"
  loses: "A later deletion no longer fails when it is not empty."
  fix: "leave the setting off until the resource is to be deleted."
  advisory: true

- id: force-delete
  types: [aws:ecr/repository:Repository, aws:lightsail/bucket:Bucket]
  fields: [forceDelete]
  when: "!old.?forceDelete.orValue(false) && new.?forceDelete.orValue(false)"
  does: "allow it to be deleted with its contents"
  loses: "A later deletion no longer fails when it is not empty."
  fix: "leave the setting off until the resource is to be deleted."
  advisory: true

- id: skip-final-snapshot
  types:
    - aws:rds/instance:Instance
    - aws:rds/cluster:Cluster
    - aws:docdb/cluster:Cluster
    - aws:neptune/cluster:Cluster
    - aws:redshift/cluster:Cluster
    - aws:lightsail/database:Database
  fields: [skipFinalSnapshot]
  when: "!old.?skipFinalSnapshot.orValue(false) && new.?skipFinalSnapshot.orValue(false)"
  does: "skip the final backup on deletion"
  loses: "A later deletion leaves nothing to restore from."
  fix: "keep the final backup, or take one before deleting the resource."
  advisory: true

- id: skip-final-backup
  types:
    - aws:fsx/ontapVolume:OntapVolume
    - aws:fsx/openZfsFileSystem:OpenZfsFileSystem
    - aws:fsx/windowsFileSystem:WindowsFileSystem
  fields: [skipFinalBackup]
  when: "!old.?skipFinalBackup.orValue(false) && new.?skipFinalBackup.orValue(false)"
  does: "skip the final backup on deletion"
  loses: "A later deletion leaves nothing to restore from."
  fix: "keep the final backup, or take one before deleting the resource."
  advisory: true

- id: volume-final-snapshot
  types: [aws:ebs/volume:Volume]
  fields: [finalSnapshot]
  when: "old.?finalSnapshot.orValue(false) && !new.?finalSnapshot.orValue(false)"
  does: "skip the final backup on deletion"
  loses: "A later deletion leaves nothing to restore from."
  fix: "keep the final backup, or take one before deleting the resource."
  advisory: true

- id: log-group-skip-destroy
  types: [aws:cloudwatch/logGroup:LogGroup]
  fields: [skipDestroy]
  when: "old.?skipDestroy.orValue(false) && !new.?skipDestroy.orValue(false)"
  does: "let a later deletion remove the live log group"
  loses: "Removing the resource then deletes its log events."
  fix: "keep skipDestroy on."
  advisory: true

- id: account-close-on-deletion
  types: [aws:organizations/account:Account]
  fields: [closeOnDeletion]
  when: "!old.?closeOnDeletion.orValue(false) && new.?closeOnDeletion.orValue(false)"
  does: "let a later deletion close the account"
  loses: "Removing the resource then closes the account, with everything in it."
  fix: "leave closeOnDeletion off until the account is to be closed."
  advisory: true

- id: secret-recovery-window
  types: [aws:secretsmanager/secret:Secret]
  fields: [recoveryWindowInDays]
  when: "new.?recoveryWindowInDays.orValue(30) == 0"
  does: "remove the secret's recovery window"
  loses: "A later deletion takes effect at once, and cannot be cancelled."
  fix: "keep recoveryWindowInDays at 7 or more."
  advisory: true
