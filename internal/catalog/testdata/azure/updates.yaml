blob-expiry:
  fires:
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 30}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 7}}}]}
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob], prefixMatches: [logs/tmp]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob], matchBlobIndexTags: [{name: temporary, value:
        'true'}]}, actions: {baseBlob: {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
    - old: {rules: [{name: rule0, enabled: false, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob, appendBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
    - operation: create
      old: {}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
  silent:
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 7}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 30}}}]}
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob], prefixMatches: [logs/tmp], matchBlobIndexTags:
        [{name: temporary, value: 'true'}]}, actions: {baseBlob: {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob], prefixMatches: [a]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}, {name: rule1, enabled: true, filters: {blobTypes: [blockBlob],
        prefixMatches: [b]}, actions: {baseBlob: {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
      new: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob], prefixMatches: [b, a]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 30}}}]}
      new: {rules: [{name: rule0, enabled: false, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
    - old: {rules: [{name: rule0, enabled: true, filters: {blobTypes: [blockBlob]}, actions: {baseBlob:
        {deleteAfterDaysSinceModificationGreaterThan: 1}}}]}
      new: {}
blob-versioning:
  fires:
    - {old: {blobProperties: {versioningEnabled: true}}, new: {blobProperties: {versioningEnabled: false}}}
  silent:
    - {old: {blobProperties: {versioningEnabled: false}}, new: {blobProperties: {versioningEnabled: true}}}
    - {old: {blobProperties: {versioningEnabled: true}}, new: {}}
    - {old: {}, new: {blobProperties: {versioningEnabled: false}}}
blob-soft-delete:
  fires:
    - {old: {blobProperties: {deleteRetentionPolicy: {days: 30}}}, new: {blobProperties: {deleteRetentionPolicy: {days: 7}}}}
    - {old: {blobProperties: {deleteRetentionPolicy: {days: 7}}}, new: {blobProperties: {}}}
  silent:
    - {old: {blobProperties: {deleteRetentionPolicy: {days: 7}}}, new: {blobProperties: {deleteRetentionPolicy: {days: 30}}}}
    - {old: {blobProperties: {deleteRetentionPolicy: {days: 7}}}, new: {blobProperties: {deleteRetentionPolicy: {}}}}
    - {old: {blobProperties: {deleteRetentionPolicy: {days: 7}}}, new: {}}
container-soft-delete:
  fires:
    - old: {blobProperties: {containerDeleteRetentionPolicy: {days: 30}}}
      new: {blobProperties: {containerDeleteRetentionPolicy: {days: 7}}}
    - {old: {blobProperties: {containerDeleteRetentionPolicy: {days: 7}}}, new: {blobProperties: {}}}
  silent:
    - old: {blobProperties: {containerDeleteRetentionPolicy: {days: 7}}}
      new: {blobProperties: {containerDeleteRetentionPolicy: {days: 30}}}
    - old: {blobProperties: {containerDeleteRetentionPolicy: {days: 7}}}
      new: {blobProperties: {containerDeleteRetentionPolicy: {}}}
    - {old: {blobProperties: {containerDeleteRetentionPolicy: {days: 7}}}, new: {}}
blob-restore:
  fires:
    - {old: {blobProperties: {restorePolicy: {days: 30}}}, new: {blobProperties: {restorePolicy: {days: 7}}}}
    - {old: {blobProperties: {restorePolicy: {days: 7}}}, new: {blobProperties: {}}}
  silent:
    - {old: {blobProperties: {restorePolicy: {days: 7}}}, new: {blobProperties: {restorePolicy: {days: 30}}}}
    - {old: {blobProperties: {restorePolicy: {days: 7}}}, new: {blobProperties: {restorePolicy: {}}}}
    - {old: {blobProperties: {restorePolicy: {days: 7}}}, new: {}}
share-soft-delete:
  fires:
    - {old: {shareProperties: {retentionPolicy: {days: 30}}}, new: {shareProperties: {retentionPolicy: {days: 7}}}}
    - {old: {shareProperties: {retentionPolicy: {days: 7}}}, new: {shareProperties: {}}}
  silent:
    - {old: {shareProperties: {retentionPolicy: {days: 7}}}, new: {shareProperties: {retentionPolicy: {days: 30}}}}
    - {old: {shareProperties: {retentionPolicy: {days: 7}}}, new: {shareProperties: {retentionPolicy: {}}}}
    - {old: {shareProperties: {retentionPolicy: {days: 7}}}, new: {}}
registry-retention:
  fires:
    - {old: {retentionPolicyInDays: 30}, new: {retentionPolicyInDays: 7}}
    - {old: {}, new: {retentionPolicyInDays: 7}}
  silent:
    - {old: {retentionPolicyInDays: 7}, new: {retentionPolicyInDays: 30}}
    - {old: {retentionPolicyInDays: 7}, new: {}}
sql-short-term-retention:
  fires:
    - {old: {shortTermRetentionPolicy: {retentionDays: 35}}, new: {shortTermRetentionPolicy: {retentionDays: 1}}}
  silent:
    - {old: {shortTermRetentionPolicy: {retentionDays: 1}}, new: {shortTermRetentionPolicy: {retentionDays: 35}}}
    - {old: {shortTermRetentionPolicy: {retentionDays: 35}}, new: {}}
    - {outputs: {shortTermRetentionPolicy: {retentionDays: 1}}, old: {}, new: {shortTermRetentionPolicy: {retentionDays: 1}}}
    - {old: {}, new: {shortTermRetentionPolicy: {retentionDays: 7}}}
managed-sql-short-term-retention:
  fires:
    - {old: {shortTermRetentionDays: 35}, new: {shortTermRetentionDays: 1}}
  silent:
    - {old: {shortTermRetentionDays: 1}, new: {shortTermRetentionDays: 35}}
    - {old: {}, new: {shortTermRetentionDays: 7}}
sql-long-term-retention:
  fires:
    - {old: {longTermRetentionPolicy: {weeklyRetention: P12W}}, new: {longTermRetentionPolicy: {weeklyRetention: P1W}}}
    - {old: {longTermRetentionPolicy: {yearlyRetention: P5Y}}, new: {longTermRetentionPolicy: {yearlyRetention: PT0S}}}
  silent:
    - {old: {longTermRetentionPolicy: {weeklyRetention: P1W}}, new: {longTermRetentionPolicy: {weeklyRetention: P12W}}}
    - {old: {longTermRetentionPolicy: {monthlyRetention: P1Y}}, new: {longTermRetentionPolicy: {monthlyRetention: P12M}}}
    - {old: {}, new: {longTermRetentionPolicy: {weeklyRetention: PT0S}}}
postgresql-backup-retention:
  fires:
    - {old: {backupRetentionDays: 35}, new: {backupRetentionDays: 14}}
  silent:
    - {old: {backupRetentionDays: 14}, new: {backupRetentionDays: 35}}
    - {old: {backupRetentionDays: 35}, new: {}}
    - {outputs: {backupRetentionDays: 14}, old: {}, new: {backupRetentionDays: 14}}
    - {old: {}, new: {backupRetentionDays: 7}}
mysql-backup-retention:
  fires:
    - {old: {backupRetentionDays: 35}, new: {backupRetentionDays: 1}}
    - {old: {backupRetentionDays: 35}, new: {}}
  silent:
    - {old: {backupRetentionDays: 1}, new: {backupRetentionDays: 35}}
    - {old: {}, new: {backupRetentionDays: 7}}
synapse-geo-backup:
  fires:
    - {old: {geoBackupPolicyEnabled: true}, new: {geoBackupPolicyEnabled: false}}
    - {old: {}, new: {geoBackupPolicyEnabled: false}}
  silent:
    - {old: {geoBackupPolicyEnabled: false}, new: {geoBackupPolicyEnabled: true}}
    - {old: {geoBackupPolicyEnabled: true}, new: {}}
cosmos-ttl:
  fires:
    - {old: {defaultTtl: 86400}, new: {defaultTtl: 60}}
    - {old: {}, new: {defaultTtl: 60}}
    - {old: {defaultTtl: -1}, new: {defaultTtl: 60}}
  silent:
    - {old: {defaultTtl: 60}, new: {defaultTtl: 86400}}
    - {old: {defaultTtl: 60}, new: {}}
    - {old: {}, new: {defaultTtl: -1}}
    - {old: {defaultTtl: 60}, new: {defaultTtl: -1}}
cosmos-mongo-ttl:
  fires:
    - {old: {defaultTtlSeconds: 86400}, new: {defaultTtlSeconds: 60}}
    - {old: {}, new: {defaultTtlSeconds: 60}}
  silent:
    - {old: {defaultTtlSeconds: 60}, new: {defaultTtlSeconds: 86400}}
    - {old: {defaultTtlSeconds: 60}, new: {}}
cosmos-analytical-ttl:
  fires:
    - {old: {analyticalStorageTtl: -1}, new: {analyticalStorageTtl: 60}}
  silent:
    - {old: {}, new: {analyticalStorageTtl: 60}}
    - {old: {analyticalStorageTtl: 60}, new: {analyticalStorageTtl: -1}}
cosmos-backup-retention:
  fires:
    - {old: {backup: {retentionInHours: 720}}, new: {backup: {retentionInHours: 24}}}
  silent:
    - {old: {backup: {retentionInHours: 24}}, new: {backup: {retentionInHours: 720}}}
    - {old: {backup: {retentionInHours: 720}}, new: {}}
    - {outputs: {backup: {retentionInHours: 24}}, old: {}, new: {backup: {retentionInHours: 24}}}
    - {old: {}, new: {backup: {retentionInHours: 8}}}
cosmos-continuous-backup:
  fires:
    - {old: {backup: {tier: Continuous30Days}}, new: {backup: {tier: Continuous7Days}}}
  silent:
    - {old: {backup: {tier: Continuous7Days}}, new: {backup: {tier: Continuous30Days}}}
    - {old: {backup: {tier: Continuous30Days}}, new: {}}
    - {old: {}, new: {backup: {tier: Continuous7Days}}}
redis-persistence:
  fires:
    - {old: {redisConfiguration: {rdbBackupEnabled: true}}, new: {redisConfiguration: {rdbBackupEnabled: false}}}
  silent:
    - old: {redisConfiguration: {rdbBackupEnabled: true}}
      new: {redisConfiguration: {rdbBackupEnabled: false, aofBackupEnabled: true}}
    - {old: {redisConfiguration: {rdbBackupEnabled: false}}, new: {redisConfiguration: {rdbBackupEnabled: true}}}
    - {old: {redisConfiguration: {rdbBackupEnabled: true}}, new: {}}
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
    - {old: {messageRetention: 7}, new: {messageRetention: 1}}
    - {old: {messageRetention: 7}, new: {retentionDescription: {retentionTimeInHours: 24}}}
  silent:
    - {old: {messageRetention: 1}, new: {messageRetention: 7}}
    - {old: {messageRetention: 1}, new: {retentionDescription: {retentionTimeInHours: 24}}}
service-bus-ttl:
  fires:
    - {old: {defaultMessageTtl: P14D}, new: {defaultMessageTtl: PT1H30M}}
    - {old: {}, new: {defaultMessageTtl: PT1H30M}}
  silent:
    - {old: {defaultMessageTtl: PT1H30M}, new: {defaultMessageTtl: P14D}}
    - {old: {defaultMessageTtl: PT1H30M}, new: {}}
    - old: {defaultMessageTtl: P14D, deadLetteringOnMessageExpiration: true}
      new: {defaultMessageTtl: PT1H30M, deadLetteringOnMessageExpiration: true}
    - {old: {}, new: {defaultMessageTtl: P10675199DT2H48M5.4775807S}}
service-bus-idle-deletion:
  fires:
    - {old: {autoDeleteOnIdle: P14D}, new: {autoDeleteOnIdle: PT5M}}
    - {old: {}, new: {autoDeleteOnIdle: PT5M}}
  silent:
    - {old: {autoDeleteOnIdle: PT5M}, new: {autoDeleteOnIdle: P14D}}
    - {old: {autoDeleteOnIdle: PT5M}, new: {}}
backup-policy-retention:
  fires:
    - {old: {retentionDaily: {count: 30}}, new: {retentionDaily: {count: 7}}}
    - {old: {retentionYearly: {count: 5}}, new: {}}
  silent:
    - {old: {retentionDaily: {count: 7}}, new: {retentionDaily: {count: 30}}}
    - {old: {}, new: {retentionYearly: {count: 5}}}
