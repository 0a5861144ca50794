sql-backups:
  fires:
    - {old: {settings: {backupConfiguration: {enabled: true}}}, new: {settings: {backupConfiguration: {enabled: false}}}}
    - {old: {settings: {backupConfiguration: {enabled: true}}}, new: {settings: {backupConfiguration: {startTime: '03:00'}}}}
  silent:
    - {old: {settings: {backupConfiguration: {enabled: false}}}, new: {settings: {backupConfiguration: {enabled: true}}}}
    - {old: {settings: {backupConfiguration: {enabled: true}}}, new: {}}
    - {old: {}, new: {settings: {backupConfiguration: {enabled: false}}}}
sql-point-in-time-recovery:
  fires:
    - old: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: true}}}
      new: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: false}}}
  silent:
    - old: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: false}}}
      new: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: true}}}
    - {old: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: true}}}, new: {}}
    - {old: {}, new: {settings: {backupConfiguration: {pointInTimeRecoveryEnabled: false}}}}
sql-binary-log:
  fires:
    - old: {settings: {backupConfiguration: {binaryLogEnabled: true}}}
      new: {settings: {backupConfiguration: {binaryLogEnabled: false}}}
  silent:
    - old: {settings: {backupConfiguration: {binaryLogEnabled: false}}}
      new: {settings: {backupConfiguration: {binaryLogEnabled: true}}}
    - {old: {settings: {backupConfiguration: {binaryLogEnabled: true}}}, new: {}}
    - {old: {}, new: {settings: {backupConfiguration: {binaryLogEnabled: false}}}}
sql-backup-count:
  fires:
    - old: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 30}}}}
      new: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 3}}}}
  silent:
    - old: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 3}}}}
      new: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 30}}}}
    - {old: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 30}}}}, new: {}}
    - outputs: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 3}}}}
      old: {}
      new: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 3}}}}
    - {old: {}, new: {settings: {backupConfiguration: {backupRetentionSettings: {retainedBackups: 7}}}}}
sql-log-retention:
  fires:
    - old: {settings: {backupConfiguration: {transactionLogRetentionDays: 7}}}
      new: {settings: {backupConfiguration: {transactionLogRetentionDays: 1}}}
  silent:
    - old: {settings: {backupConfiguration: {transactionLogRetentionDays: 1}}}
      new: {settings: {backupConfiguration: {transactionLogRetentionDays: 7}}}
    - {old: {settings: {backupConfiguration: {transactionLogRetentionDays: 7}}}, new: {}}
    - outputs: {settings: {backupConfiguration: {transactionLogRetentionDays: 1}}}
      old: {}
      new: {settings: {backupConfiguration: {transactionLogRetentionDays: 1}}}
    - {old: {}, new: {settings: {backupConfiguration: {transactionLogRetentionDays: 7}}}}
alloydb-backups:
  fires:
    - {old: {automatedBackupPolicy: {enabled: true}}, new: {automatedBackupPolicy: {enabled: false}}}
  silent:
    - {old: {automatedBackupPolicy: {enabled: false}}, new: {automatedBackupPolicy: {enabled: true}}}
    - {old: {automatedBackupPolicy: {enabled: true}}, new: {}}
    - {old: {}, new: {automatedBackupPolicy: {enabled: false}}}
alloydb-backup-count:
  fires:
    - old: {automatedBackupPolicy: {quantityBasedRetention: {count: 30}}}
      new: {automatedBackupPolicy: {quantityBasedRetention: {count: 3}}}
  silent:
    - old: {automatedBackupPolicy: {quantityBasedRetention: {count: 3}}}
      new: {automatedBackupPolicy: {quantityBasedRetention: {count: 30}}}
    - {old: {automatedBackupPolicy: {quantityBasedRetention: {count: 30}}}, new: {}}
    - outputs: {automatedBackupPolicy: {quantityBasedRetention: {count: 3}}}
      old: {}
      new: {automatedBackupPolicy: {quantityBasedRetention: {count: 3}}}
alloydb-backup-retention:
  fires:
    - old: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 2592000s}}}
      new: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 86400s}}}
  silent:
    - old: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 86400s}}}
      new: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 2592000s}}}
    - {old: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 2592000s}}}, new: {}}
    - outputs: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 86400s}}}
      old: {}
      new: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 86400s}}}
    - {old: {}, new: {automatedBackupPolicy: {timeBasedRetention: {retentionPeriod: 1209600s}}}}
alloydb-continuous-backup:
  fires:
    - {old: {continuousBackupConfig: {enabled: true}}, new: {continuousBackupConfig: {enabled: false}}}
    - {old: {}, new: {continuousBackupConfig: {enabled: false}}}
  silent:
    - {old: {continuousBackupConfig: {enabled: false}}, new: {continuousBackupConfig: {enabled: true}}}
    - {old: {continuousBackupConfig: {enabled: true}}, new: {}}
alloydb-recovery-window:
  fires:
    - {old: {continuousBackupConfig: {recoveryWindowDays: 35}}, new: {continuousBackupConfig: {recoveryWindowDays: 7}}}
  silent:
    - {old: {continuousBackupConfig: {recoveryWindowDays: 7}}, new: {continuousBackupConfig: {recoveryWindowDays: 35}}}
    - {old: {continuousBackupConfig: {recoveryWindowDays: 35}}, new: {}}
    - outputs: {continuousBackupConfig: {recoveryWindowDays: 7}}
      old: {}
      new: {continuousBackupConfig: {recoveryWindowDays: 7}}
    - {old: {}, new: {continuousBackupConfig: {recoveryWindowDays: 14}}}
spanner-version-retention:
  fires:
    - {old: {versionRetentionPeriod: 7d}, new: {versionRetentionPeriod: 2h}}
  silent:
    - {old: {versionRetentionPeriod: 2h}, new: {versionRetentionPeriod: 7d}}
    - {old: {versionRetentionPeriod: 7d}, new: {}}
    - {outputs: {versionRetentionPeriod: 2h}, old: {}, new: {versionRetentionPeriod: 2h}}
    - {old: {}, new: {versionRetentionPeriod: 1h}}
    - {old: {versionRetentionPeriod: 1d}, new: {versionRetentionPeriod: 1440m}}
spanner-backup-schedule:
  fires:
    - {old: {retentionDuration: 604800s}, new: {retentionDuration: 86400s}}
    - {operation: delete, old: {retentionDuration: 604800s, database: app}, new: {}}
  silent:
    - {old: {retentionDuration: 86400s}, new: {retentionDuration: 604800s}}
firestore-backup-schedule:
  fires:
    - {old: {retention: 604800s}, new: {retention: 86400s}}
    - {operation: delete, old: {retention: 604800s, database: app}, new: {}}
  silent:
    - {old: {retention: 86400s}, new: {retention: 604800s}}
firestore-point-in-time-recovery:
  fires:
    - old: {pointInTimeRecoveryEnablement: POINT_IN_TIME_RECOVERY_ENABLED}
      new: {pointInTimeRecoveryEnablement: POINT_IN_TIME_RECOVERY_DISABLED}
    - {old: {pointInTimeRecoveryEnablement: POINT_IN_TIME_RECOVERY_ENABLED}, new: {}}
  silent:
    - old: {pointInTimeRecoveryEnablement: POINT_IN_TIME_RECOVERY_DISABLED}
      new: {pointInTimeRecoveryEnablement: POINT_IN_TIME_RECOVERY_ENABLED}
    - {old: {}, new: {pointInTimeRecoveryEnablement: POINT_IN_TIME_RECOVERY_DISABLED}}
firestore-ttl:
  fires:
    - {old: {field: expiry}, new: {field: expiry, ttlConfig: {expirationOffset: 0s}}}
    - {old: {ttlConfig: {expirationOffset: 600s}}, new: {ttlConfig: {expirationOffset: 60s}}}
    - {old: {}, new: {ttlConfig: {}}}
  silent:
    - {old: {ttlConfig: {}}, new: {}}
    - {old: {ttlConfig: {}}, new: {ttlConfig: {expirationOffset: 60s}}}
bigtable-column-family:
  fires:
    - {old: {columnFamilies: [{family: a}, {family: b}]}, new: {columnFamilies: [{family: a}]}}
    - {old: {columnFamilies: [{family: a}]}, new: {}}
  silent:
    - {old: {columnFamilies: [{family: a}, {family: b}]}, new: {columnFamilies: [{family: b}, {family: c}, {family: a}]}}
bigtable-garbage-collection:
  fires:
    - {old: {gcRules: '{"rules":[{"max_age":"720h"}]}'}, new: {gcRules: '{"rules":[{"max_age":"24h"}]}'}}
    - old: {gcRules: '{"rules":[{"max_age":"720h"}]}'}
      new: {gcRules: '{"mode":"union","rules":[{"max_age":"720h"},{"max_version":3}]}'}
    - old: {gcRules: '{"mode":"intersection","rules":[{"max_age":"720h"},{"max_version":3}]}'}
      new: {gcRules: '{"mode":"union","rules":[{"max_age":"720h"},{"max_version":3}]}'}
    - {old: {maxVersions: [{number: 3}]}, new: {maxVersions: [{number: 1}]}}
    - {operation: create, old: {}, new: {table: events, maxAge: {duration: 24h}}}
  silent:
    - {old: {gcRules: '{"rules":[{"max_version":3}]}'}, new: {gcRules: '{"rules":[{"max_version":9}]}'}}
    - old: {gcRules: '{"rules":[{"max_age":"720h"}]}'}
      new: {gcRules: '{"mode":"intersection","rules":[{"max_age":"720h"},{"max_version":3}]}'}
    - {old: {maxAge: {days: 30}}, new: {gcRules: '{"rules":[{"max_age":"720h"}]}'}}
    - old: {gcRules: '{"mode":"union","rules":[{"max_age":"720h"},{"max_version":3}]}'}
      new: {gcRules: '{"rules":[{"max_version":3}]}'}
bigtable-backup-retention:
  fires:
    - {old: {automatedBackupPolicy: {retentionPeriod: 720h}}, new: {automatedBackupPolicy: {retentionPeriod: '0'}}}
    - {old: {automatedBackupPolicy: {retentionPeriod: 720h}}, new: {automatedBackupPolicy: {retentionPeriod: 72h}}}
  silent:
    - {old: {automatedBackupPolicy: {retentionPeriod: '0'}}, new: {automatedBackupPolicy: {retentionPeriod: 720h}}}
    - {old: {automatedBackupPolicy: {retentionPeriod: 720h}}, new: {}}
    - {outputs: {automatedBackupPolicy: {retentionPeriod: '0'}}, old: {}, new: {automatedBackupPolicy: {retentionPeriod: '0'}}}
bigtable-change-stream:
  fires:
    - {old: {changeStreamRetention: 168h}, new: {changeStreamRetention: 24h}}
  silent:
    - {old: {changeStreamRetention: 24h}, new: {changeStreamRetention: 168h}}
    - {old: {changeStreamRetention: 168h}, new: {}}
    - {outputs: {changeStreamRetention: 24h}, old: {}, new: {changeStreamRetention: 24h}}
    - {old: {}, new: {changeStreamRetention: '0'}}
    - {outputs: {changeStreamRetention: ''}, old: {}, new: {changeStreamRetention: 24h}}
bigquery-default-table-expiry:
  fires:
    - {old: {defaultTableExpirationMs: 2592000000}, new: {defaultTableExpirationMs: 86400000}}
    - {old: {}, new: {defaultTableExpirationMs: 86400000}}
  silent:
    - {old: {defaultTableExpirationMs: 86400000}, new: {defaultTableExpirationMs: 2592000000}}
    - {old: {defaultTableExpirationMs: 86400000}, new: {}}
bigquery-default-partition-expiry:
  fires:
    - {old: {defaultPartitionExpirationMs: 2592000000}, new: {defaultPartitionExpirationMs: 86400000}}
    - {old: {}, new: {defaultPartitionExpirationMs: 86400000}}
  silent:
    - {old: {defaultPartitionExpirationMs: 86400000}, new: {defaultPartitionExpirationMs: 2592000000}}
    - {old: {defaultPartitionExpirationMs: 86400000}, new: {}}
bigquery-time-travel:
  fires:
    - {old: {maxTimeTravelHours: '168'}, new: {maxTimeTravelHours: '48'}}
    - {old: {}, new: {maxTimeTravelHours: '96'}}
  silent:
    - {old: {maxTimeTravelHours: '48'}, new: {maxTimeTravelHours: '168'}}
    - {old: {}, new: {maxTimeTravelHours: '168'}}
    - {old: {maxTimeTravelHours: '96'}, new: {}}
bigquery-table-expiry:
  fires:
    - {old: {expirationTime: 2000000000000}, new: {expirationTime: 1900000000000}}
    - {outputs: {expirationTime: 0}, old: {}, new: {expirationTime: 1900000000000}}
  silent:
    - {old: {expirationTime: 1900000000000}, new: {expirationTime: 2000000000000}}
    - {old: {expirationTime: 2000000000000}, new: {}}
    - {outputs: {expirationTime: 1900000000000}, old: {}, new: {expirationTime: 1900000000000}}
    - old: {expirationTime: 2000000000000, view: {query: SELECT 1}}
      new: {expirationTime: 1900000000000, view: {query: SELECT 1}}
bigquery-partition-expiry:
  fires:
    - {old: {timePartitioning: {expirationMs: 2592000000}}, new: {timePartitioning: {expirationMs: 86400000}}}
    - {old: {timePartitioning: {type: DAY}}, new: {timePartitioning: {type: DAY, expirationMs: 86400000}}}
  silent:
    - {old: {timePartitioning: {expirationMs: 86400000}}, new: {timePartitioning: {expirationMs: 2592000000}}}
    - {old: {timePartitioning: {expirationMs: 2592000000}}, new: {}}
    - {outputs: {timePartitioning: {expirationMs: 86400000}}, old: {}, new: {timePartitioning: {expirationMs: 86400000}}}
    - {old: {timePartitioning: {expirationMs: 86400000}}, new: {timePartitioning: {expirationMs: 0}}}
bigquery-column:
  fires:
    - old: {schema: '[{"name":"a","type":"STRING"},{"name":"b","type":"STRING"}]'}
      new: {schema: '[{"name":"a","type":"STRING"}]'}
  silent:
    - old: {schema: '[{"name":"a","type":"STRING"},{"name":"b","type":"STRING"}]'}
      new: {schema: '[{"name":"B","type":"STRING"},{"name":"a","type":"STRING"},{"name":"c","type":"STRING"}]'}
    - {old: {schema: '[{"name":"a","type":"STRING"}]'}, new: {}}
    - old: {schema: '[{"name":"a","type":"STRING"},{"name":"b","type":"STRING"}]'}
      new: {schema: '[{"name":"a","type":"STRING"}]', view: {query: SELECT 1}}
    - old: {schema: '[{"name":"a","type":"STRING"},{"name":"b","type":"STRING"}]'}
      new: {schema: '[{"name":"a","type":"STRING"}]', materializedView: {query: SELECT 1}}
    - old: {schema: '[{"name":"a","type":"STRING"},{"name":"b","type":"STRING"}]'}
      new: {schema: '[{"name":"a","type":"STRING"}]', externalDataConfiguration: {autodetect: true}}
redis-persistence:
  fires:
    - {old: {persistenceConfig: {persistenceMode: RDB}}, new: {persistenceConfig: {persistenceMode: DISABLED}}}
  silent:
    - {old: {persistenceConfig: {persistenceMode: DISABLED}}, new: {persistenceConfig: {persistenceMode: RDB}}}
    - {old: {persistenceConfig: {persistenceMode: RDB}}, new: {}}
    - {old: {}, new: {persistenceConfig: {persistenceMode: DISABLED}}}
redis-cluster-persistence:
  fires:
    - {old: {persistenceConfig: {mode: RDB}}, new: {persistenceConfig: {mode: DISABLED}}}
  silent:
    - {old: {persistenceConfig: {mode: DISABLED}}, new: {persistenceConfig: {mode: RDB}}}
    - {old: {persistenceConfig: {mode: RDB}}, new: {}}
    - {old: {}, new: {persistenceConfig: {mode: DISABLED}}}
redis-cluster-backups:
  fires:
    - {old: {automatedBackupConfig: {retention: 3024000s}}, new: {automatedBackupConfig: {retention: 86400s}}}
    - {old: {automatedBackupConfig: {retention: 86400s}}, new: {}}
  silent:
    - {old: {automatedBackupConfig: {retention: 86400s}}, new: {automatedBackupConfig: {retention: 3024000s}}}
