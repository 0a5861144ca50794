# These destroy nothing themselves, so all are advisory.
updates:

- id: deletion-protection
  types:
    - gcp:sql/databaseInstance:DatabaseInstance
    - gcp:alloydb/cluster:Cluster
    - gcp:bigquery/table:Table
    - gcp:bigtable/instance:Instance
    - gcp:container/cluster:Cluster
    - gcp:organizations/folder:Folder
    - gcp:spanner/database:Database
    - gcp:certificateauthority/authority:Authority
  fields: [deletionProtection]
  when: >-
    old.?deletionProtection.orValue(true) &&
    !new.?deletionProtection.orValue(true)
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep deletionProtection set to true."
  advisory: true

- id: optional-deletion-protection
  types:
    - gcp:compute/instance:Instance
    - gcp:redis/instance:Instance
    - gcp:secretmanager/secret:Secret
    - gcp:secretmanager/regionalSecret:RegionalSecret
  fields: [deletionProtection]
  when: >-
    old.?deletionProtection.orValue(false) &&
    !new.?deletionProtection.orValue(false)
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep deletionProtection set to true."
  advisory: true

- id: redis-cluster-deletion-protection
  types: [gcp:redis/cluster:Cluster, gcp:memorystore/instance:Instance]
  fields: [deletionProtectionEnabled]
  when: >-
    old.?deletionProtectionEnabled.orValue(true) &&
    !new.?deletionProtectionEnabled.orValue(true)
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep deletionProtectionEnabled set to true."
  advisory: true

- id: filestore-deletion-protection
  types: [gcp:filestore/instance:Instance]
  fields: [deletionProtectionEnabled]
  when: >-
    old.?deletionProtectionEnabled.orValue(false) &&
    !new.?deletionProtectionEnabled.orValue(false)
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep deletionProtectionEnabled set to true."
  advisory: true

- id: sql-deletion-protection
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.deletionProtectionEnabled]
  when: >-
    old.?settings.?deletionProtectionEnabled.orValue(false) &&
    !new.?settings.?deletionProtectionEnabled.orValue(false)
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep settings.deletionProtectionEnabled set to true."
  advisory: true

- id: sql-retain-backups
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.retainBackupsOnDelete]
  when: >-
    old.?settings.?retainBackupsOnDelete.orValue(false) &&
    !new.?settings.?retainBackupsOnDelete.orValue(false)
  does: "stop retaining its backups after a deletion"
  loses: "A later deletion also deletes its backups."
  fix: "keep settings.retainBackupsOnDelete set to true."
  advisory: true

- id: sql-final-backup
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.finalBackupConfig.enabled]
  when: >-
    old.?settings.?finalBackupConfig.?enabled.orValue(false) &&
    !new.?settings.?finalBackupConfig.?enabled.orValue(false)
  does: "turn off its final backup"
  loses: "A later deletion takes no backup first."
  fix: "keep settings.finalBackupConfig.enabled set to true."
  advisory: true

- id: spanner-drop-protection
  types: [gcp:spanner/database:Database]
  fields: [enableDropProtection]
  when: >-
    old.?enableDropProtection.orValue(false) &&
    !new.?enableDropProtection.orValue(false)
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep enableDropProtection set to true."
  advisory: true

- id: firestore-delete-protection
  types: [gcp:firestore/database:Database]
  fields: [deleteProtectionState]
  when: >-
    old.?deleteProtectionState
      .or(outputs.?deleteProtectionState).orValue('DELETE_PROTECTION_DISABLED') == 'DELETE_PROTECTION_ENABLED' &&
    new.?deleteProtectionState.orValue('DELETE_PROTECTION_ENABLED') == 'DELETE_PROTECTION_DISABLED'
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep deleteProtectionState set to DELETE_PROTECTION_ENABLED."
  advisory: true

- id: bigtable-deletion-protection
  types: [gcp:bigtable/table:Table]
  fields: [deletionProtection]
  when: >-
    old.?deletionProtection.or(outputs.?deletionProtection).orValue('UNPROTECTED') == 'PROTECTED' &&
    new.?deletionProtection.orValue('PROTECTED') == 'UNPROTECTED'
  does: "turn off its deletion protection"
  loses: "A later update can delete it, with its data."
  fix: "keep deletionProtection set to PROTECTED."
  advisory: true

- id: force-destroy
  types:
    - gcp:storage/bucket:Bucket
    - gcp:bigtable/instance:Instance
    - gcp:dns/managedZone:ManagedZone
    - gcp:spanner/instance:Instance
  fields: [forceDestroy]
  when: >-
    !old.?forceDestroy.orValue(false) &&
    new.?forceDestroy.orValue(false)
  does: "allow it to be deleted while it is not empty"
  loses: "A later deletion also deletes its contents."
  fix: "keep forceDestroy set to false."
  advisory: true

- id: bigquery-delete-contents
  types: [gcp:bigquery/dataset:Dataset]
  fields: [deleteContentsOnDestroy]
  when: >-
    !old.?deleteContentsOnDestroy.orValue(false) &&
    new.?deleteContentsOnDestroy.orValue(false)
  does: "allow it to be deleted while it is not empty"
  loses: "A later deletion also deletes its contents."
  fix: "keep deleteContentsOnDestroy set to false."
  advisory: true

- id: deletion-policy
  types:
    - gcp:storage/bucket:Bucket
    - gcp:alloydb/cluster:Cluster
    - gcp:bigquery/dataset:Dataset
    - gcp:bigquery/table:Table
    - gcp:bigtable/instance:Instance
    - gcp:bigtable/table:Table
    - gcp:compute/disk:Disk
    - gcp:container/cluster:Cluster
    - gcp:filestore/instance:Instance
    - gcp:kms/cryptoKey:CryptoKey
    - gcp:secretmanager/secret:Secret
    - gcp:spanner/database:Database
    - gcp:spanner/instance:Instance
    - gcp:sql/database:Database
    - gcp:sql/databaseInstance:DatabaseInstance
  fields: [deletionPolicy]
  when: >-
    old.?deletionPolicy.orValue('') in ['PREVENT', 'ABANDON'] && !(new.?deletionPolicy.orValue('') in ['PREVENT', 'ABANDON'])
  does: "let the provider delete it"
  loses: "A later update can delete it, with its data."
  fix: "keep deletionPolicy at its current value."
  advisory: true

# By default the provider does not delete these.
- id: protective-deletion-policy
  types: [gcp:organizations/project:Project, gcp:firestore/database:Database]
  fields: [deletionPolicy]
  when: "old.?deletionPolicy.orValue('') != 'DELETE' && new.?deletionPolicy.orValue('') == 'DELETE'"
  does: "let the provider delete it"
  loses: "A later update can delete it, with its data."
  fix: "keep deletionPolicy at its current value."
  advisory: true
