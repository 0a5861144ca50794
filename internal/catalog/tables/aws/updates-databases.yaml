# A computed input that is removed keeps its live value, and one that is added is compared with the stored output.
updates:

# DynamoDB

# pointInTimeRecovery is computed: removing the block keeps the live setting.
- id: dynamodb-recovery-disabled
  types: [aws:dynamodb/table:Table]
  fields: [pointInTimeRecovery.enabled]
  when: >-
    !new.?pointInTimeRecovery.?enabled.orValue(true) &&
    old.?pointInTimeRecovery.or(outputs.?pointInTimeRecovery).?enabled.orValue(false)
  does: "turn off point-in-time recovery"
  loses: "The table's continuous backups are deleted, and turning it on again does not restore them."
  fix: "keep point-in-time recovery enabled, or take an on-demand backup first."

- id: dynamodb-recovery-period
  types: [aws:dynamodb/table:Table]
  fields: [pointInTimeRecovery.recoveryPeriodInDays]
  when: >-
    old.?pointInTimeRecovery.?enabled.orValue(false) && new.?pointInTimeRecovery.?enabled.orValue(false) &&
    new.pointInTimeRecovery.?recoveryPeriodInDays.orValue(35) <
      old.pointInTimeRecovery.?recoveryPeriodInDays.or(outputs.?pointInTimeRecovery.?recoveryPeriodInDays).orValue(35)
  does: "shorten the point-in-time recovery period"
  loses: "The table can no longer be restored to a time before the new period."
  fix: "keep the previous period, or take an on-demand backup first."

- id: dynamodb-ttl
  types: [aws:dynamodb/table:Table]
  fields: [ttl]
  when: >-
    new.?ttl.?enabled.orValue(false) &&
    cel.bind(previous, old.?ttl.or(outputs.?ttl),
      !previous.?enabled.orValue(false) || previous.?attributeName != new.ttl.?attributeName)
  does: "turn on time to live, or move it to another attribute"
  loses: "DynamoDB deletes existing items whose attribute holds a time in the past."
  fix: "check the attribute's values in existing items, and take a backup first."

- id: dynamodb-replica-removed
  types: [aws:dynamodb/table:Table]
  fields: [replicas]
  when: "old.?replicas.orValue([]).exists(o, !new.?replicas.orValue([]).exists(n, n.regionName == o.regionName))"
  removed: >-
    old.?replicas.orValue([]).map(r, r.regionName).filter(name,
      !new.?replicas.orValue([]).exists(r, r.regionName == name))
  does: "remove a replica of the table"
  loses: "The table in that region is deleted."
  fix: "keep the replica until no client uses that region."

- id: dynamodb-replica-recovery
  types: [aws:dynamodb/table:Table]
  fields: [replicas]
  when: >-
    old.?replicas.orValue([]).exists(o, o.?pointInTimeRecovery.orValue(false) &&
      new.?replicas.orValue([]).exists(n, n.regionName == o.regionName && !n.?pointInTimeRecovery.orValue(false)))
  does: "turn off point-in-time recovery"
  loses: "The table's continuous backups are deleted, and turning it on again does not restore them."
  fix: "keep point-in-time recovery enabled, or take an on-demand backup first."

- id: dynamodb-table-replica-recovery
  types: [aws:dynamodb/tableReplica:TableReplica]
  fields: [pointInTimeRecovery]
  when: "old.?pointInTimeRecovery.orValue(false) && !new.?pointInTimeRecovery.orValue(false)"
  does: "turn off point-in-time recovery"
  loses: "The table's continuous backups are deleted, and turning it on again does not restore them."
  fix: "keep point-in-time recovery enabled, or take an on-demand backup first."

# Other databases

- id: rds-backup-retention
  types: [aws:rds/instance:Instance, aws:rds/cluster:Cluster, aws:docdb/elasticCluster:ElasticCluster]
  fields: [backupRetentionPeriod]
  when: >-
    new.?backupRetentionPeriod.hasValue() &&
    new.backupRetentionPeriod < old.?backupRetentionPeriod.or(outputs.?backupRetentionPeriod).orValue(0)
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: docdb-backup-retention
  types: [aws:docdb/cluster:Cluster, aws:neptune/cluster:Cluster]
  fields: [backupRetentionPeriod]
  when: "new.?backupRetentionPeriod.orValue(1) < old.?backupRetentionPeriod.orValue(1)"
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: aurora-backtrack-window
  types: [aws:rds/cluster:Cluster]
  fields: [backtrackWindow]
  when: "new.?backtrackWindow.orValue(0) < old.?backtrackWindow.orValue(0)"
  does: "shorten the cluster's backtrack window"
  loses: "The cluster can no longer be rewound to a time before the new window."
  fix: "keep the previous window."

- id: redshift-snapshot-copy-retention
  types: [aws:redshift/snapshotCopy:SnapshotCopy]
  fields: [retentionPeriod]
  when: "new.?retentionPeriod.hasValue() && new.retentionPeriod < old.?retentionPeriod.or(outputs.?retentionPeriod).orValue(0)"
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: redshift-snapshot-retention
  types: [aws:redshift/cluster:Cluster]
  fields: [automatedSnapshotRetentionPeriod]
  when: "new.?automatedSnapshotRetentionPeriod.orValue(1) < old.?automatedSnapshotRetentionPeriod.orValue(1)"
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: lightsail-backups
  types: [aws:lightsail/database:Database]
  fields: [backupRetentionEnabled]
  when: "old.?backupRetentionEnabled.orValue(true) && !new.?backupRetentionEnabled.orValue(true)"
  does: "turn off its automated backups"
  loses: "Its automated backups are deleted."
  fix: "keep the backups on, or take a manual snapshot first."

- id: keyspaces-recovery
  types: [aws:keyspaces/table:Table]
  fields: [pointInTimeRecovery.status]
  when: >-
    old.?pointInTimeRecovery.?status.orValue('') == 'ENABLED' &&
    new.?pointInTimeRecovery.?status.orValue('ENABLED') != 'ENABLED'
  does: "turn off point-in-time recovery"
  loses: "The table's continuous backups are deleted, and turning it on again does not restore them."
  fix: "keep point-in-time recovery enabled, or take an on-demand backup first."

# Unset or 0 means no expiration.
- id: keyspaces-default-ttl
  types: [aws:keyspaces/table:Table]
  fields: [defaultTimeToLive]
  when: >-
    new.?defaultTimeToLive.orValue(0) > 0 && (old.?defaultTimeToLive.orValue(0) <= 0 ||
    new.defaultTimeToLive < old.defaultTimeToLive)
  does: "shorten the table's default time to live"
  loses: "Rows written from then on expire sooner."
  fix: "keep the previous default."
  advisory: true

# Records that leave the memory store move to the magnetic store, so only this period deletes them.
- id: timestream-retention
  types: [aws:timestreamwrite/table:Table]
  fields: [retentionProperties.magneticStoreRetentionPeriodInDays]
  when: >-
    new.?retentionProperties.?magneticStoreRetentionPeriodInDays.hasValue() &&
    new.retentionProperties.magneticStoreRetentionPeriodInDays <
      old.?retentionProperties.?magneticStoreRetentionPeriodInDays.or(
        outputs.?retentionProperties.?magneticStoreRetentionPeriodInDays).orValue(0)
  does: "shorten the retention of its magnetic store"
  loses: "Records older than the new period are deleted."
  fix: "keep the previous retention period, or unload the older records first."

# Caches

- id: elasticache-snapshot-retention
  types: [aws:elasticache/replicationGroup:ReplicationGroup, aws:elasticache/cluster:Cluster]
  fields: [snapshotRetentionLimit]
  when: "new.?snapshotRetentionLimit.orValue(0) < old.?snapshotRetentionLimit.orValue(0)"
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: memorydb-snapshot-retention
  types: [aws:memorydb/cluster:Cluster, aws:elasticache/serverlessCache:ServerlessCache]
  fields: [snapshotRetentionLimit]
  when: >-
    new.?snapshotRetentionLimit.hasValue() &&
    new.snapshotRetentionLimit < old.?snapshotRetentionLimit.or(outputs.?snapshotRetentionLimit).orValue(0)
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."
