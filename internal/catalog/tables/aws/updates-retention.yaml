# A computed input that is removed keeps its live value, and one that is added is compared with the stored output.
updates:

# Logs, queues and streams

# Unset or 0 means no expiration.
- id: log-retention
  types: [aws:cloudwatch/logGroup:LogGroup]
  fields: [retentionInDays]
  when: >-
    new.?retentionInDays.orValue(0) > 0 && (old.?retentionInDays.orValue(0) <= 0 || new.retentionInDays < old.retentionInDays)
  does: "shorten the retention of its log events"
  loses: "Events older than the new period are deleted."
  fix: "keep the previous retention period, or export the older events first."

# Unset or 0 means no expiration.
- id: event-archive-retention
  types: [aws:cloudwatch/eventArchive:EventArchive]
  fields: [retentionDays]
  when: "new.?retentionDays.orValue(0) > 0 && (old.?retentionDays.orValue(0) <= 0 || new.retentionDays < old.retentionDays)"
  does: "shorten the retention of its events"
  loses: "Events older than the new period are deleted."
  fix: "keep the previous retention period, or export the older events first."

- id: cloudtrail-retention
  types: [aws:cloudtrail/eventDataStore:EventDataStore]
  fields: [retentionPeriod]
  when: "new.?retentionPeriod.orValue(2555) < old.?retentionPeriod.orValue(2555)"
  does: "shorten the retention of its log events"
  loses: "Events older than the new period are deleted."
  fix: "keep the previous retention period, or export the older events first."

- id: sqs-retention
  types: [aws:sqs/queue:Queue]
  fields: [messageRetentionSeconds]
  when: "new.?messageRetentionSeconds.orValue(345600) < old.?messageRetentionSeconds.orValue(345600)"
  does: "shorten the retention of its messages"
  loses: "Waiting messages that are older than the new period are deleted."
  fix: "keep the previous retention period, or drain the queue first."

- id: kinesis-retention
  types: [aws:kinesis/stream:Stream]
  fields: [retentionPeriod]
  when: "new.?retentionPeriod.orValue(24) < old.?retentionPeriod.orValue(24)"
  does: "shorten the retention of its records"
  loses: "Records older than the new period become inaccessible."
  fix: "keep the previous retention period, or let the consumers catch up first."

# An unset key takes the broker's value, which is not known here.
- id: msk-topic-retention
  types: [aws:msk/topic:Topic]
  fields: [configs]
  when: >-
    cel.bind(sides, [old, new].map(side, parseYAML(side.?configs.orValue('{}'))),
      ['retention.ms', 'retention.bytes'].exists(key, key in sides[0] && key in sides[1] && int(sides[1][key]) >= 0 &&
        (int(sides[0][key]) < 0 || int(sides[1][key]) < int(sides[0][key]))) ||
      sides[0][?'cleanup.policy'].orValue('') == 'compact' && sides[1][?'cleanup.policy'].orValue('').contains('delete'))
  does: "shorten the retention of its records"
  loses: "Kafka deletes the log segments beyond the new limit."
  fix: "keep the previous retention period, or let the consumers catch up first."

# Images

# Only the first rule, by priority, that selects an image can expire it. So removing a rule can expose images to a later one.
- id: ecr-lifecycle-expiration
  types: [aws:ecr/lifecyclePolicy:LifecyclePolicy]
  operations: [create, update]
  target: repository
  targetTypes: [aws:ecr/repository:Repository]
  fields: [policy]
  when: >-
    cel.bind(sides, [old, new].map(side, side.?policy.orValue('{}')).map(policy,
      (type(policy) == string ? parseYAML(policy) : policy).?rules.orValue([]).filter(r,
        r.?action.?type.orValue('expire') == 'expire').sortBy(r, int(r.rulePriority)).map(r, r.selection)),
      (sides[0] + sides[1]).exists(images, cel.bind(matches, sides.map(side, side.filter(s,
          s.tagStatus == 'any' || s.tagStatus == images.tagStatus &&
          s.?tagPrefixList.orValue([]).all(p, images.?tagPrefixList.orValue([]).exists(q, q.startsWith(p)) ||
            images.?tagPatternList.orValue([]).exists(q, q.startsWith(p))) &&
          s.?tagPatternList.orValue([]).all(p, p == '*' || p in images.?tagPatternList.orValue([]) ||
            images.?tagPrefixList.orValue([]).exists(q, q + '*' == p)))),
        size(matches[1]) > 0 && (size(matches[0]) == 0 || matches[1][0].countType != matches[0][0].countType ||
          matches[1][0].countNumber < matches[0][0].countNumber))))
  does: "expire more of the repository's images, or expire them sooner"
  loses: "ECR deletes the existing images that match, even those that are deployed."
  fix: "restore the previous rules, or check the new ones with a lifecycle policy preview."

# Backups

- id: backup-plan-retention
  types: [aws:backup/plan:Plan]
  fields: [rules]
  when: >-
    cel.bind(rules, new.?rules.orValue([]),
      old.?rules.orValue([]).exists(o,
        cel.bind(shorter, rules.filter(n, n.?lifecycle.?deleteAfter.orValue(0) > 0 &&
          (o.?lifecycle.?deleteAfter.orValue(0) <= 0 || n.lifecycle.deleteAfter < o.lifecycle.deleteAfter)),
          size(shorter) == size(rules) || shorter.exists(n, n.ruleName == o.ruleName))))
  does: "shorten the retention of a backup rule, or remove the rule with the longest"
  loses: "Backups expire sooner, so older states can no longer be restored."
  fix: "keep a rule with the previous retention."
  advisory: true

- id: backup-plan-continuous
  types: [aws:backup/plan:Plan]
  fields: [rules]
  when: >-
    old.?rules.orValue([]).exists(r, r.?enableContinuousBackup.orValue(false)) &&
    !new.?rules.orValue([]).exists(r, r.?enableContinuousBackup.orValue(false))
  does: "turn off the plan's continuous backups"
  loses: "Its resources can no longer be restored to a point in time."
  fix: "keep enableContinuousBackup on one rule."

- id: backup-plan-copy
  types: [aws:backup/plan:Plan]
  fields: [rules]
  when: >-
    cel.bind(counts, [old, new].map(side,
      size(side.?rules.orValue([]).map(r, r.?copyActions.orValue([])).flatten())), counts[1] < counts[0])
  does: "remove a copy of the plan's backups"
  loses: "New backups are copied to fewer vaults."
  fix: "keep the copy action."
  advisory: true

- id: backup-plan-deleted
  types: [aws:backup/plan:Plan]
  operations: [delete]
  fields: [rules]
  when: "old.?rules.hasValue()"
  does: "stop its scheduled backups"
  loses: "No new backups are taken, and the existing ones expire on their schedule."
  fix: "keep the backups on, or cover the same resources with another plan first."

- id: backup-selection-deleted
  types: [aws:backup/selection:Selection]
  operations: [delete]
  target: planId
  targetTypes: [aws:backup/plan:Plan]
  fields: [planId]
  when: "has(old.planId)"
  does: "stop its scheduled backups"
  loses: "No new backups are taken, and the existing ones expire on their schedule."
  fix: "keep the backups on, or cover the same resources with another plan first."

- id: dlm-retention
  types: [aws:dlm/lifecyclePolicy:LifecyclePolicy]
  fields: [policyDetails.schedules]
  when: >-
    old.?policyDetails.?schedules.orValue([]).exists(o, new.?policyDetails.?schedules.orValue([]).exists(n,
      n.?name == o.?name && cel.bind(limits, [o, n].map(s, s.?retainRule.orValue({})).map(r, [r.?count.orValue(0),
        r.?interval.orValue(0) * {'WEEKS': 7, 'MONTHS': 30, 'YEARS': 365}[?r.?intervalUnit.orValue('')].orValue(1)]),
        [0, 1].exists(i, limits[1][i] > 0 && limits[1][i] < limits[0][i]))))
  does: "retain fewer snapshots, or retain them for less time"
  loses: "Snapshots beyond the new limit are deleted."
  fix: "keep the previous retain rule, or copy the snapshots that must be kept."

- id: dlm-disabled
  types: [aws:dlm/lifecyclePolicy:LifecyclePolicy]
  operations: [update, delete]
  fields: [state, policyDetails]
  when: "old.?state.orValue('ENABLED') == 'ENABLED' && (new.?state.orValue('') == 'DISABLED' || size(new) == 0)"
  does: "stop its scheduled backups"
  loses: "No new snapshots are taken. Existing ones remain."
  fix: "keep the backups on, or cover the same resources with another plan first."

- id: efs-backups
  types: [aws:efs/backupPolicy:BackupPolicy]
  operations: [update, delete]
  target: fileSystemId
  targetTypes: [aws:efs/fileSystem:FileSystem]
  fields: [backupPolicy.status]
  when: "old.?backupPolicy.?status.orValue('') == 'ENABLED' && new.?backupPolicy.?status.orValue('') != 'ENABLED'"
  does: "stop its scheduled backups"
  loses: "No new backups are taken, and the existing ones expire on their schedule."
  fix: "keep the backups on, or cover the same resources with another plan first."

- id: fsx-backup-retention
  types: [aws:fsx/ontapFileSystem:OntapFileSystem, aws:fsx/openZfsFileSystem:OpenZfsFileSystem]
  fields: [automaticBackupRetentionDays]
  when: "new.?automaticBackupRetentionDays.orValue(0) < old.?automaticBackupRetentionDays.orValue(0)"
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: fsx-windows-backup-retention
  types: [aws:fsx/windowsFileSystem:WindowsFileSystem]
  fields: [automaticBackupRetentionDays]
  when: "new.?automaticBackupRetentionDays.orValue(7) < old.?automaticBackupRetentionDays.orValue(7)"
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

- id: fsx-lustre-backup-retention
  types: [aws:fsx/lustreFileSystem:LustreFileSystem]
  fields: [automaticBackupRetentionDays]
  when: >-
    new.?automaticBackupRetentionDays.hasValue() &&
    new.automaticBackupRetentionDays < old.?automaticBackupRetentionDays.or(outputs.?automaticBackupRetentionDays).orValue(0)
  does: "shorten the retention of its automated backups"
  loses: "Backups older than the new period are deleted; a period of 0 deletes them all."
  fix: "keep the previous retention period, or take a manual snapshot first."

# Access

# Advisory, because enabling the key again restores access.
- id: kms-key-disabled
  types: [aws:kms/key:Key]
  fields: [isEnabled]
  when: "old.?isEnabled.orValue(true) && !new.?isEnabled.orValue(true)"
  does: "disable the key"
  loses: "Nothing that it encrypted can be decrypted until it is enabled again."
  fix: "keep the key enabled until nothing uses it."
  advisory: true

- id: kms-replica-key-disabled
  types: [aws:kms/replicaKey:ReplicaKey, aws:kms/externalKey:ExternalKey]
  fields: [enabled]
  when: "old.?enabled.orValue(true) && !new.?enabled.orValue(true)"
  does: "disable the key"
  loses: "Nothing that it encrypted can be decrypted until it is enabled again."
  fix: "keep the key enabled until nothing uses it."
  advisory: true

# Advisory, because this is the last step of a routine migration to access entries.
- id: eks-authentication-mode
  types: [aws:eks/cluster:Cluster]
  fields: [accessConfig.authenticationMode]
  when: >-
    new.?accessConfig.?authenticationMode.orValue('') == 'API' &&
    old.?accessConfig.?authenticationMode.or(outputs.?accessConfig.?authenticationMode).orValue('') != 'API'
  does: "make the cluster ignore the aws-auth ConfigMap"
  loses: "Roles and users with no access entry lose access, and the mode cannot be changed back."
  fix: "create an access entry for each identity in aws-auth first."
  advisory: true

# Advisory, because the entry is usually removed together with its node group.
- id: eks-node-access-entry
  types: [aws:eks/accessEntry:AccessEntry]
  operations: [delete]
  target: clusterName
  targetTypes: [aws:eks/cluster:Cluster]
  fields: [type]
  when: "old.?type.orValue('STANDARD') != 'STANDARD'"
  does: "remove the access entry of a node role"
  loses: "Nodes that still use the role lose access to the cluster."
  fix: "keep the entry until no node uses the role."
  advisory: true
