updates:

# Cloud SQL

- id: sql-backups
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.backupConfiguration.enabled]
  when: >-
    new.?settings.?backupConfiguration.hasValue() &&
    old.?settings.?backupConfiguration.?enabled.or(outputs.?settings.?backupConfiguration.?enabled).orValue(false) &&
    !new.?settings.?backupConfiguration.?enabled.orValue(false)
  does: "turn off automated backups"
  loses: "No new backups are taken, and the existing automated ones expire."
  fix: "keep settings.backupConfiguration.enabled set to true."

- id: sql-point-in-time-recovery
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.backupConfiguration.pointInTimeRecoveryEnabled]
  when: >-
    new.?settings.?backupConfiguration.hasValue() &&
    old.?settings.?backupConfiguration.?pointInTimeRecoveryEnabled
      .or(outputs.?settings.?backupConfiguration.?pointInTimeRecoveryEnabled).orValue(false) &&
    !new.?settings.?backupConfiguration.?pointInTimeRecoveryEnabled.orValue(false)
  does: "turn off point-in-time recovery"
  loses: "Its transaction logs are deleted."
  fix: "keep settings.backupConfiguration.pointInTimeRecoveryEnabled set to true."

- id: sql-binary-log
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.backupConfiguration.binaryLogEnabled]
  when: >-
    new.?settings.?backupConfiguration.hasValue() &&
    old.?settings.?backupConfiguration.?binaryLogEnabled
      .or(outputs.?settings.?backupConfiguration.?binaryLogEnabled).orValue(false) &&
    !new.?settings.?backupConfiguration.?binaryLogEnabled.orValue(false)
  does: "turn off binary logging, and with it point-in-time recovery"
  loses: "Its binary logs are deleted."
  fix: "keep settings.backupConfiguration.binaryLogEnabled set to true."

- id: sql-backup-count
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.backupConfiguration.backupRetentionSettings.retainedBackups]
  when: >-
    new.?settings.?backupConfiguration.?backupRetentionSettings.?retainedBackups.hasValue() &&
    new.settings.backupConfiguration.backupRetentionSettings.retainedBackups <
      old.?settings.?backupConfiguration.?backupRetentionSettings.?retainedBackups
        .or(outputs.?settings.?backupConfiguration.?backupRetentionSettings.?retainedBackups).orValue(7)
  does: "shorten the retention of its backups"
  loses: "The oldest backups beyond the new count are deleted."
  fix: >-
    keep settings.backupConfiguration.backupRetentionSettings.retainedBackups at its current value, or export what is still needed
    first.

- id: sql-log-retention
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [settings.backupConfiguration.transactionLogRetentionDays]
  when: >-
    new.?settings.?backupConfiguration.?transactionLogRetentionDays.hasValue() &&
    new.settings.backupConfiguration.transactionLogRetentionDays <
      old.?settings.?backupConfiguration.?transactionLogRetentionDays
        .or(outputs.?settings.?backupConfiguration.?transactionLogRetentionDays).orValue(7)
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep settings.backupConfiguration.transactionLogRetentionDays at its current value, or export what is still needed first."

# AlloyDB

- id: alloydb-backups
  types: [gcp:alloydb/cluster:Cluster]
  fields: [automatedBackupPolicy.enabled]
  when: >-
    old.?automatedBackupPolicy.?enabled.or(outputs.?automatedBackupPolicy.?enabled).orValue(false) &&
    !new.?automatedBackupPolicy.?enabled.orValue(true)
  does: "turn off automated backups"
  loses: "No new backups are taken, while the existing ones expire."
  fix: "keep automatedBackupPolicy.enabled set to true."

- id: alloydb-backup-count
  types: [gcp:alloydb/cluster:Cluster]
  fields: [automatedBackupPolicy.quantityBasedRetention.count]
  when: >-
    new.?automatedBackupPolicy.?quantityBasedRetention.?count.hasValue() &&
    new.automatedBackupPolicy.quantityBasedRetention.count <
      old.?automatedBackupPolicy.?quantityBasedRetention.?count
        .or(outputs.?automatedBackupPolicy.?quantityBasedRetention.?count).orValue(0)
  does: "shorten the retention of its backups"
  loses: "The oldest backups beyond the new count are deleted."
  fix: "keep automatedBackupPolicy.quantityBasedRetention.count at its current value, or export what is still needed first."

- id: alloydb-backup-retention
  types: [gcp:alloydb/cluster:Cluster]
  fields: [automatedBackupPolicy.timeBasedRetention.retentionPeriod]
  when: >-
    new.?automatedBackupPolicy.?timeBasedRetention.?retentionPeriod.orValue('') != '' &&
    cel.bind(periods, [new.?automatedBackupPolicy.?timeBasedRetention.?retentionPeriod,
    old.?automatedBackupPolicy.?timeBasedRetention.?retentionPeriod
        .or(outputs.?automatedBackupPolicy.?timeBasedRetention.?retentionPeriod)]
        .map(value, value.orValue('') == '' ? '1209600s' : value.value())
        .map(text, duration(text)),
      periods[0] < periods[1])
  does: "shorten the retention of its backups"
  loses: "New backups are deleted sooner."
  fix: "keep automatedBackupPolicy.timeBasedRetention.retentionPeriod at its current value, or export what is still needed first."
  advisory: true

- id: alloydb-continuous-backup
  types: [gcp:alloydb/cluster:Cluster]
  fields: [continuousBackupConfig.enabled]
  when: >-
    old.?continuousBackupConfig.?enabled.or(outputs.?continuousBackupConfig.?enabled).orValue(true) &&
    !new.?continuousBackupConfig.?enabled.orValue(true)
  does: "turn off continuous backup"
  loses: "It can no longer be restored to a point in time."
  fix: "keep continuousBackupConfig.enabled set to true."

- id: alloydb-recovery-window
  types: [gcp:alloydb/cluster:Cluster]
  fields: [continuousBackupConfig.recoveryWindowDays]
  when: >-
    new.?continuousBackupConfig.?recoveryWindowDays.hasValue() &&
    new.continuousBackupConfig.recoveryWindowDays <
      old.?continuousBackupConfig.?recoveryWindowDays
        .or(outputs.?continuousBackupConfig.?recoveryWindowDays).orValue(14)
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep continuousBackupConfig.recoveryWindowDays at its current value, or export what is still needed first."

# Spanner and Firestore

- id: spanner-version-retention
  types: [gcp:spanner/database:Database]
  fields: [versionRetentionPeriod]
  when: >-
    new.?versionRetentionPeriod.orValue('') != '' &&
    cel.bind(periods, [new.?versionRetentionPeriod, old.?versionRetentionPeriod.or(outputs.?versionRetentionPeriod)]
        .map(value, value.orValue('') == '' ? '1h' : value.value())
        .map(text, text.endsWith('d') ? double(text.replace('d', '')) * 86400.0 : double(duration(text).getSeconds())),
      periods[0] < periods[1])
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep versionRetentionPeriod at its current value, or export what is still needed first."

- id: spanner-backup-schedule
  types: [gcp:spanner/backupSchedule:BackupSchedule]
  operations: [update, delete]
  target: database
  targetTypes: [gcp:spanner/database:Database]
  fields: [retentionDuration]
  when: "duration(new.?retentionDuration.orValue('0s')) < duration(old.?retentionDuration.orValue('0s'))"
  does: "shorten or end the scheduled backups of its database"
  loses: "New backups are deleted sooner, or are no longer taken."
  fix: "keep the schedule, and retentionDuration at its current value."
  advisoryIf: "has(new.retentionDuration)"

- id: firestore-backup-schedule
  types: [gcp:firestore/backupSchedule:BackupSchedule]
  operations: [update, delete]
  target: database
  targetTypes: [gcp:firestore/database:Database]
  fields: [retention]
  when: "duration(new.?retention.orValue('0s')) < duration(old.?retention.orValue('0s'))"
  does: "shorten or end the scheduled backups of its database"
  loses: "New backups are deleted sooner, or are no longer taken."
  fix: "keep the schedule, and retention at its current value."
  advisoryIf: "has(new.retention)"

- id: firestore-point-in-time-recovery
  types: [gcp:firestore/database:Database]
  fields: [pointInTimeRecoveryEnablement]
  when: >-
    old.?pointInTimeRecoveryEnablement.orValue('POINT_IN_TIME_RECOVERY_DISABLED') == 'POINT_IN_TIME_RECOVERY_ENABLED' &&
    new.?pointInTimeRecoveryEnablement.orValue('POINT_IN_TIME_RECOVERY_DISABLED') == 'POINT_IN_TIME_RECOVERY_DISABLED'
  does: "turn off point-in-time recovery"
  loses: "Document versions older than one hour can no longer be read."
  fix: "keep pointInTimeRecoveryEnablement set to POINT_IN_TIME_RECOVERY_ENABLED."

- id: firestore-ttl
  types: [gcp:firestore/field:Field]
  operations: [update, create]
  target: database
  targetTypes: [gcp:firestore/database:Database]
  fields: [ttlConfig]
  when: >-
    has(new.ttlConfig) && (!has(old.ttlConfig) || duration(new.ttlConfig.?expirationOffset.orValue('0s')) <
    duration(old.ttlConfig.?expirationOffset.orValue('0s')))
  does: "make documents expire, or expire sooner"
  loses: "Existing documents whose timestamp in this field has passed are deleted."
  fix: "check the values of the field before changing ttlConfig."

# Bigtable

- id: bigtable-column-family
  types: [gcp:bigtable/table:Table]
  fields: [columnFamilies]
  when: >-
    size(old.?columnFamilies.orValue([]).map(entry, entry.family).filter(name, !new.?columnFamilies.orValue([]).exists(entry,
    entry.family == name))) > 0
  removed: >-
    old.?columnFamilies.orValue([]).map(entry, entry.family).filter(name, !new.?columnFamilies.orValue([]).exists(entry,
    entry.family == name))
  does: "delete a column family"
  loses: "Every cell in it is deleted."
  fix: "keep the family in columnFamilies until its data is copied."

# Only gcRules changes in place. Nested rules are not compared.
- id: bigtable-garbage-collection
  types: [gcp:bigtable/gCPolicy:GCPolicy]
  operations: [update, replace, create]
  target: table
  targetTypes: [gcp:bigtable/table:Table]
  fields: [gcRules, maxAge, maxVersions, mode]
  when: >-
    cel.bind(policies, [old, new].map(side, side.?gcRules.orValue('') != '' ? parseYAML(side.gcRules) : dyn({
        'mode': dyn(side.?mode.orValue('')),
        'rules': dyn(side.?maxVersions.orValue([]).map(entry, dyn({'max_version': entry.number})) + (has(side.maxAge) ?
          [dyn({'max_age': side.maxAge.?duration.orValue(string(side.maxAge.?days.orValue(0) * 24) + 'h')})] : []))})),
      !policies.exists(policy, policy.?rules.orValue([]).exists(rule, has(rule.rules))) &&
      cel.bind(limits, policies.map(policy, [
          math.least(policy.?rules.orValue([]).map(rule, duration(rule.?max_age.orValue('876000h')).getSeconds()) + [3153600000]),
          math.least(policy.?rules.orValue([]).map(rule, int(rule.?max_version.orValue(3153600000))) + [3153600000])]),
        cel.bind(needsAll, policies.map(policy,
            policy.?mode.orValue('').lowerAscii() == 'intersection' && size(policy.?rules.orValue([])) > 1),
          needsAll[0] && !needsAll[1] ? math.least(limits[1]) < 3153600000 :
          !needsAll[0] && needsAll[1] ? [0, 1].all(i, limits[1][i] < limits[0][i]) :
          [0, 1].exists(i, limits[1][i] < limits[0][i]))))
  does: "garbage-collect cells sooner"
  loses: "Existing cells beyond the new age or version limit are deleted."
  fix: "keep the current limits, or export the cells that are still needed first."

- id: bigtable-backup-retention
  types: [gcp:bigtable/table:Table]
  fields: [automatedBackupPolicy.retentionPeriod]
  when: >-
    new.?automatedBackupPolicy.?retentionPeriod.orValue('') != '' &&
    cel.bind(periods, [new.?automatedBackupPolicy.?retentionPeriod, old.?automatedBackupPolicy.?retentionPeriod
        .or(outputs.?automatedBackupPolicy.?retentionPeriod)]
        .map(value, value.orValue('') == '' ? '0' : value.value())
        .map(text, duration(text)),
      periods[0] < periods[1])
  does: "shorten or turn off its automated backups"
  loses: "New backups are deleted sooner, or are no longer taken."
  fix: "keep automatedBackupPolicy.retentionPeriod at its current value, or export what is still needed first."
  advisoryIf: "new.automatedBackupPolicy.retentionPeriod.matches('[1-9]')"

- id: bigtable-change-stream
  types: [gcp:bigtable/table:Table]
  fields: [changeStreamRetention]
  when: >-
    new.?changeStreamRetention.orValue('') != '' &&
    cel.bind(periods, [new.?changeStreamRetention, old.?changeStreamRetention.or(outputs.?changeStreamRetention)]
        .map(value, value.orValue('') == '' ? '0' : value.value())
        .map(text, duration(text)),
      periods[0] < periods[1])
  does: "shorten the retention of its change stream"
  loses: "Change records older than the new period are deleted."
  fix: "keep changeStreamRetention at its current value, or export what is still needed first."

# BigQuery

# Existing tables keep their expiry.
- id: bigquery-default-table-expiry
  types: [gcp:bigquery/dataset:Dataset]
  fields: [defaultTableExpirationMs]
  when: >-
    cel.bind(before, old.?defaultTableExpirationMs.orValue(0),
      cel.bind(after, new.?defaultTableExpirationMs.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the default lifetime of its tables"
  loses: "Tables created from now on are deleted when they expire."
  fix: "keep defaultTableExpirationMs at its current value, or export what is still needed first."
  advisory: true

# Existing tables keep their expiry.
- id: bigquery-default-partition-expiry
  types: [gcp:bigquery/dataset:Dataset]
  fields: [defaultPartitionExpirationMs]
  when: >-
    cel.bind(before, old.?defaultPartitionExpirationMs.orValue(0),
      cel.bind(after, new.?defaultPartitionExpirationMs.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the default lifetime of its partitions"
  loses: "The partitions of tables created from now on are deleted when they expire."
  fix: "keep defaultPartitionExpirationMs at its current value, or export what is still needed first."
  advisory: true

- id: bigquery-time-travel
  types: [gcp:bigquery/dataset:Dataset]
  fields: [maxTimeTravelHours]
  when: "has(new.maxTimeTravelHours) && int(new.maxTimeTravelHours) < int(old.?maxTimeTravelHours.orValue('168'))"
  does: "shorten its time travel window"
  loses: "Changed or deleted data older than the new window can no longer be restored."
  fix: "keep maxTimeTravelHours at its current value."

- id: bigquery-table-expiry
  types: [gcp:bigquery/table:Table]
  fields: [expirationTime]
  when: >-
    !has(new.view) &&
    cel.bind(before, old.?expirationTime.or(outputs.?expirationTime).orValue(0),
      cel.bind(after, new.?expirationTime.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the lifetime of the table"
  loses: "The table is deleted with its rows at expirationTime."
  fix: "keep expirationTime at its current value, or export what is still needed first."

- id: bigquery-partition-expiry
  types: [gcp:bigquery/table:Table]
  fields: [timePartitioning.expirationMs]
  when: >-
    cel.bind(before, old.?timePartitioning.?expirationMs.or(outputs.?timePartitioning.?expirationMs).orValue(0),
      cel.bind(after, new.?timePartitioning.?expirationMs.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the lifetime of its partitions"
  loses: "Existing partitions older than the new period are deleted at once."
  fix: "keep timePartitioning.expirationMs at its current value, or export what is still needed first."

- id: bigquery-column
  types: [gcp:bigquery/table:Table]
  fields: [schema]
  when: >-
    !has(new.view) && !has(new.materializedView) && !has(new.externalDataConfiguration) &&
    [old, new].all(side, side.?schema.orValue('').trim().startsWith('[')) &&
    size(cel.bind(names, parseYAML(new.schema).map(column, column.name.lowerAscii()),
      parseYAML(old.schema).map(column, column.name).filter(name, !(name.lowerAscii() in names)))) > 0
  removed: >-
    cel.bind(names, parseYAML(new.schema).map(column, column.name.lowerAscii()),
      parseYAML(old.schema).map(column, column.name).filter(name, !(name.lowerAscii() in names)))
  does: "drop a column"
  loses: "Its values are deleted from every row."
  fix: "keep the column in schema until its values are copied."

# Memorystore

- id: redis-persistence
  types: [gcp:redis/instance:Instance]
  fields: [persistenceConfig.persistenceMode]
  when: >-
    old.?persistenceConfig.?persistenceMode.orValue('') in ['RDB', 'AOF'] && new.?persistenceConfig.?persistenceMode.orValue('')
    == 'DISABLED'
  does: "turn off persistence"
  loses: "Its persisted data is deleted, so its keys do not survive a restart."
  fix: "keep persistenceConfig.persistenceMode at its current value."

- id: redis-cluster-persistence
  types: [gcp:redis/cluster:Cluster, gcp:memorystore/instance:Instance]
  fields: [persistenceConfig.mode]
  when: "old.?persistenceConfig.?mode.orValue('') in ['RDB', 'AOF'] && new.?persistenceConfig.?mode.orValue('') == 'DISABLED'"
  does: "turn off persistence"
  loses: "Its persisted data is deleted, so its keys do not survive a restart."
  fix: "keep persistenceConfig.mode at its current value."

- id: redis-cluster-backups
  types: [gcp:redis/cluster:Cluster, gcp:memorystore/instance:Instance]
  fields: [automatedBackupConfig.retention]
  when: >-
    cel.bind(periods, [new.?automatedBackupConfig.?retention, old.?automatedBackupConfig.?retention]
        .map(value, value.orValue('') == '' ? '0s' : value.value())
        .map(text, duration(text)),
      periods[0] < periods[1])
  does: "shorten or turn off its automated backups"
  loses: "New backups are deleted sooner, or are no longer taken."
  fix: "keep automatedBackupConfig.retention at its current value, or export what is still needed first."
  advisoryIf: "new.?automatedBackupConfig.?retention.orValue('').matches('[1-9]')"
