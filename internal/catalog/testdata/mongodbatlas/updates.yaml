backup-off:
  fires:
    - {old: {backupEnabled: true}, new: {backupEnabled: false}}
    - {old: {}, new: {backupEnabled: false}, outputs: {backupEnabled: true}}
  silent: [{old: {backupEnabled: true}, new: {}}, {old: {}, new: {backupEnabled: false}}, {old: {}, new: {backupEnabled: true}}]
cloud-backup-off:
  fires: [{old: {cloudBackup: true}, new: {cloudBackup: false}}]
  silent: [{old: {cloudBackup: false}, new: {cloudBackup: true}}, {old: {cloudBackup: true}, new: {}}]
point-in-time-recovery-off:
  fires: [{old: {pitEnabled: true}, new: {pitEnabled: false}}]
  silent: [{old: {pitEnabled: false}, new: {pitEnabled: true}}, {old: {}, new: {pitEnabled: false}}]
restore-window:
  fires:
    - {old: {restoreWindowDays: 7}, new: {restoreWindowDays: 1}}
    - {old: {}, new: {restoreWindowDays: 1}, outputs: {restoreWindowDays: 7}}
  silent: [{old: {restoreWindowDays: 1}, new: {restoreWindowDays: 7}}, {old: {restoreWindowDays: 7}, new: {}}]
snapshot-retention:
  fires:
    - old: {policyItemDaily: &week {retentionUnit: days, retentionValue: 7}}
      new: {policyItemDaily: &day {retentionUnit: days, retentionValue: 1}}
    - {old: {policyItemHourly: *day, policyItemDaily: *week}, new: {policyItemDaily: *week}}
    - {old: {policyItemDaily: *week}, new: {policyItemDaily: *day, updateSnapshots: true}}
    - old: {policyItemMonthlies: [&year {retentionUnit: months, retentionValue: 12}]}
      new: {policyItemMonthlies: [{retentionUnit: weeks, retentionValue: 12}]}
  silent:
    - {old: {policyItemDaily: *day}, new: {policyItemDaily: *week}}
    - {old: {policyItemDaily: *week}, new: {policyItemDaily: {retentionUnit: weeks, retentionValue: 1}}}
    - {old: {policyItemYearlies: [{retentionUnit: years, retentionValue: 1}]}, new: {policyItemYearlies: [*year]}}
    - {old: {policyItemWeeklies: [*week, *year]}, new: {policyItemWeeklies: [*year, *week]}}
    - {old: {policyItemDaily: *week}, new: {policyItemHourly: *week}}
snapshot-copies-removed:
  fires: [{old: {copySettings: [{regionName: US_EAST_1}]}, new: {}}]
  silent: [{old: {}, new: {copySettings: [{regionName: US_EAST_1}]}}]
schedule-deleted:
  fires: [{operation: delete, old: {clusterName: main}}]
  silent: [{operation: delete, old: {clusterName: main, skipDestroy: true}}]
archive-expiry:
  fires:
    - {old: {}, new: {dataExpirationRule: {expireAfterDays: 90}}}
    - {old: {dataExpirationRule: {expireAfterDays: 90}}, new: {dataExpirationRule: {expireAfterDays: 7}}}
  silent:
    - {old: {dataExpirationRule: {expireAfterDays: 90}}, new: {}}
    - {old: {dataExpirationRule: {expireAfterDays: 7}}, new: {dataExpirationRule: {expireAfterDays: 90}}}
termination-protection-off:
  fires: [{old: {terminationProtectionEnabled: true}, new: {terminationProtectionEnabled: false}}]
  silent: [{old: {}, new: {terminationProtectionEnabled: true}}]
retain-backups-off:
  fires: [{old: {retainBackupsEnabled: true}, new: {}}]
  silent: [{old: {}, new: {retainBackupsEnabled: true}}]
