# An unset backupEnabled, cloudBackup, pitEnabled or restoreWindowDays keeps its live value.
updates:

- id: backup-off
  types: [mongodbatlas:index/advancedCluster:AdvancedCluster]
  fields: [backupEnabled]
  when: "old.?backupEnabled.or(outputs.?backupEnabled).orValue(false) && !new.?backupEnabled.orValue(true)"
  does: &backupOff "turn off the cluster's backups"
  loses: &snapshots "Atlas takes no more snapshots, and can delete the existing ones."
  fix: "keep backupEnabled true, or export the snapshots that are needed first."

- id: cloud-backup-off
  types: [mongodbatlas:index/cluster:Cluster]
  fields: [cloudBackup]
  when: "old.?cloudBackup.or(outputs.?cloudBackup).orValue(false) && !new.?cloudBackup.orValue(true)"
  does: *backupOff
  loses: *snapshots
  fix: "keep cloudBackup true, or export the snapshots that are needed first."

- id: point-in-time-recovery-off
  types: [mongodbatlas:index/advancedCluster:AdvancedCluster, mongodbatlas:index/cluster:Cluster]
  fields: [pitEnabled]
  when: "old.?pitEnabled.or(outputs.?pitEnabled).orValue(false) && !new.?pitEnabled.orValue(true)"
  does: "turn off continuous backup"
  loses: "The cluster can then be restored only to a snapshot, not to a point in time."
  fix: "keep pitEnabled true."

- id: restore-window
  types: [mongodbatlas:index/cloudBackupSchedule:CloudBackupSchedule]
  fields: [restoreWindowDays]
  when: "has(new.restoreWindowDays) && new.restoreWindowDays < old.?restoreWindowDays.or(outputs.?restoreWindowDays).orValue(0)"
  does: "shorten the point-in-time restore window"
  loses: "The cluster can no longer be restored to a time before the new window."
  fix: "keep the previous restoreWindowDays."

# Each old item needs a new one that is at least as frequent and is retained as long. A year is 12 months of 30 days.
- id: snapshot-retention
  types: [mongodbatlas:index/cloudBackupSchedule:CloudBackupSchedule]
  fields: [policyItemHourly, policyItemDaily, policyItemWeeklies, policyItemMonthlies, policyItemYearlies]
  when: >-
    cel.bind(retentions, [old, new].map(s,
      [[?s.?policyItemHourly], [?s.?policyItemDaily], s.?policyItemWeeklies.orValue([]), s.?policyItemMonthlies.orValue([]),
        s.?policyItemYearlies.orValue([])].map(items, math.greatest([0] + items.map(i,
          i.retentionValue * {'days': 1, 'weeks': 7, 'months': 30, 'years': 360}[?i.retentionUnit].orValue(1))))),
      retentions[0].exists(frequency, days, days > math.greatest(retentions[1].slice(0, frequency + 1))))
  does: "remove a snapshot policy, or shorten its retention"
  loses: "Fewer snapshots are kept. With updateSnapshots, the existing ones expire sooner too."
  fix: "keep the previous policy items, or export the snapshots that are needed first."
  advisoryIf: >-
    !new.?updateSnapshots.orValue(false) && (has(new.policyItemHourly) || has(new.policyItemDaily) ||
      size(new.?policyItemWeeklies.orValue([]) + new.?policyItemMonthlies.orValue([]) + new.?policyItemYearlies.orValue([])) > 0)

- id: snapshot-copies-removed
  types: [mongodbatlas:index/cloudBackupSchedule:CloudBackupSchedule]
  fields: [copySettings]
  when: >-
    !sets.contains(new.?copySettings.orValue([]).map(c, c.?regionName.orValue('')),
      old.?copySettings.orValue([]).map(c, c.?regionName.orValue('')))
  does: "stop copying snapshots to a region"
  loses: "That region has no new snapshots to restore from."
  fix: "keep the region in copySettings."
  advisory: true

- id: schedule-deleted
  types: [mongodbatlas:index/cloudBackupSchedule:CloudBackupSchedule]
  operations: [delete]
  target: clusterName
  targetTypes: [mongodbatlas:index/cluster:Cluster, mongodbatlas:index/advancedCluster:AdvancedCluster]
  fields: [clusterName]
  when: "!old.?skipDestroy.orValue(false)"
  does: "delete all the cluster's snapshot policies"
  loses: "Atlas takes no more scheduled snapshots."
  fix: "keep the schedule, or set skipDestroy in an earlier update."

- id: archive-expiry
  types: [mongodbatlas:index/onlineArchive:OnlineArchive]
  fields: [dataExpirationRule.expireAfterDays]
  when: >-
    new.?dataExpirationRule.?expireAfterDays.hasValue() && (!old.?dataExpirationRule.?expireAfterDays.hasValue() ||
    new.dataExpirationRule.expireAfterDays < old.dataExpirationRule.expireAfterDays)
  does: "expire archived documents sooner"
  loses: "Atlas permanently deletes the archived documents that are older."
  fix: "keep the previous rule, or restore the documents that are needed first."

- id: termination-protection-off
  types:
    - mongodbatlas:index/advancedCluster:AdvancedCluster
    - mongodbatlas:index/cluster:Cluster
    - mongodbatlas:index/flexCluster:FlexCluster
    - mongodbatlas:index/serverlessInstance:ServerlessInstance
  fields: [terminationProtectionEnabled]
  when: "old.?terminationProtectionEnabled.orValue(false) && !new.?terminationProtectionEnabled.orValue(true)"
  does: "turn off termination protection"
  loses: "The cluster can then be deleted."
  fix: "keep terminationProtectionEnabled true unless the cluster is to be deleted."
  advisory: true

- id: retain-backups-off
  types: [mongodbatlas:index/advancedCluster:AdvancedCluster, mongodbatlas:index/cluster:Cluster]
  fields: [retainBackupsEnabled]
  when: "old.?retainBackupsEnabled.orValue(false) && !new.?retainBackupsEnabled.orValue(false)"
  does: "turn off retainBackupsEnabled"
  loses: "Deleting the cluster then deletes its snapshots."
  fix: "keep retainBackupsEnabled true."
  advisory: true
