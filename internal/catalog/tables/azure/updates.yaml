updates:

# Storage

# Fires if a delete action matches a blob that the same action of no previous rule matched.
- id: blob-expiry
  types: [azure:storage/managementPolicy:ManagementPolicy]
  operations: [update, create]
  target: storageAccountId
  fields: [rules]
  when: >-
    cel.bind(sides, [old, new].map(side, side.?rules.orValue([]).filter(rule, rule.?enabled.orValue(true))),
      [['baseBlob', 'deleteAfterDaysSinceModificationGreaterThan'], ['baseBlob', 'deleteAfterDaysSinceCreationGreaterThan'],
        ['baseBlob', 'deleteAfterDaysSinceLastAccessTimeGreaterThan'], ['snapshot', 'deleteAfterDaysSinceCreationGreaterThan'],
        ['version', 'deleteAfterDaysSinceCreation']].exists(action, sides[1].exists(after,
        cel.bind(days, after.actions[?action[0]][?action[1]].orValue(-1), days >= 0 &&
          (size(after.?filters.?prefixMatches.orValue([])) > 0 ? after.filters.prefixMatches : ['']).exists(prefix,
            after.?filters.?blobTypes.orValue(['blockBlob']).exists(blobType, !sides[0].exists(before,
              cel.bind(previous, before.actions[?action[0]][?action[1]].orValue(-1), previous >= 0 && previous <= days) &&
              blobType in before.?filters.?blobTypes.orValue(['blockBlob']) &&
              (size(before.?filters.?prefixMatches.orValue([])) == 0 ||
                before.filters.prefixMatches.exists(text, prefix.startsWith(text))) &&
              before.?filters.?matchBlobIndexTags.orValue([]).all(tag,
                after.?filters.?matchBlobIndexTags.orValue([]).exists(other, other.name == tag.name && other.value ==
                tag.value)))))))))
  does: "delete blobs sooner, or delete blobs that no rule deleted before"
  loses: "Existing blobs, snapshots or versions that match the new rule are deleted."
  fix: "keep the filters and periods of the delete actions, or copy the blobs that are still needed first."

- id: blob-versioning
  types: [azure:storage/account:Account]
  fields: [blobProperties.versioningEnabled]
  when: >-
    new.?blobProperties.hasValue() &&
    old.?blobProperties.?versioningEnabled.or(outputs.?blobProperties.?versioningEnabled).orValue(false) &&
    !new.?blobProperties.?versioningEnabled.orValue(false)
  does: "turn off blob versioning"
  loses: "Blobs that are overwritten or deleted from now on keep no earlier version."
  fix: "keep blobProperties.versioningEnabled set to true."

- id: blob-soft-delete
  types: [azure:storage/account:Account]
  fields: [blobProperties.deleteRetentionPolicy]
  when: >-
    has(new.blobProperties) && cel.bind(days, [old, new].map(side,
        side.?blobProperties.?deleteRetentionPolicy.hasValue() ? side.blobProperties.deleteRetentionPolicy.?days.orValue(7) : 0),
      days[1] < days[0])
  does: "shorten or turn off soft delete for blobs"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep blobProperties.deleteRetentionPolicy at its current value."
  advisoryIf: "new.?blobProperties.?deleteRetentionPolicy.hasValue()"

- id: container-soft-delete
  types: [azure:storage/account:Account]
  fields: [blobProperties.containerDeleteRetentionPolicy]
  when: >-
    has(new.blobProperties) && cel.bind(days, [old, new].map(side,
        side.?blobProperties.?containerDeleteRetentionPolicy.hasValue() ?
        side.blobProperties.containerDeleteRetentionPolicy.?days.orValue(7) : 0),
      days[1] < days[0])
  does: "shorten or turn off soft delete for containers"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep blobProperties.containerDeleteRetentionPolicy at its current value."
  advisoryIf: "new.?blobProperties.?containerDeleteRetentionPolicy.hasValue()"

- id: blob-restore
  types: [azure:storage/account:Account]
  fields: [blobProperties.restorePolicy]
  when: >-
    has(new.blobProperties) && cel.bind(days, [old, new].map(side,
        side.?blobProperties.?restorePolicy.hasValue() ? side.blobProperties.restorePolicy.?days.orValue(7) : 0),
      days[1] < days[0])
  does: "shorten or turn off point-in-time restore for blobs"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep blobProperties.restorePolicy at its current value."

- id: share-soft-delete
  types: [azure:storage/account:Account]
  fields: [shareProperties.retentionPolicy]
  when: >-
    has(new.shareProperties) && cel.bind(days, [old, new].map(side,
        side.?shareProperties.?retentionPolicy.hasValue() ? side.shareProperties.retentionPolicy.?days.orValue(7) : 0),
      days[1] < days[0])
  does: "shorten or turn off soft delete for file shares"
  loses: "Those that are deleted from now on can be restored for less time, or not at all."
  fix: "keep shareProperties.retentionPolicy at its current value."
  advisoryIf: "new.?shareProperties.?retentionPolicy.hasValue()"

- id: registry-retention
  types: [azure:containerservice/registry:Registry]
  fields: [retentionPolicyInDays]
  when: >-
    cel.bind(before, old.?retentionPolicyInDays.orValue(0),
      cel.bind(after, new.?retentionPolicyInDays.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the retention of untagged manifests"
  loses: "Untagged manifests are deleted after the new period, even if they are pulled by digest."
  fix: "keep retentionPolicyInDays at its current value, or export what is still needed first."
  advisory: true

# SQL, PostgreSQL and MySQL

- id: sql-short-term-retention
  types: [azure:mssql/database:Database]
  fields: [shortTermRetentionPolicy.retentionDays]
  when: >-
    new.?shortTermRetentionPolicy.?retentionDays.hasValue() &&
    new.shortTermRetentionPolicy.retentionDays <
      old.?shortTermRetentionPolicy.?retentionDays
        .or(outputs.?shortTermRetentionPolicy.?retentionDays).orValue(7)
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep shortTermRetentionPolicy.retentionDays at its current value, or export what is still needed first."

- id: managed-sql-short-term-retention
  types: [azure:mssql/managedDatabase:ManagedDatabase]
  fields: [shortTermRetentionDays]
  when: "new.?shortTermRetentionDays.orValue(7) < old.?shortTermRetentionDays.orValue(7)"
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep shortTermRetentionDays at its current value, or export what is still needed first."

# The margin of 2% makes P12M, P52W and P1Y equal.
- id: sql-long-term-retention
  types: [azure:mssql/database:Database, azure:mssql/managedDatabase:ManagedDatabase]
  fields: [longTermRetentionPolicy.weeklyRetention, longTermRetentionPolicy.monthlyRetention,
    longTermRetentionPolicy.yearlyRetention]
  when: >-
    ['weeklyRetention', 'monthlyRetention', 'yearlyRetention'].exists(key, new.?longTermRetentionPolicy[?key].hasValue() &&
      cel.bind(seconds, [new.?longTermRetentionPolicy[?key], old.?longTermRetentionPolicy[?key]]
        .map(value, value.orValue('').startsWith('P') ? value.value() : 'PT0S')
        .map(text, cel.bind(parts, (text + 'T').split('T'),
        cel.bind(counts, ['Y', 'M', 'W', 'D'].map(unit, double(regex.extract(parts[0], '([0-9]+)' + unit).orValue('0'))),
          (counts[0] * 365.0 + counts[1] * 30.4 + counts[2] * 7.0 + counts[3]) * 86400.0 +
            double(duration('0s' + parts[1].lowerAscii()).getSeconds())))),
      seconds[0] < seconds[1] * 0.98))
  does: "shorten or turn off its long-term backup retention"
  loses: "New long-term backups are deleted sooner, or are no longer taken."
  fix: "keep the weekly, monthly and yearly retention at their current values."
  advisoryIf: >-
    ['weeklyRetention', 'monthlyRetention', 'yearlyRetention'].exists(key, new.?longTermRetentionPolicy[?key].orValue('').matches('[1-9]'))

- id: postgresql-backup-retention
  types: [azure:postgresql/flexibleServer:FlexibleServer, azure:postgresql/server:Server]
  fields: [backupRetentionDays]
  when: >-
    new.?backupRetentionDays.hasValue() &&
    new.backupRetentionDays < old.?backupRetentionDays.or(outputs.?backupRetentionDays).orValue(7)
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep backupRetentionDays at its current value, or export what is still needed first."

- id: mysql-backup-retention
  types: [azure:mysql/flexibleServer:FlexibleServer]
  fields: [backupRetentionDays]
  when: "new.?backupRetentionDays.orValue(7) < old.?backupRetentionDays.orValue(7)"
  does: "shorten its point-in-time recovery window"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep backupRetentionDays at its current value, or export what is still needed first."

- id: synapse-geo-backup
  types: [azure:synapse/sqlPool:SqlPool]
  fields: [geoBackupPolicyEnabled]
  when: >-
    old.?geoBackupPolicyEnabled.orValue(true) &&
    !new.?geoBackupPolicyEnabled.orValue(true)
  does: "turn off geo-redundant backups"
  loses: "It can no longer be restored in another region."
  fix: "keep geoBackupPolicyEnabled set to true."

# Cosmos DB

- id: cosmos-ttl
  types:
    - azure:cosmosdb/sqlContainer:SqlContainer
    - azure:cosmosdb/gremlinGraph:GremlinGraph
    - azure:cosmosdb/cassandraTable:CassandraTable
  fields: [defaultTtl]
  when: >-
    cel.bind(before, old.?defaultTtl.orValue(0),
      cel.bind(after, new.?defaultTtl.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the time to live of its items"
  loses: "Existing items older than the new period are deleted."
  fix: "keep defaultTtl at its current value, or export what is still needed first."

- id: cosmos-mongo-ttl
  types: [azure:cosmosdb/mongoCollection:MongoCollection]
  fields: [defaultTtlSeconds]
  when: >-
    cel.bind(before, old.?defaultTtlSeconds.orValue(0),
      cel.bind(after, new.?defaultTtlSeconds.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the time to live of its items"
  loses: "Existing items older than the new period are deleted."
  fix: "keep defaultTtlSeconds at its current value, or export what is still needed first."

- id: cosmos-analytical-ttl
  types:
    - azure:cosmosdb/sqlContainer:SqlContainer
    - azure:cosmosdb/gremlinGraph:GremlinGraph
    - azure:cosmosdb/cassandraTable:CassandraTable
    - azure:cosmosdb/mongoCollection:MongoCollection
  fields: [analyticalStorageTtl]
  when: >-
    cel.bind(before, old.?analyticalStorageTtl.orValue(0), cel.bind(after, new.?analyticalStorageTtl.orValue(-1), after >= 0 &&
    (before == -1 || after < before)))
  does: "shorten the retention of its analytical store"
  loses: "Analytical items older than the new period are deleted."
  fix: "keep analyticalStorageTtl at its current value."

- id: cosmos-backup-retention
  types: [azure:cosmosdb/account:Account]
  fields: [backup.retentionInHours]
  when: >-
    new.?backup.?retentionInHours.hasValue() &&
    new.backup.retentionInHours < old.?backup.?retentionInHours.or(outputs.?backup.?retentionInHours).orValue(8)
  does: "shorten the retention of its backups"
  loses: "Backups older than the new period are deleted."
  fix: "keep backup.retentionInHours at its current value, or export what is still needed first."

- id: cosmos-continuous-backup
  types: [azure:cosmosdb/account:Account]
  fields: [backup.tier]
  when: >-
    old.?backup.?tier.or(outputs.?backup.?tier).orValue('Continuous7Days') == 'Continuous30Days' &&
    new.?backup.?tier.orValue('Continuous30Days') == 'Continuous7Days'
  does: "shorten its point-in-time recovery window to 7 days"
  loses: "It can no longer be restored to a time before the new period."
  fix: "keep backup.tier set to Continuous30Days."

# Caches, logs and analytics

- id: redis-persistence
  types: [azure:redis/cache:Cache]
  fields: [redisConfiguration.rdbBackupEnabled, redisConfiguration.aofBackupEnabled]
  when: >-
    has(new.redisConfiguration) && [old, new].map(side, ['rdbBackupEnabled', 'aofBackupEnabled'].exists(key,
      side.?redisConfiguration[?key].orValue(false))) == [true, false]
  does: "turn off persistence"
  loses: "Its keys no longer survive a failure of the cache."
  fix: "keep RDB or AOF persistence on."

- id: workspace-retention
  types: [azure:operationalinsights/analyticsWorkspace:AnalyticsWorkspace]
  fields: [retentionInDays]
  when: >-
    new.?retentionInDays.hasValue() &&
    new.retentionInDays < old.?retentionInDays.or(outputs.?retentionInDays).orValue(30)
  does: "shorten the retention of its logs"
  loses: "Logs older than the new period are deleted."
  fix: "keep retentionInDays at its current value, or export what is still needed first."

- id: insights-retention
  types: [azure:appinsights/insights:Insights]
  fields: [retentionInDays]
  when: "new.?retentionInDays.orValue(90) < old.?retentionInDays.orValue(90)"
  does: "shorten the retention of its telemetry"
  loses: "Logs older than the new period are deleted."
  fix: "keep retentionInDays at its current value, or export what is still needed first."

# An unset retention is the workspace's, which is not known here.
- id: log-table-retention
  types: [azure:loganalytics/workspaceTable:WorkspaceTable]
  fields: [retentionInDays, totalRetentionInDays]
  when: >-
    cel.bind(days, [old, new].map(side, math.greatest(side.?retentionInDays.orValue(0), side.?totalRetentionInDays.orValue(0))),
      days[1] > 0 && days[1] < days[0])
  does: "shorten the total retention of its logs"
  loses: "Logs older than the new period are deleted."
  fix: "keep totalRetentionInDays at the current retention."

- id: kusto-retention
  types: [azure:kusto/database:Database]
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
  types: [azure:eventhub/eventHub:EventHub]
  fields: [messageRetention, retentionDescription.retentionTimeInHours]
  when: >-
    cel.bind(hours, [old, new].map(side,
        side.?retentionDescription.?retentionTimeInHours.orValue(side.?messageRetention.orValue(0) * 24)),
      hours[1] > 0 && (hours[0] < 0 || hours[1] < hours[0]))
  does: "shorten the retention of its events"
  loses: "Events older than the new period are deleted."
  fix: "keep the current retention until every consumer has read the older events."

- id: service-bus-ttl
  types: [azure:servicebus/queue:Queue, azure:servicebus/subscription:Subscription]
  fields: [defaultMessageTtl]
  when: >-
    !new.?deadLetteringOnMessageExpiration.orValue(false) &&
    cel.bind(seconds, [new.?defaultMessageTtl.orValue('P10675199D'),
      old.?defaultMessageTtl.orValue('P10675199D')]
      .map(text, cel.bind(parts, (text + 'T').split('T'),
        cel.bind(counts, ['Y', 'M', 'W', 'D'].map(unit, double(regex.extract(parts[0], '([0-9]+)' + unit).orValue('0'))),
          (counts[0] * 365.0 + counts[1] * 30.4 + counts[2] * 7.0 + counts[3]) * 86400.0 +
            double(duration('0s' + parts[1].lowerAscii()).getSeconds())))),
      seconds[0] < seconds[1] * 0.98)
  does: "shorten the time to live of its messages"
  loses: "Messages that expire are deleted, because dead-lettering is off."
  fix: "keep defaultMessageTtl at its current value, or export what is still needed first."

- id: service-bus-idle-deletion
  types: [azure:servicebus/queue:Queue, azure:servicebus/subscription:Subscription, azure:servicebus/topic:Topic]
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
  types: [azure:backup/policyVM:PolicyVM, azure:backup/policyFileShare:PolicyFileShare]
  fields: [retentionDaily.count, retentionWeekly.count, retentionMonthly.count, retentionYearly.count]
  when: >-
    ['retentionDaily', 'retentionWeekly', 'retentionMonthly', 'retentionYearly'].exists(key,
      new[?key].?count.orValue(0) < old[?key].?count.orValue(0))
  does: "shorten the retention of its recovery points"
  loses: "Existing recovery points beyond the new retention are deleted."
  fix: "keep the retention counts, or use a second policy for new items."
