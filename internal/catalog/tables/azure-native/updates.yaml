# Azure's APIs differ in whether an omitted setting is reset, so most rows need an explicit new value.
updates:

# Storage

# Fires if a delete action matches a blob that the same action of no previous rule matched.
- id: blob-expiry
  types: [azure-native:storage:ManagementPolicy]
  fields: [policy.rules]
  when: >-
    cel.bind(sides, [old, new].map(side, side.?policy.?rules.orValue([]).filter(rule, rule.?enabled.orValue(true)).map(rule,
    rule.definition)),
      [['baseBlob', 'daysAfterModificationGreaterThan'], ['baseBlob', 'daysAfterCreationGreaterThan'],
        ['baseBlob', 'daysAfterLastAccessTimeGreaterThan'], ['snapshot', 'daysAfterCreationGreaterThan'],
        ['version', 'daysAfterCreationGreaterThan']].exists(action, sides[1].exists(after,
        cel.bind(days, after.actions[?action[0]].?delete[?action[1]].orValue(-1), days >= 0 &&
          (size(after.?filters.?prefixMatch.orValue([])) > 0 ? after.filters.prefixMatch : ['']).exists(prefix,
            after.?filters.?blobTypes.orValue(['blockBlob']).exists(blobType, !sides[0].exists(before,
              cel.bind(previous, before.actions[?action[0]].?delete[?action[1]].orValue(-1), previous >= 0 && previous <= days) &&
              blobType in before.?filters.?blobTypes.orValue(['blockBlob']) &&
              (size(before.?filters.?prefixMatch.orValue([])) == 0 ||
                before.filters.prefixMatch.exists(text, prefix.startsWith(text))) &&
              before.?filters.?blobIndexMatch.orValue([]).all(tag,
                after.?filters.?blobIndexMatch.orValue([]).exists(other, other.name == tag.name && other.value ==
                tag.value)))))))))
  does: "delete blobs sooner, or delete blobs that no rule deleted before"
  loses: "Existing blobs, snapshots or versions that match the new rule are deleted."
  fix: "keep the filters and periods of the delete actions, or copy the blobs that are still needed first."

- id: blob-versioning
  types: [azure-native:storage:BlobServiceProperties]
  fields: [isVersioningEnabled]
  when: >-
    old.?isVersioningEnabled.or(outputs.?isVersioningEnabled).orValue(false) &&
    !new.?isVersioningEnabled.orValue(true)
  does: "turn off blob versioning"
  loses: "Blobs that are overwritten or deleted from now on keep no earlier version."
  fix: "keep isVersioningEnabled set to true."

- id: blob-soft-delete
  types: [azure-native:storage:BlobServiceProperties]
  fields: [deleteRetentionPolicy]
  when: >-
    old.?deleteRetentionPolicy.?enabled.orValue(false) &&
    (!new.?deleteRetentionPolicy.?enabled.orValue(true) ||
      new.?deleteRetentionPolicy.?days.orValue(365) < old.deleteRetentionPolicy.?days.orValue(0))
  does: "shorten or turn off soft delete for blobs"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep deleteRetentionPolicy at its current value."
  advisoryIf: "new.?deleteRetentionPolicy.?enabled.orValue(true)"

- id: container-soft-delete
  types: [azure-native:storage:BlobServiceProperties]
  fields: [containerDeleteRetentionPolicy]
  when: >-
    old.?containerDeleteRetentionPolicy.?enabled.orValue(false) &&
    (!new.?containerDeleteRetentionPolicy.?enabled.orValue(true) ||
      new.?containerDeleteRetentionPolicy.?days.orValue(365) < old.containerDeleteRetentionPolicy.?days.orValue(0))
  does: "shorten or turn off soft delete for containers"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep containerDeleteRetentionPolicy at its current value."
  advisoryIf: "new.?containerDeleteRetentionPolicy.?enabled.orValue(true)"

- id: blob-restore
  types: [azure-native:storage:BlobServiceProperties]
  fields: [restorePolicy]
  when: >-
    old.?restorePolicy.?enabled.orValue(false) &&
    (!new.?restorePolicy.?enabled.orValue(true) ||
      new.?restorePolicy.?days.orValue(365) < old.restorePolicy.?days.orValue(0))
  does: "shorten or turn off point-in-time restore for blobs"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep restorePolicy at its current value."

- id: share-soft-delete
  types: [azure-native:storage:FileServiceProperties]
  fields: [shareDeleteRetentionPolicy]
  when: >-
    old.?shareDeleteRetentionPolicy.?enabled.orValue(false) &&
    (!new.?shareDeleteRetentionPolicy.?enabled.orValue(true) ||
      new.?shareDeleteRetentionPolicy.?days.orValue(365) < old.shareDeleteRetentionPolicy.?days.orValue(0))
  does: "shorten or turn off soft delete for file shares"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep shareDeleteRetentionPolicy at its current value."
  advisoryIf: "new.?shareDeleteRetentionPolicy.?enabled.orValue(true)"

# SQL, PostgreSQL and MySQL

- id: sql-short-term-retention
  types: [azure-native:sql:BackupShortTermRetentionPolicy]
  fields: [retentionDays]
  when: >-
    new.?retentionDays.hasValue() &&
    new.retentionDays < old.?retentionDays.or(outputs.?retentionDays).orValue(7)
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep retentionDays at its current value, or export what is still needed first."

# The margin of 2% makes P12M, P52W and P1Y equal.
- id: sql-long-term-retention
  types: [azure-native:sql:LongTermRetentionPolicy, azure-native:sql:BackupLongTermRetentionPolicy]
  fields: [weeklyRetention, monthlyRetention, yearlyRetention]
  when: >-
    ['weeklyRetention', 'monthlyRetention', 'yearlyRetention'].exists(key, new[?key].hasValue() &&
      cel.bind(seconds, [new[?key], old[?key]]
        .map(value, value.orValue('').startsWith('P') ? value.value() : 'PT0S')
        .map(text, cel.bind(parts, (text + 'T').split('T'),
        cel.bind(counts, ['Y', 'M', 'W', 'D'].map(unit, double(regex.extract(parts[0], '([0-9]+)' + unit).orValue('0'))),
          (counts[0] * 365.0 + counts[1] * 30.4 + counts[2] * 7.0 + counts[3]) * 86400.0 +
            double(duration('0s' + parts[1].lowerAscii()).getSeconds())))),
      seconds[0] < seconds[1] * 0.98))
  does: "shorten or turn off its long-term backup retention"
  loses: "New long-term backups are deleted sooner, or are no longer taken."
  fix: "keep the weekly, monthly and yearly retention at their current values."
  advisoryIf: "['weeklyRetention', 'monthlyRetention', 'yearlyRetention'].exists(key, new[?key].orValue('').matches('[1-9]'))"

- id: server-backup-retention
  types: [azure-native:dbforpostgresql:Server, azure-native:dbformysql:Server]
  fields: [backup.backupRetentionDays]
  when: >-
    new.?backup.?backupRetentionDays.hasValue() &&
    new.backup.backupRetentionDays < old.?backup.?backupRetentionDays.or(outputs.?backup.?backupRetentionDays).orValue(7)
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep backup.backupRetentionDays at its current value, or export what is still needed first."

# Cosmos DB

- id: cosmos-ttl
  types:
    - azure-native:cosmosdb:SqlResourceSqlContainer
    - azure-native:cosmosdb:GremlinResourceGremlinGraph
    - azure-native:cosmosdb:CassandraResourceCassandraTable
  fields: [resource.defaultTtl]
  when: >-
    cel.bind(before, old.?resource.?defaultTtl.orValue(0),
      cel.bind(after, new.?resource.?defaultTtl.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the time to live of its items"
  loses: "Existing items older than the new period are deleted."
  fix: "keep resource.defaultTtl at its current value, or export what is still needed first."

- id: cosmos-analytical-ttl
  types:
    - azure-native:cosmosdb:SqlResourceSqlContainer
    - azure-native:cosmosdb:GremlinResourceGremlinGraph
    - azure-native:cosmosdb:CassandraResourceCassandraTable
    - azure-native:cosmosdb:MongoDBResourceMongoDBCollection
  fields: [resource.analyticalStorageTtl]
  when: >-
    cel.bind(before, old.?resource.?analyticalStorageTtl.orValue(0), cel.bind(after,
    new.?resource.?analyticalStorageTtl.orValue(-1), after >= 0 && (before == -1 || after < before)))
  does: "shorten the retention of its analytical store"
  loses: "Analytical items older than the new period are deleted."
  fix: "keep resource.analyticalStorageTtl at its current value."

- id: cosmos-backup-retention
  types: [azure-native:cosmosdb:DatabaseAccount]
  fields: [backupPolicy.periodicModeProperties.backupRetentionIntervalInHours]
  when: >-
    new.?backupPolicy.?periodicModeProperties.?backupRetentionIntervalInHours.hasValue() &&
    new.backupPolicy.periodicModeProperties.backupRetentionIntervalInHours <
      old.?backupPolicy.?periodicModeProperties.?backupRetentionIntervalInHours
        .or(outputs.?backupPolicy.?periodicModeProperties.?backupRetentionIntervalInHours).orValue(8)
  does: "shorten the retention of its backups"
  loses: "Backups older than the new period are deleted."
  fix: >-
    keep backupPolicy.periodicModeProperties.backupRetentionIntervalInHours at its current value, or export what is still needed
    first.

- id: cosmos-continuous-backup
  types: [azure-native:cosmosdb:DatabaseAccount]
  fields: [backupPolicy.continuousModeProperties.tier]
  when: >-
    old.?backupPolicy.?continuousModeProperties.?tier
      .or(outputs.?backupPolicy.?continuousModeProperties.?tier).orValue('Continuous7Days') == 'Continuous30Days' &&
    new.?backupPolicy.?continuousModeProperties.?tier.orValue('Continuous30Days') == 'Continuous7Days'
  does: "shorten its point-in-time recovery window to 7 days"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep backupPolicy.continuousModeProperties.tier set to Continuous30Days."

# Caches, logs and analytics

- id: redis-persistence
  types: [azure-native:redis:Redis]
  fields: [redisConfiguration.rdbBackupEnabled, redisConfiguration.aofBackupEnabled]
  when: >-
    ['rdbBackupEnabled', 'aofBackupEnabled'].exists(key, new.?redisConfiguration[?key].orValue('') == 'false') &&
    [old, new].map(side, ['rdbBackupEnabled', 'aofBackupEnabled'].exists(key,
      side.?redisConfiguration[?key].orValue('') == 'true')) == [true, false]
  does: "turn off persistence"
  loses: "Its keys no longer survive a failure of the cache."
  fix: "keep RDB or AOF persistence on."

- id: workspace-retention
  types: [azure-native:operationalinsights:Workspace]
  fields: [retentionInDays]
  when: >-
    new.?retentionInDays.hasValue() &&
    new.retentionInDays < old.?retentionInDays.or(outputs.?retentionInDays).orValue(30)
  does: "shorten the retention of its logs"
  loses: "Logs older than the new period are deleted."
  fix: "keep retentionInDays at its current value, or export what is still needed first."

- id: insights-retention
  types: [azure-native:applicationinsights:Component]
  fields: [retentionInDays]
  when: >-
    new.?retentionInDays.hasValue() &&
    new.retentionInDays < old.?retentionInDays.or(outputs.?retentionInDays).orValue(90)
  does: "shorten the retention of its telemetry"
  loses: "Logs older than the new period are deleted."
  fix: "keep retentionInDays at its current value, or export what is still needed first."

# An unset retention is the workspace's, which is not known here.
- id: log-table-retention
  types: [azure-native:operationalinsights:Table]
  fields: [retentionInDays, totalRetentionInDays]
  when: >-
    cel.bind(days, [old, new].map(side, math.greatest(side.?retentionInDays.orValue(0), side.?totalRetentionInDays.orValue(0))),
      days[1] > 0 && days[1] < days[0])
  does: "shorten the total retention of its logs"
  loses: "Logs older than the new period are deleted."
  fix: "keep totalRetentionInDays at the current retention."

- id: kusto-retention
  types: [azure-native:kusto:ReadWriteDatabase]
  fields: [softDeletePeriod]
  when: >-
    cel.bind(seconds, [new.?softDeletePeriod.orValue('P10675199D'),
      old.?softDeletePeriod.orValue('P10675199D')]
      .map(text, cel.bind(parts, (text + 'T').split('T'),
        cel.bind(counts, ['Y', 'M', 'W', 'D'].map(unit, double(regex.extract(parts[0], '([0-9]+)' + unit).orValue('0'))),
          (counts[0] * 365.0 + counts[1] * 30.4 + counts[2] * 7.0 + counts[3]) * 86400.0 +
            double(duration('0s' + parts[1].lowerAscii()).getSeconds())))),
      seconds[0] < seconds[1] * 0.98)
  does: "shorten the retention of its data"
  loses: "Rows older than the new period are deleted."
  fix: "keep softDeletePeriod at its current value, or export what is still needed first."

# Messages

- id: event-hub-retention
  types: [azure-native:eventhub:EventHub]
  fields: [messageRetentionInDays, retentionDescription.retentionTimeInHours]
  when: >-
    cel.bind(hours, [old, new].map(side,
        side.?retentionDescription.?retentionTimeInHours.orValue(side.?messageRetentionInDays.orValue(0) * 24)),
      hours[1] > 0 && (hours[0] < 0 || hours[1] < hours[0]))
  does: "shorten the retention of its events"
  loses: "Events older than the new period are deleted."
  fix: "keep the current retention until every consumer has read the older events."

- id: service-bus-ttl
  types: [azure-native:servicebus:Queue, azure-native:servicebus:Subscription]
  fields: [defaultMessageTimeToLive]
  when: >-
    !new.?deadLetteringOnMessageExpiration.orValue(false) &&
    cel.bind(seconds, [new.?defaultMessageTimeToLive.orValue('P10675199D'),
      old.?defaultMessageTimeToLive.orValue('P10675199D')]
      .map(text, cel.bind(parts, (text + 'T').split('T'),
        cel.bind(counts, ['Y', 'M', 'W', 'D'].map(unit, double(regex.extract(parts[0], '([0-9]+)' + unit).orValue('0'))),
          (counts[0] * 365.0 + counts[1] * 30.4 + counts[2] * 7.0 + counts[3]) * 86400.0 +
            double(duration('0s' + parts[1].lowerAscii()).getSeconds())))),
      seconds[0] < seconds[1] * 0.98)
  does: "shorten the time to live of its messages"
  loses: "Messages that expire are deleted, because dead-lettering is off."
  fix: "keep defaultMessageTimeToLive at its current value, or export what is still needed first."

- id: service-bus-idle-deletion
  types: [azure-native:servicebus:Queue, azure-native:servicebus:Subscription, azure-native:servicebus:Topic]
  fields: [autoDeleteOnIdle]
  when: >-
    cel.bind(seconds, [new.?autoDeleteOnIdle.orValue('P10675199D'),
      old.?autoDeleteOnIdle.orValue('P10675199D')]
      .map(text, cel.bind(parts, (text + 'T').split('T'),
        cel.bind(counts, ['Y', 'M', 'W', 'D'].map(unit, double(regex.extract(parts[0], '([0-9]+)' + unit).orValue('0'))),
          (counts[0] * 365.0 + counts[1] * 30.4 + counts[2] * 7.0 + counts[3]) * 86400.0 +
            double(duration('0s' + parts[1].lowerAscii()).getSeconds())))),
      seconds[0] < seconds[1] * 0.98)
  does: "shorten the idle time after which it is deleted"
  loses: "Azure deletes it with its messages once it has been idle that long."
  fix: "keep autoDeleteOnIdle at its current value, or export what is still needed first."
  advisory: true

# Backup policies

- id: backup-policy-retention
  types: [azure-native:recoveryservices:ProtectionPolicy]
  fields: [properties.retentionPolicy]
  when: >-
    new.?properties.?retentionPolicy.hasValue() &&
    ['dailySchedule', 'weeklySchedule', 'monthlySchedule', 'yearlySchedule'].exists(key,
      new.properties.retentionPolicy[?key].?retentionDuration.?count.orValue(0) <
        old.?properties.?retentionPolicy[?key].?retentionDuration.?count.orValue(0))
  does: "shorten the retention of its recovery points"
  loses: "Existing recovery points beyond the new retention are deleted."
  fix: "keep the retention counts, or use a second policy for new items."
