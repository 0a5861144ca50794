updates:

# Logs, queues, streams and images

# Unset or 0 means no expiration.
- id: log-retention
  types: [aws-native:logs:LogGroup]
  fields: [retentionInDays]
  when: >-
    new.?retentionInDays.orValue(0) > 0 && (old.?retentionInDays.orValue(0) <= 0 || new.retentionInDays < old.retentionInDays)
  does: "shorten the retention of its log events"
  loses: "Events older than the new period are deleted."
  fix: "keep the previous retention period, or export the older events first."

# Unset or 0 means no expiration.
- id: event-archive-retention
  types: [aws-native:events:Archive]
  fields: [retentionDays]
  when: "new.?retentionDays.orValue(0) > 0 && (old.?retentionDays.orValue(0) <= 0 || new.retentionDays < old.retentionDays)"
  does: "shorten the retention of its events"
  loses: "Events older than the new period are deleted."
  fix: "keep the previous retention period, or export the older events first."

- id: cloudtrail-retention
  types: [aws-native:cloudtrail:EventDataStore]
  fields: [retentionPeriod]
  when: "new.?retentionPeriod.hasValue() && new.retentionPeriod < old.?retentionPeriod.or(outputs.?retentionPeriod).orValue(0)"
  does: "shorten the retention of its log events"
  loses: "Events older than the new period are deleted."
  fix: "keep the previous retention period, or export the older events first."

- id: sqs-retention
  types: [aws-native:sqs:Queue]
  fields: [messageRetentionPeriod]
  when: >-
    new.?messageRetentionPeriod.hasValue() &&
    new.messageRetentionPeriod < old.?messageRetentionPeriod.or(outputs.?messageRetentionPeriod).orValue(345600)
  does: "shorten the retention of its messages"
  loses: "Waiting messages that are older than the new period are deleted."
  fix: "keep the previous retention period, or drain the queue first."

- id: kinesis-retention
  types: [aws-native:kinesis:Stream]
  fields: [retentionPeriodHours]
  when: >-
    new.?retentionPeriodHours.hasValue() &&
    new.retentionPeriodHours < old.?retentionPeriodHours.or(outputs.?retentionPeriodHours).orValue(24)
  does: "shorten the retention of its records"
  loses: "Records older than the new period become inaccessible."
  fix: "keep the previous retention period, or let the consumers catch up first."

# Only the first rule, by priority, that selects an image can expire it. So removing a rule can expose images to a later one.
- id: ecr-lifecycle-expiration
  types: [aws-native:ecr:Repository]
  fields: [lifecyclePolicy.lifecyclePolicyText]
  when: >-
    cel.bind(sides, [old, new].map(side, side.?lifecyclePolicy.?lifecyclePolicyText.orValue('{}')).map(policy,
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
  types: [aws-native:backup:BackupPlan]
  fields: [backupPlan.backupPlanRule]
  when: >-
    cel.bind(rules, new.?backupPlan.?backupPlanRule.orValue([]),
      old.?backupPlan.?backupPlanRule.orValue([]).exists(o,
        cel.bind(shorter, rules.filter(n, n.?lifecycle.?deleteAfterDays.orValue(0) > 0 &&
          (o.?lifecycle.?deleteAfterDays.orValue(0) <= 0 || n.lifecycle.deleteAfterDays < o.lifecycle.deleteAfterDays)),
          size(shorter) == size(rules) || shorter.exists(n, n.ruleName == o.ruleName))))
  does: "shorten the retention of a backup rule, or remove the rule with the longest"
  loses: "Backups expire sooner, so older states can no longer be restored."
  fix: "keep a rule with the previous retention."
  advisory: true

- id: backup-plan-continuous
  types: [aws-native:backup:BackupPlan]
  fields: [backupPlan.backupPlanRule]
  when: >-
    old.?backupPlan.?backupPlanRule.orValue([]).exists(r, r.?enableContinuousBackup.orValue(false)) &&
    !new.?backupPlan.?backupPlanRule.orValue([]).exists(r, r.?enableContinuousBackup.orValue(false))
  does: "turn off the plan's continuous backups"
  loses: "Its resources can no longer be restored to a point in time."
  fix: "keep enableContinuousBackup on one rule."

- id: backup-plan-copy
  types: [aws-native:backup:BackupPlan]
  fields: [backupPlan.backupPlanRule]
  when: >-
    cel.bind(counts, [old, new].map(side,
      size(side.?backupPlan.?backupPlanRule.orValue([]).map(r, r.?copyActions.orValue([])).flatten())), counts[1] < counts[0])
  does: "remove a copy of the plan's backups"
  loses: "New backups are copied to fewer vaults."
  fix: "keep the copy action."
  advisory: true

- id: backup-plan-deleted
  types: [aws-native:backup:BackupPlan]
  operations: [delete]
  fields: [backupPlan.backupPlanRule]
  when: "old.?backupPlan.?backupPlanRule.hasValue()"
  does: "stop its scheduled backups"
  loses: "No new backups are taken, and the existing ones expire on their schedule."
  fix: "keep the backups on, or cover the same resources with another plan first."

- id: backup-selection-deleted
  types: [aws-native:backup:BackupSelection]
  operations: [delete]
  target: backupPlanId
  targetTypes: [aws-native:backup:BackupPlan]
  fields: [backupPlanId]
  when: "has(old.backupPlanId)"
  does: "stop its scheduled backups"
  loses: "No new backups are taken, and the existing ones expire on their schedule."
  fix: "keep the backups on, or cover the same resources with another plan first."

- id: dlm-retention
  types: [aws-native:dlm:LifecyclePolicy]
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
  types: [aws-native:dlm:LifecyclePolicy]
  operations: [update, delete]
  fields: [state, policyDetails]
  when: "old.?state.orValue('ENABLED') == 'ENABLED' && (new.?state.orValue('') == 'DISABLED' || size(new) == 0)"
  does: "stop its scheduled backups"
  loses: "No new snapshots are taken. Existing ones remain."
  fix: "keep the backups on, or cover the same resources with another plan first."

- id: efs-backups
  types: [aws-native:efs:FileSystem]
  fields: [backupPolicy.status]
  when: "old.?backupPolicy.?status.orValue('') == 'ENABLED' && new.?backupPolicy.?status.orValue('ENABLED') != 'ENABLED'"
  does: "stop its scheduled backups"
  loses: "No new backups are taken, and the existing ones expire on their schedule."
  fix: "keep the backups on, or cover the same resources with another plan first."

# Access

- id: kms-key-disabled
  types: [aws-native:kms:Key, aws-native:kms:ReplicaKey]
  fields: [enabled]
  when: "old.?enabled.orValue(true) && !new.?enabled.orValue(true)"
  does: "disable the key"
  loses: "Nothing that it encrypted can be decrypted until it is enabled again."
  fix: "keep the key enabled until nothing uses it."
  advisory: true

# Advisory, because this is the last step of a routine migration to access entries.
- id: eks-authentication-mode
  types: [aws-native:eks:Cluster]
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
  types: [aws-native:eks:AccessEntry]
  operations: [delete]
  target: clusterName
  targetTypes: [aws-native:eks:Cluster]
  fields: [type]
  when: "old.?type.orValue('STANDARD') != 'STANDARD'"
  does: "remove the access entry of a node role"
  loses: "Nodes that still use the role lose access to the cluster."
  fix: "keep the entry until no node uses the role."
  advisory: true

# Deletion safeguards

- id: deletion-protection
  types:
    - aws-native:rds:DbInstance
    - aws-native:rds:DbCluster
    - aws-native:rds:GlobalCluster
    - aws-native:neptune:DbCluster
    - aws-native:neptunegraph:Graph
    - aws-native:eks:Cluster
  fields: [deletionProtection]
  when: "old.?deletionProtection.orValue(false) && !new.?deletionProtection.orValue(false)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: deletion-protection-enabled
  types: [aws-native:dynamodb:Table, aws-native:dsql:Cluster, aws-native:logs:LogGroup]
  fields: [deletionProtectionEnabled]
  when: "old.?deletionProtectionEnabled.orValue(false) && !new.?deletionProtectionEnabled.orValue(false)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: instance-termination-protection
  types: [aws-native:ec2:Instance]
  fields: [disableApiTermination]
  when: "old.?disableApiTermination.orValue(false) && !new.?disableApiTermination.orValue(false)"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: user-pool-deletion-protection
  types: [aws-native:cognito:UserPool]
  fields: [deletionProtection]
  when: "old.?deletionProtection.orValue('') == 'ACTIVE' && new.?deletionProtection.orValue('') != 'ACTIVE'"
  does: "turn off its deletion protection"
  loses: "A later update or API call can then delete it."
  fix: "keep the protection on until the resource is to be deleted."
  advisory: true

- id: empty-on-delete
  types: [aws-native:ecr:Repository]
  fields: [emptyOnDelete]
  when: "!old.?emptyOnDelete.orValue(false) && new.?emptyOnDelete.orValue(false)"
  does: "allow it to be deleted with its contents"
  loses: "A later deletion no longer fails when it is not empty."
  fix: "leave the setting off until the resource is to be deleted."
  advisory: true
