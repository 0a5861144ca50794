# Cloud Control does not say what removing a retention period does, so that is silent.
updates:

# S3

# A new rule is harmless if one old enabled rule selects all its objects and expires them no later.
- id: s3-lifecycle-expiration
  types: [aws-native:s3:Bucket]
  fields: [lifecycleConfiguration.rules]
  when: >-
    cel.bind(sides, [old, new].map(side, side.?lifecycleConfiguration.?rules.orValue([]).filter(r, r.status == 'Enabled').map(r, {
        'prefix': r.?prefix.orValue(''),
        'tagFilters': r.?tagFilters.orValue([]).map(t, t.key + '=' + t.value),
        'objectSizeGreaterThan': int(r.?objectSizeGreaterThan.orValue(0)),
        'objectSizeLessThan': int(r.?objectSizeLessThan.orValue(0)),
        'expirationInDays': r.?expirationInDays.orValue(0),
        'expirationDate': r.?expirationDate.orValue('').split('T')[0],
        'noncurrentDays': r.?noncurrentVersionExpiration.?noncurrentDays.or(r.?noncurrentVersionExpirationInDays).orValue(0),
        'newerNoncurrentVersions': r.?noncurrentVersionExpiration.?newerNoncurrentVersions.orValue(0)})),
      sides[1].exists(n, cel.bind(covering, sides[0].filter(o, n.prefix.startsWith(o.prefix) &&
          sets.contains(n.tagFilters, o.tagFilters) && o.objectSizeGreaterThan <= n.objectSizeGreaterThan &&
          (o.objectSizeLessThan == 0 || n.objectSizeLessThan > 0 && n.objectSizeLessThan <= o.objectSizeLessThan)),
        n.expirationInDays > 0 && !covering.exists(o, o.expirationInDays > 0 && o.expirationInDays <= n.expirationInDays) ||
        n.expirationDate != '' && !covering.exists(o, o.expirationDate != '' && o.expirationDate <= n.expirationDate) ||
        n.noncurrentDays > 0 && !covering.exists(o, o.noncurrentDays > 0 && o.noncurrentDays <= n.noncurrentDays &&
          o.newerNoncurrentVersions <= n.newerNoncurrentVersions))))
  does: "expire more of the bucket's objects, or expire them sooner"
  loses: "S3 applies a lifecycle rule to existing objects too, and deletes those that are already past the new limit."
  fix: "restore the previous filter and expiration, or copy the objects that must be kept."

- id: s3-versioning
  types: [aws-native:s3:Bucket]
  fields: [versioningConfiguration.status]
  when: >-
    old.?versioningConfiguration.?status.orValue('') == 'Enabled' &&
    new.?versioningConfiguration.?status.orValue('') != 'Enabled'
  does: "suspend the bucket's versioning"
  loses: "Objects that are overwritten or deleted from then on can no longer be recovered."
  fix: "keep versioning enabled, and expire noncurrent versions with a lifecycle rule."

- id: s3-object-lock
  types: [aws-native:s3:Bucket]
  fields: [objectLockConfiguration]
  when: >-
    cel.bind(periods, [old, new].map(side, side.?objectLockConfiguration.?rule.?defaultRetention.orValue({})).map(r,
      r.?days.orValue(0) + 365 * r.?years.orValue(0)), periods[1] < periods[0])
  does: "shorten or remove the bucket's default Object Lock retention"
  loses: "New object versions can be deleted sooner. Existing versions keep their retention."
  fix: "keep the previous default retention."
  advisory: true

- id: s3-replication
  types: [aws-native:s3:Bucket]
  fields: [replicationConfiguration.rules]
  when: >-
    cel.bind(buckets, [old, new].map(side,
      side.?replicationConfiguration.?rules.orValue([]).filter(r, r.status == 'Enabled').map(r, r.destination.bucket)),
      !sets.contains(buckets[1], buckets[0]))
  does: "stop replicating to a destination bucket"
  loses: "New objects get no copy there. Existing replicas remain."
  fix: "keep an enabled rule for each destination."
  advisory: true

# Databases and caches

- id: dynamodb-recovery-disabled
  types: [aws-native:dynamodb:Table]
  fields: [pointInTimeRecoverySpecification.pointInTimeRecoveryEnabled]
  when: >-
    old.?pointInTimeRecoverySpecification.?pointInTimeRecoveryEnabled.orValue(false) &&
    !new.?pointInTimeRecoverySpecification.?pointInTimeRecoveryEnabled.orValue(false)
  does: "turn off point-in-time recovery"
  loses: "The table's continuous backups are deleted, and turning it on again does not restore them."
  fix: "keep point-in-time recovery enabled, or take an on-demand backup first."

- id: dynamodb-recovery-period
  types: [aws-native:dynamodb:Table]
  fields: [pointInTimeRecoverySpecification.recoveryPeriodInDays]
  when: >-
    old.?pointInTimeRecoverySpecification.?pointInTimeRecoveryEnabled.orValue(false) &&
    new.?pointInTimeRecoverySpecification.?recoveryPeriodInDays.orValue(35) <
      old.pointInTimeRecoverySpecification.?recoveryPeriodInDays.orValue(35)
  does: "shorten the point-in-time recovery period"
  loses: "The table can no longer be restored to a time before the new period."
  fix: "keep the previous period, or take an on-demand backup first."

- id: dynamodb-ttl
  types: [aws-native:dynamodb:Table, aws-native:dynamodb:GlobalTable]
  fields: [timeToLiveSpecification]
  when: >-
    new.?timeToLiveSpecification.?enabled.orValue(false) &&
    cel.bind(previous, old.?timeToLiveSpecification.or(outputs.?timeToLiveSpecification),
      !previous.?enabled.orValue(false) || previous.?attributeName != new.timeToLiveSpecification.?attributeName)
  does: "turn on time to live, or move it to another attribute"
  loses: "DynamoDB deletes existing items whose attribute holds a time in the past."
  fix: "check the attribute's values in existing items, and take a backup first."

- id: dynamodb-replica-removed
  types: [aws-native:dynamodb:GlobalTable]
  fields: [replicas]
  when: "old.?replicas.orValue([]).exists(o, !new.?replicas.orValue([]).exists(n, n.region == o.region))"
  removed: >-
    old.?replicas.orValue([]).map(r, r.region).filter(name,
      !new.?replicas.orValue([]).exists(r, r.region == name))
  does: "remove a replica of the table"
  loses: "The table in that region is deleted."
  fix: "keep the replica until no client uses that region."

- id: dynamodb-replica-recovery
  types: [aws-native:dynamodb:GlobalTable]
  fields: [replicas]
  when: >-
    old.?replicas.orValue([]).exists(o, o.?pointInTimeRecoverySpecification.?pointInTimeRecoveryEnabled.orValue(false) &&
      new.?replicas.orValue([]).exists(n, n.region == o.region &&
        (!n.?pointInTimeRecoverySpecification.?pointInTimeRecoveryEnabled.orValue(false) ||
          n.pointInTimeRecoverySpecification.?recoveryPeriodInDays.orValue(35) <
            o.pointInTimeRecoverySpecification.?recoveryPeriodInDays.orValue(35))))
  does: "turn off or shorten a replica's point-in-time recovery"
  loses: "Its continuous backups from before the new period are deleted."
  fix: "keep point-in-time recovery enabled, or take an on-demand backup first."

- id: rds-backup-retention
  types: [aws-native:rds:DbInstance, aws-native:rds:DbCluster, aws-native:neptune:DbCluster, aws-native:docdbelastic:Cluster]
  fields: [backupRetentionPeriod]
  when: >-
    new.?backupRetentionPeriod.hasValue() &&
    new.backupRetentionPeriod < old.?backupRetentionPeriod.or(outputs.?backupRetentionPeriod).orValue(0)
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: redshift-snapshot-retention
  types: [aws-native:redshift:Cluster]
  fields: [automatedSnapshotRetentionPeriod]
  when: >-
    new.?automatedSnapshotRetentionPeriod.hasValue() &&
    new.automatedSnapshotRetentionPeriod <
      old.?automatedSnapshotRetentionPeriod.or(
        outputs.?automatedSnapshotRetentionPeriod).orValue(0)
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: cache-snapshot-retention
  types:
    - aws-native:elasticache:ReplicationGroup
    - aws-native:elasticache:CacheCluster
    - aws-native:elasticache:ServerlessCache
    - aws-native:memorydb:Cluster
  fields: [snapshotRetentionLimit]
  when: >-
    new.?snapshotRetentionLimit.hasValue() &&
    new.snapshotRetentionLimit < old.?snapshotRetentionLimit.or(outputs.?snapshotRetentionLimit).orValue(0)
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: keyspaces-recovery
  types: [aws-native:cassandra:Table]
  fields: [pointInTimeRecoveryEnabled]
  when: "old.?pointInTimeRecoveryEnabled.orValue(false) && !new.?pointInTimeRecoveryEnabled.orValue(false)"
  does: "turn off point-in-time recovery"
  loses: "The table's continuous backups are deleted, and turning it on again does not restore them."
  fix: "keep point-in-time recovery enabled, or take an on-demand backup first."

- id: lightsail-backups
  types: [aws-native:lightsail:Database]
  fields: [backupRetention]
  when: "old.?backupRetention.orValue(false) && !new.?backupRetention.orValue(true)"
  does: "turn off its automated backups"
  loses: "Its automated backups are deleted."
  fix: "keep the backups on, or take a manual snapshot first."

- id: timestream-retention
  types: [aws-native:timestream:Table]
  fields: [retentionProperties.magneticStoreRetentionPeriodInDays]
  when: >-
    int(new.?retentionProperties.?magneticStoreRetentionPeriodInDays.orValue(73000)) <
      int(old.?retentionProperties.?magneticStoreRetentionPeriodInDays.orValue(73000))
  does: "shorten the retention of its magnetic store"
  loses: "Records older than the new period are deleted."
  fix: "keep the previous retention period, or unload the older records first."
