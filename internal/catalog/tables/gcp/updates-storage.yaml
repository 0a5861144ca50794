updates:

# Buckets

# Fires if a Delete rule matches an object that no previous Delete rule matched.
- id: bucket-expiry
  types: [gcp:storage/bucket:Bucket]
  fields: [lifecycleRules]
  when: >-
    cel.bind(sides, [old, new].map(side,
        side.?lifecycleRules.orValue([]).filter(rule, rule.action.type == 'Delete').map(rule, rule.?condition.orValue({}))),
      sides[1].exists(after,
        cel.bind(filters, ['matchesPrefixes', 'matchesSuffixes', 'matchesStorageClasses'].map(key,
            size(after[?key].orValue([])) > 0 ? after[key] : ['']),
          filters[0].exists(prefix, filters[1].exists(suffix, filters[2].exists(class, !sides[0].exists(before,
            math.greatest(after.?age.orValue(0), after.?daysSinceNoncurrentTime.orValue(0)) >= before.?age.orValue(0) &&
            ['daysSinceCustomTime', 'daysSinceNoncurrentTime', 'numNewerVersions', 'sizeAboveBytes'].all(key,
              after[?key].orValue(0) >= before[?key].orValue(0)) &&
            ['createdBefore', 'customTimeBefore', 'noncurrentTimeBefore', 'sizeBelowBytes'].all(key,
              before[?key].orValue('') in ['', 0] || !(after[?key].orValue('') in ['', 0]) && after[key] <= before[key]) &&
            (before.?withState.orValue('') in ['', 'ANY', after.?withState.orValue('')] || before.withState == 'ARCHIVED' &&
              after.?numNewerVersions.orValue(0) + after.?daysSinceNoncurrentTime.orValue(0) > 0) &&
            (size(before.?matchesPrefixes.orValue([])) == 0 || before.matchesPrefixes.exists(text, prefix.startsWith(text))) &&
            (size(before.?matchesSuffixes.orValue([])) == 0 || before.matchesSuffixes.exists(text, suffix.endsWith(text))) &&
            (size(before.?matchesStorageClasses.orValue([])) == 0 || class in before.matchesStorageClasses))))))))
  does: "delete objects sooner, or delete objects that no lifecycle rule deleted before"
  loses: "Existing objects that match the new rule are deleted."
  fix: "keep the conditions of the Delete rules, or copy the objects that are still needed first."

- id: bucket-versioning
  types: [gcp:storage/bucket:Bucket]
  fields: [versioning.enabled]
  when: >-
    old.?versioning.?enabled.or(outputs.?versioning.?enabled).orValue(false) &&
    !new.?versioning.?enabled.orValue(true)
  does: "turn off object versioning"
  loses: "Objects that are overwritten or deleted from now on keep no earlier version."
  fix: "keep versioning.enabled set to true."

- id: bucket-soft-delete
  types: [gcp:storage/bucket:Bucket]
  fields: [softDeletePolicy.retentionDurationSeconds]
  when: >-
    has(new.softDeletePolicy) && new.softDeletePolicy.?retentionDurationSeconds.orValue(604800) <
    old.?softDeletePolicy.or(outputs.?softDeletePolicy).orValue({}).?retentionDurationSeconds.orValue(604800)
  does: "shorten or turn off soft delete"
  loses: "Objects that are deleted from now on can be restored for less time, or not at all."
  fix: "keep softDeletePolicy.retentionDurationSeconds at its current value."
  advisoryIf: "new.softDeletePolicy.?retentionDurationSeconds.orValue(604800) > 0"

# The period is a number before version 9, and a string since.
- id: bucket-retention-policy
  types: [gcp:storage/bucket:Bucket]
  fields: [retentionPolicy.retentionPeriod]
  when: "int(new.?retentionPolicy.?retentionPeriod.orValue(0)) < int(old.?retentionPolicy.?retentionPeriod.orValue(0))"
  does: "shorten or remove its retention policy"
  loses: "Objects older than the new period can be deleted or overwritten, also by lifecycle rules."
  fix: "keep retentionPolicy.retentionPeriod at its current value."
  advisory: true

# Disks and backups

- id: snapshot-retention
  types: [gcp:compute/resourcePolicy:ResourcePolicy]
  fields: [snapshotSchedulePolicy.retentionPolicy.maxRetentionDays]
  when: >-
    cel.bind(before, old.?snapshotSchedulePolicy.?retentionPolicy.?maxRetentionDays.orValue(0),
      cel.bind(after, new.?snapshotSchedulePolicy.?retentionPolicy.?maxRetentionDays.orValue(0), after > 0 && (before <= 0 ||
      after < before)))
  does: "shorten the retention of scheduled snapshots"
  loses: "Snapshots are deleted sooner."
  fix: "keep snapshotSchedulePolicy.retentionPolicy.maxRetentionDays at its current value, or export what is still needed first."
  advisory: true

- id: snapshot-schedule-detached
  types:
    - gcp:compute/diskResourcePolicyAttachment:DiskResourcePolicyAttachment
    - gcp:compute/regionDiskResourcePolicyAttachment:RegionDiskResourcePolicyAttachment
  operations: [delete]
  target: disk
  targetTypes: [gcp:compute/disk:Disk, gcp:compute/regionDisk:RegionDisk]
  fields: [name]
  does: "detach a resource policy from its disk"
  loses: "If the policy is a snapshot schedule, no more snapshots are taken."
  fix: "attach another snapshot schedule first."
  advisory: true

- id: gke-backup-retention
  types: [gcp:gkebackup/backupPlan:BackupPlan]
  fields: [retentionPolicy.backupRetainDays]
  when: >-
    cel.bind(before, old.?retentionPolicy.?backupRetainDays.orValue(0),
      cel.bind(after, new.?retentionPolicy.?backupRetainDays.orValue(0), after > 0 && (before <= 0 || after < before)))
  does: "shorten the retention of its backups"
  loses: "New backups are deleted sooner."
  fix: "keep retentionPolicy.backupRetainDays at its current value, or export what is still needed first."
  advisory: true

- id: gke-backup-paused
  types: [gcp:gkebackup/backupPlan:BackupPlan]
  fields: [backupSchedule.paused]
  when: >-
    !old.?backupSchedule.?paused.orValue(false) &&
    new.?backupSchedule.?paused.orValue(false)
  does: "pause its scheduled backups"
  loses: "No new backups are taken, while the existing ones expire."
  fix: "keep backupSchedule.paused set to false."

- id: gke-backup-deactivated
  types: [gcp:gkebackup/backupPlan:BackupPlan]
  fields: [deactivated]
  when: >-
    !old.?deactivated.orValue(false) &&
    new.?deactivated.orValue(false)
  does: "deactivate the plan permanently"
  loses: "No new backups are taken, while the existing ones expire."
  fix: "keep deactivated set to false."

- id: gke-backup-volumes
  types: [gcp:gkebackup/backupPlan:BackupPlan]
  fields: [backupConfig.includeVolumeData]
  when: >-
    old.?backupConfig.?includeVolumeData.or(outputs.?backupConfig.?includeVolumeData).orValue(false) &&
    !new.?backupConfig.?includeVolumeData.orValue(true)
  does: "exclude volume data from its backups"
  loses: "Volumes can no longer be restored from new backups."
  fix: "keep backupConfig.includeVolumeData set to true."

- id: backup-plan-retention
  types: [gcp:backupdisasterrecovery/backupPlan:BackupPlan]
  fields: [backupRules]
  when: >-
    has(old.backupRules) && size(old.backupRules) > 0 &&
      math.greatest(new.?backupRules.orValue([]).map(rule, rule.backupRetentionDays) + [0]) <
      math.greatest(old.backupRules.map(rule, rule.backupRetentionDays))
  does: "shorten the longest retention of its backups"
  loses: "New backups are deleted sooner."
  fix: "keep a rule with the current backupRetentionDays."
  advisory: true

- id: backup-plan-detached
  types: [gcp:backupdisasterrecovery/backupPlanAssociation:BackupPlanAssociation]
  operations: [delete]
  target: resource
  fields: [backupPlan]
  does: "detach the backup plan from its resource"
  loses: "No new backups are taken, while the existing ones expire."
  fix: "keep the association while the resource exists."

# Artifact Registry

- id: artifact-cleanup
  types: [gcp:artifactregistry/repository:Repository]
  fields: [cleanupPolicies, cleanupPolicyDryRun]
  when: >-
    !new.?cleanupPolicyDryRun.orValue(false) && new.?mode.orValue('') != 'REMOTE_REPOSITORY' &&
    cel.bind(sides, [old, new].map(side, side.?cleanupPolicies.orValue([])
        .filter(policy, policy.?action.orValue('') == 'DELETE' && !side.?cleanupPolicyDryRun.orValue(false))
        .map(policy, policy.?condition.orValue({}))),
      sides[1].exists(after, !sides[0].exists(before,
        before.?tagState.orValue('ANY') in ['ANY', after.?tagState.orValue('ANY')] &&
        cel.bind(seconds, [before.?olderThan, after.?olderThan, before.?newerThan, after.?newerThan]
            .map(value, value.orValue('') == '' ? '0s' : value.value())
            .map(text, text.endsWith('d') ? double(text.replace('d', '')) * 86400.0 : double(duration(text).getSeconds())),
          seconds[1] >= seconds[0] && (seconds[2] == 0.0 || seconds[3] > 0.0 && seconds[3] <= seconds[2])) &&
        ['tagPrefixes', 'packageNamePrefixes', 'versionNamePrefixes'].all(key, size(before[?key].orValue([])) == 0 ||
          size(after[?key].orValue([])) > 0 && after[key].all(prefix, before[key].exists(text, prefix.startsWith(text)))))))
  does: "delete artifacts sooner, or delete artifacts that no cleanup policy deleted before"
  loses: "Existing versions that match the new policy are deleted."
  fix: "keep the conditions of the DELETE policies, or review the result with cleanupPolicyDryRun first."

- id: artifact-keep-count
  types: [gcp:artifactregistry/repository:Repository]
  fields: [cleanupPolicies]
  when: >-
    !new.?cleanupPolicyDryRun.orValue(false) && new.?mode.orValue('') != 'REMOTE_REPOSITORY' &&
    new.?cleanupPolicies.orValue([]).exists(policy, policy.?action.orValue('') == 'DELETE') &&
    cel.bind(counts, [old, new].map(side,
        math.greatest(side.?cleanupPolicies.orValue([]).map(policy, policy.?mostRecentVersions.?keepCount.orValue(0)) + [0])),
      counts[1] < counts[0])
  does: "exempt fewer recent versions from cleanup"
  loses: "Versions beyond the new keepCount are deleted if a DELETE policy matches them."
  fix: "keep mostRecentVersions.keepCount at its current value."

- id: artifact-keep-policy
  types: [gcp:artifactregistry/repository:Repository]
  fields: [cleanupPolicies]
  when: >-
    !new.?cleanupPolicyDryRun.orValue(false) && new.?mode.orValue('') != 'REMOTE_REPOSITORY' &&
    new.?cleanupPolicies.orValue([]).exists(policy, policy.?action.orValue('') == 'DELETE') &&
    old.?cleanupPolicies.orValue([]).exists(before, before.?action.orValue('') == 'KEEP' && has(before.condition) &&
      !new.cleanupPolicies.exists(after, after.?action.orValue('') == 'KEEP' && after.?condition == before.?condition))
  does: "remove or change a KEEP policy"
  loses: "Versions that only this policy kept are deleted if a DELETE policy matches them."
  fix: "review the result with cleanupPolicyDryRun first."
  advisory: true

# Messages, logs and secrets

- id: subscription-retention
  types: [gcp:pubsub/subscription:Subscription]
  fields: [messageRetentionDuration]
  when: >-
    cel.bind(periods, [new.?messageRetentionDuration, old.?messageRetentionDuration]
        .map(value, value.orValue('') == '' ? '604800s' : value.value())
        .map(text, duration(text)),
      periods[0] < periods[1])
  does: "shorten the retention of its messages"
  loses: "Messages older than the new period are deleted."
  fix: "keep messageRetentionDuration at its current value, or export what is still needed first."

- id: subscription-acknowledged-messages
  types: [gcp:pubsub/subscription:Subscription]
  fields: [retainAckedMessages]
  when: >-
    old.?retainAckedMessages.orValue(false) &&
    !new.?retainAckedMessages.orValue(false)
  does: "stop retaining acknowledged messages"
  loses: "They can no longer be replayed, unless the topic retains them."
  fix: "keep retainAckedMessages set to true."

- id: subscription-expiry
  types: [gcp:pubsub/subscription:Subscription]
  fields: [expirationPolicy.ttl]
  when: >-
    cel.bind(before, old.?expirationPolicy.?ttl.orValue('2678400s'), cel.bind(after, new.?expirationPolicy.?ttl.orValue(''), after
    != '' && (before == '' || duration(after) < duration(before))))
  does: "make the subscription expire sooner when it is inactive"
  loses: "An expired subscription is deleted with its messages."
  fix: "keep expirationPolicy.ttl at its current value."
  advisory: true

- id: topic-retention
  types: [gcp:pubsub/topic:Topic]
  fields: [messageRetentionDuration]
  when: >-
    cel.bind(periods, [new.?messageRetentionDuration, old.?messageRetentionDuration]
        .map(value, value.orValue('') == '' ? '0s' : value.value())
        .map(text, duration(text)),
      periods[0] < periods[1])
  does: "shorten the retention of its messages"
  loses: "Messages older than the new period can no longer be replayed."
  fix: "keep messageRetentionDuration at its current value, or export what is still needed first."

- id: kafka-topic-retention
  types: [gcp:managedkafka/topic:Topic]
  fields: [configs]
  when: >-
    {'retention.ms': '604800000', 'retention.bytes': '-1'}.exists(key, unset,
      cel.bind(before, int(old.?configs[?key].orValue(unset)), cel.bind(after, int(new.?configs[?key].orValue(unset)),
        after >= 0 && (before < 0 || after < before))))
  does: "shorten the retention of its records"
  loses: "Records beyond the new limit are deleted."
  fix: "keep retention.ms and retention.bytes at their current values."

- id: log-bucket-retention
  types:
    - gcp:logging/projectBucketConfig:ProjectBucketConfig
    - gcp:logging/folderBucketConfig:FolderBucketConfig
    - gcp:logging/organizationBucketConfig:OrganizationBucketConfig
    - gcp:logging/billingAccountBucketConfig:BillingAccountBucketConfig
  fields: [retentionDays]
  when: >-
    new.?retentionDays.orValue(30) > 0 &&
    new.?retentionDays.orValue(30) < old.?retentionDays.orValue(30)
  does: "shorten the retention of its logs"
  loses: "Logs older than the new period are deleted."
  fix: "keep retentionDays at its current value, or export what is still needed first."

- id: secret-expiry
  types: [gcp:secretmanager/secret:Secret, gcp:secretmanager/regionalSecret:RegionalSecret]
  fields: [ttl, expireTime]
  when: >-
    has(new.ttl) && (has(old.ttl) ? duration(new.ttl) < duration(old.ttl) : !has(old.expireTime)) ||
    has(new.expireTime) && (has(old.expireTime) ? timestamp(new.expireTime) < timestamp(old.expireTime) : !has(old.ttl))
  does: "make the secret expire, or expire sooner"
  loses: "An expired secret is deleted with all its versions."
  fix: "remove ttl and expireTime, or keep their current values."

- id: secret-destroy-delay
  types: [gcp:secretmanager/secret:Secret, gcp:secretmanager/regionalSecret:RegionalSecret]
  fields: [versionDestroyTtl]
  when: >-
    cel.bind(periods, [new.?versionDestroyTtl, old.?versionDestroyTtl]
        .map(value, value.orValue('') == '' ? '0s' : value.value())
        .map(text, duration(text)),
      periods[0] < periods[1])
  does: "shorten the delay before a version is destroyed"
  loses: "A destroyed version can be restored for less time, or not at all."
  fix: "keep versionDestroyTtl at its current value, or export what is still needed first."
  advisory: true
