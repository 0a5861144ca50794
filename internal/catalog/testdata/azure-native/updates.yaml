blob-expiry:
  fires:
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 30}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 7}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob], prefixMatch: [logs/tmp]},
        actions: {baseBlob: {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob], blobIndexMatch: [{name:
        temporary, value: 'true'}]}, actions: {baseBlob: {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: false, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob, appendBlob]}, actions:
        {baseBlob: {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
  silent:
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 7}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 30}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob], prefixMatch: [logs/tmp],
        blobIndexMatch: [{name: temporary, value: 'true'}]}, actions: {baseBlob: {delete: {daysAfterModificationGreaterThan:
        1}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob], prefixMatch: [a]},
        actions: {baseBlob: {delete: {daysAfterModificationGreaterThan: 1}}}}}, {name: rule1, enabled: true, definition: {filters:
        {blobTypes: [blockBlob], prefixMatch: [b]}, actions: {baseBlob: {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob], prefixMatch: [b, a]},
        actions: {baseBlob: {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 30}}}}}]}}
      new: {policy: {rules: [{name: rule0, enabled: false, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
    - old: {policy: {rules: [{name: rule0, enabled: true, definition: {filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {delete: {daysAfterModificationGreaterThan: 1}}}}}]}}
      new: {}
blob-versioning:
  fires:
    - {old: {isVersioningEnabled: true}, new: {isVersioningEnabled: false}}
  silent:
    - {old: {isVersioningEnabled: false}, new: {isVersioningEnabled: true}}
    - {old: {isVersioningEnabled: true}, new: {}}
    - {old: {}, new: {isVersioningEnabled: false}}
blob-soft-delete:
  fires:
    - {old: {deleteRetentionPolicy: {enabled: true, days: 30}}, new: {deleteRetentionPolicy: {enabled: true, days: 7}}}
    - {old: {deleteRetentionPolicy: {enabled: true, days: 7}}, new: {deleteRetentionPolicy: {enabled: false}}}
  silent:
    - {old: {deleteRetentionPolicy: {enabled: true, days: 7}}, new: {deleteRetentionPolicy: {enabled: true, days: 30}}}
    - {old: {deleteRetentionPolicy: {enabled: false}}, new: {deleteRetentionPolicy: {enabled: true, days: 7}}}
    - {old: {deleteRetentionPolicy: {enabled: true, days: 7}}, new: {}}
container-soft-delete:
  fires:
    - old: {containerDeleteRetentionPolicy: {enabled: true, days: 30}}
      new: {containerDeleteRetentionPolicy: {enabled: true, days: 7}}
    - {old: {containerDeleteRetentionPolicy: {enabled: true, days: 7}}, new: {containerDeleteRetentionPolicy: {enabled: false}}}
  silent:
    - old: {containerDeleteRetentionPolicy: {enabled: true, days: 7}}
      new: {containerDeleteRetentionPolicy: {enabled: true, days: 30}}
    - {old: {containerDeleteRetentionPolicy: {enabled: false}}, new: {containerDeleteRetentionPolicy: {enabled: true, days: 7}}}
    - {old: {containerDeleteRetentionPolicy: {enabled: true, days: 7}}, new: {}}
blob-restore:
  fires:
    - {old: {restorePolicy: {enabled: true, days: 30}}, new: {restorePolicy: {enabled: true, days: 7}}}
    - {old: {restorePolicy: {enabled: true, days: 7}}, new: {restorePolicy: {enabled: false}}}
  silent:
    - {old: {restorePolicy: {enabled: true, days: 7}}, new: {restorePolicy: {enabled: true, days: 30}}}
    - {old: {restorePolicy: {enabled: false}}, new: {restorePolicy: {enabled: true, days: 7}}}
    - {old: {restorePolicy: {enabled: true, days: 7}}, new: {}}
share-soft-delete:
  fires:
    - {old: {shareDeleteRetentionPolicy: {enabled: true, days: 30}}, new: {shareDeleteRetentionPolicy: {enabled: true, days: 7}}}
    - {old: {shareDeleteRetentionPolicy: {enabled: true, days: 7}}, new: {shareDeleteRetentionPolicy: {enabled: false}}}
  silent:
    - {old: {shareDeleteRetentionPolicy: {enabled: true, days: 7}}, new: {shareDeleteRetentionPolicy: {enabled: true, days: 30}}}
    - {old: {shareDeleteRetentionPolicy: {enabled: false}}, new: {shareDeleteRetentionPolicy: {enabled: true, days: 7}}}
    - {old: {shareDeleteRetentionPolicy: {enabled: true, days: 7}}, new: {}}
sql-short-term-retention:
  fires:
    - {old: {retentionDays: 35}, new: {retentionDays: 1}}
  silent:
    - {old: {retentionDays: 1}, new: {retentionDays: 35}}
    - {old: {retentionDays: 35}, new: {}}
    - {outputs: {retentionDays: 1}, old: {}, new: {retentionDays: 1}}
    - {old: {}, new: {retentionDays: 7}}
sql-long-term-retention:
  fires:
    - {old: {weeklyRetention: P12W}, new: {weeklyRetention: P1W}}
    - {old: {yearlyRetention: P5Y}, new: {yearlyRetention: PT0S}}
  silent:
    - {old: {weeklyRetention: P1W}, new: {weeklyRetention: P12W}}
    - {old: {monthlyRetention: P1Y}, new: {monthlyRetention: P12M}}
    - {old: {}, new: {weeklyRetention: PT0S}}
server-backup-retention:
  fires:
    - {old: {backup: {backupRetentionDays: 35}}, new: {backup: {backupRetentionDays: 14}}}
  silent:
    - {old: {backup: {backupRetentionDays: 14}}, new: {backup: {backupRetentionDays: 35}}}
    - {old: {backup: {backupRetentionDays: 35}}, new: {}}
    - {outputs: {backup: {backupRetentionDays: 14}}, old: {}, new: {backup: {backupRetentionDays: 14}}}
    - {old: {}, new: {backup: {backupRetentionDays: 7}}}
cosmos-ttl:
  fires:
    - {old: {resource: {defaultTtl: 86400}}, new: {resource: {defaultTtl: 60}}}
    - {old: {}, new: {resource: {defaultTtl: 60}}}
    - {old: {resource: {defaultTtl: -1}}, new: {resource: {defaultTtl: 60}}}
  silent:
    - {old: {resource: {defaultTtl: 60}}, new: {resource: {defaultTtl: 86400}}}
    - {old: {resource: {defaultTtl: 60}}, new: {}}
    - {old: {}, new: {resource: {defaultTtl: -1}}}
    - {old: {resource: {defaultTtl: 60}}, new: {resource: {defaultTtl: -1}}}
cosmos-analytical-ttl:
  fires:
    - {old: {resource: {analyticalStorageTtl: -1}}, new: {resource: {analyticalStorageTtl: 60}}}
  silent:
    - {old: {}, new: {resource: {analyticalStorageTtl: 60}}}
    - {old: {resource: {analyticalStorageTtl: 60}}, new: {resource: {analyticalStorageTtl: -1}}}
cosmos-backup-retention:
  fires:
    - old: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 720}}}
      new: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 24}}}
  silent:
    - old: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 24}}}
      new: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 720}}}
    - {old: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 720}}}, new: {}}
    - outputs: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 24}}}
      old: {}
      new: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 24}}}
    - {old: {}, new: {backupPolicy: {periodicModeProperties: {backupRetentionIntervalInHours: 8}}}}
cosmos-continuous-backup:
  fires:
    - old: {backupPolicy: {continuousModeProperties: {tier: Continuous30Days}}}
      new: {backupPolicy: {continuousModeProperties: {tier: Continuous7Days}}}
  silent:
    - old: {backupPolicy: {continuousModeProperties: {tier: Continuous7Days}}}
      new: {backupPolicy: {continuousModeProperties: {tier: Continuous30Days}}}
    - {old: {backupPolicy: {continuousModeProperties: {tier: Continuous30Days}}}, new: {}}
    - {old: {}, new: {backupPolicy: {continuousModeProperties: {tier: Continuous7Days}}}}
redis-persistence:
  fires:
    - {old: {redisConfiguration: {rdbBackupEnabled: 'true'}}, new: {redisConfiguration: {rdbBackupEnabled: 'false'}}}
  silent:
    - old: {redisConfiguration: {rdbBackupEnabled: 'true'}}
      new: {redisConfiguration: {rdbBackupEnabled: 'false', aofBackupEnabled: 'true'}}
    - {old: {redisConfiguration: {rdbBackupEnabled: 'false'}}, new: {redisConfiguration: {rdbBackupEnabled: 'true'}}}
    - {old: {redisConfiguration: {rdbBackupEnabled: 'true'}}, new: {}}
workspace-retention:
  fires:
    - {old: {retentionInDays: 365}, new: {retentionInDays: 60}}
  silent:
    - {old: {retentionInDays: 60}, new: {retentionInDays: 365}}
    - {old: {retentionInDays: 365}, new: {}}
    - {outputs: {retentionInDays: 60}, old: {}, new: {retentionInDays: 60}}
    - {old: {}, new: {retentionInDays: 30}}
insights-retention:
  fires:
    - {old: {retentionInDays: 365}, new: {retentionInDays: 30}}
  silent:
    - {old: {retentionInDays: 30}, new: {retentionInDays: 365}}
    - {old: {retentionInDays: 365}, new: {}}
    - {outputs: {retentionInDays: 30}, old: {}, new: {retentionInDays: 30}}
    - {old: {}, new: {retentionInDays: 90}}
log-table-retention:
  fires:
    - {old: {retentionInDays: 90}, new: {retentionInDays: 30}}
    - {old: {totalRetentionInDays: 730}, new: {totalRetentionInDays: 90}}
  silent:
    - {old: {retentionInDays: 90}, new: {retentionInDays: 30, totalRetentionInDays: 90}}
    - {old: {retentionInDays: 90}, new: {}}
kusto-retention:
  fires:
    - {old: {softDeletePeriod: P365D}, new: {softDeletePeriod: P30D}}
    - {old: {}, new: {softDeletePeriod: P30D}}
  silent:
    - {old: {softDeletePeriod: P30D}, new: {softDeletePeriod: P365D}}
    - {old: {softDeletePeriod: P30D}, new: {}}
    - {old: {softDeletePeriod: P365D}, new: {softDeletePeriod: P1Y}}
event-hub-retention:
  fires:
    - {old: {messageRetentionInDays: 7}, new: {messageRetentionInDays: 1}}
    - {old: {messageRetentionInDays: 7}, new: {retentionDescription: {retentionTimeInHours: 24}}}
  silent:
    - {old: {messageRetentionInDays: 1}, new: {messageRetentionInDays: 7}}
    - {old: {messageRetentionInDays: 1}, new: {retentionDescription: {retentionTimeInHours: 24}}}
service-bus-ttl:
  fires:
    - {old: {defaultMessageTimeToLive: P14D}, new: {defaultMessageTimeToLive: PT1H30M}}
    - {old: {}, new: {defaultMessageTimeToLive: PT1H30M}}
  silent:
    - {old: {defaultMessageTimeToLive: PT1H30M}, new: {defaultMessageTimeToLive: P14D}}
    - {old: {defaultMessageTimeToLive: PT1H30M}, new: {}}
    - old: {defaultMessageTimeToLive: P14D, deadLetteringOnMessageExpiration: true}
      new: {defaultMessageTimeToLive: PT1H30M, deadLetteringOnMessageExpiration: true}
    - {old: {}, new: {defaultMessageTimeToLive: P10675199DT2H48M5.4775807S}}
service-bus-idle-deletion:
  fires:
    - {old: {autoDeleteOnIdle: P14D}, new: {autoDeleteOnIdle: PT5M}}
    - {old: {}, new: {autoDeleteOnIdle: PT5M}}
  silent:
    - {old: {autoDeleteOnIdle: PT5M}, new: {autoDeleteOnIdle: P14D}}
    - {old: {autoDeleteOnIdle: PT5M}, new: {}}
backup-policy-retention:
  fires:
    - old: {properties: {backupManagementType: AzureIaasVM, retentionPolicy: {retentionPolicyType: LongTermRetentionPolicy,
        dailySchedule: {retentionDuration: {count: 30, durationType: Days}}}}}
      new: {properties: {backupManagementType: AzureIaasVM, retentionPolicy: {retentionPolicyType: LongTermRetentionPolicy,
        dailySchedule: {retentionDuration: {count: 7, durationType: Days}}}}}
    - old: {properties: {backupManagementType: AzureIaasVM, retentionPolicy: {retentionPolicyType: LongTermRetentionPolicy,
        yearlySchedule: {retentionDuration: {count: 5, durationType: Years}}}}}
      new: {properties: {backupManagementType: AzureIaasVM, retentionPolicy: {retentionPolicyType: LongTermRetentionPolicy,
        dailySchedule: {retentionDuration: {count: 7, durationType: Days}}}}}
  silent:
    - old: {properties: {backupManagementType: AzureIaasVM, retentionPolicy: {retentionPolicyType: LongTermRetentionPolicy,
        dailySchedule: {retentionDuration: {count: 7, durationType: Days}}}}}
      new: {properties: {backupManagementType: AzureIaasVM, retentionPolicy: {retentionPolicyType: LongTermRetentionPolicy,
        dailySchedule: {retentionDuration: {count: 30, durationType: Days}}}}}
