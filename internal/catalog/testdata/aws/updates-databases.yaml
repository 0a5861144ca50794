dynamodb-recovery-disabled:
  fires:
    - {old: {pointInTimeRecovery: {enabled: true}}, new: {pointInTimeRecovery: {enabled: false}}}
    - type: aws:index/dynamodbTable:DynamodbTable
      old: {pointInTimeRecovery: {enabled: true}}
      new: {pointInTimeRecovery: {enabled: false}}
    - {outputs: {pointInTimeRecovery: {enabled: true}}, new: {pointInTimeRecovery: {enabled: false}}}
  silent:
    - {old: {}, new: {pointInTimeRecovery: {enabled: false}}}
    - {old: {pointInTimeRecovery: {enabled: false}}, new: {pointInTimeRecovery: {enabled: true}}}
    - {old: {pointInTimeRecovery: {enabled: true}}, new: {}}
dynamodb-recovery-period:
  fires:
    - {old: {pointInTimeRecovery: {enabled: true}}, new: {pointInTimeRecovery: {enabled: true, recoveryPeriodInDays: 7}}}
  silent:
    - {old: {}, new: {pointInTimeRecovery: {enabled: true, recoveryPeriodInDays: 7}}}
    - {old: {pointInTimeRecovery: {enabled: true}}, new: {pointInTimeRecovery: {enabled: true, recoveryPeriodInDays: 35}}}
dynamodb-ttl:
  fires:
    - {old: {}, new: {ttl: {enabled: true, attributeName: expiresAt}}}
    - {old: {ttl: {enabled: true, attributeName: expiresAt}}, new: {ttl: {enabled: true, attributeName: createdAt}}}
  silent:
    - {old: {ttl: {enabled: true, attributeName: expiresAt}}, new: {ttl: {enabled: false, attributeName: expiresAt}}}
    - {old: {}, new: {ttl: {enabled: false, attributeName: expiresAt}}}
    - outputs: {ttl: {enabled: true, attributeName: expiresAt}}
      old: {}
      new: {ttl: {enabled: true, attributeName: expiresAt}}
dynamodb-replica-removed:
  fires:
    - {old: {replicas: [{regionName: us-east-1}, {regionName: eu-west-1}]}, new: {replicas: [{regionName: us-east-1}]}}
  silent:
    - {old: {replicas: [{regionName: us-east-1}]}, new: {replicas: [{regionName: eu-west-1}, {regionName: us-east-1}]}}
dynamodb-replica-recovery:
  fires:
    - old: {replicas: [{regionName: eu-west-1, pointInTimeRecovery: true}]}
      new: {replicas: [{regionName: eu-west-1, pointInTimeRecovery: false}]}
  silent:
    - old: {replicas: [{regionName: eu-west-1, pointInTimeRecovery: false}]}
      new: {replicas: [{regionName: eu-west-1, pointInTimeRecovery: true}]}
dynamodb-table-replica-recovery:
  fires:
    - {old: {pointInTimeRecovery: true}, new: {pointInTimeRecovery: false}}
    - {old: {pointInTimeRecovery: true}, new: {}}
  silent:
    - {old: {pointInTimeRecovery: false}, new: {pointInTimeRecovery: true}}
rds-backup-retention:
  fires:
    - {old: {backupRetentionPeriod: 14}, new: {backupRetentionPeriod: 0}}
    - {outputs: {backupRetentionPeriod: 14}, old: {}, new: {backupRetentionPeriod: 0}}
  silent:
    - {old: {backupRetentionPeriod: 0}, new: {backupRetentionPeriod: 14}}
    - {old: {backupRetentionPeriod: 14}, new: {}}
docdb-backup-retention:
  fires:
    - {old: {backupRetentionPeriod: 14}, new: {backupRetentionPeriod: 7}}
    - {old: {backupRetentionPeriod: 14}, new: {}}
  silent:
    - {old: {backupRetentionPeriod: 7}, new: {backupRetentionPeriod: 14}}
    - {old: {}, new: {backupRetentionPeriod: 1}}
aurora-backtrack-window:
  fires:
    - {old: {backtrackWindow: 86400}, new: {backtrackWindow: 3600}}
    - {old: {backtrackWindow: 86400}, new: {}}
  silent:
    - {old: {backtrackWindow: 3600}, new: {backtrackWindow: 86400}}
    - {old: {}, new: {backtrackWindow: 0}}
redshift-snapshot-copy-retention:
  fires:
    - {old: {retentionPeriod: 14}, new: {retentionPeriod: 3}}
    - {outputs: {retentionPeriod: 14}, old: {}, new: {retentionPeriod: 3}}
  silent:
    - {old: {retentionPeriod: 3}, new: {retentionPeriod: 14}}
    - {old: {retentionPeriod: 14}, new: {}}
redshift-snapshot-retention:
  fires:
    - {old: {automatedSnapshotRetentionPeriod: 14}, new: {automatedSnapshotRetentionPeriod: 7}}
    - {old: {automatedSnapshotRetentionPeriod: 14}, new: {}}
  silent:
    - {old: {automatedSnapshotRetentionPeriod: 7}, new: {automatedSnapshotRetentionPeriod: 14}}
    - {old: {}, new: {automatedSnapshotRetentionPeriod: 1}}
lightsail-backups:
  fires:
    - {old: {backupRetentionEnabled: true}, new: {backupRetentionEnabled: false}}
    - {old: {}, new: {backupRetentionEnabled: false}}
  silent:
    - {old: {backupRetentionEnabled: false}, new: {backupRetentionEnabled: true}}
    - {old: {backupRetentionEnabled: true}, new: {}}
keyspaces-recovery:
  fires:
    - {old: {pointInTimeRecovery: {status: ENABLED}}, new: {pointInTimeRecovery: {status: DISABLED}}}
  silent:
    - {old: {pointInTimeRecovery: {status: DISABLED}}, new: {pointInTimeRecovery: {status: ENABLED}}}
    - {old: {pointInTimeRecovery: {status: ENABLED}}, new: {}}
keyspaces-default-ttl:
  fires:
    - {old: {defaultTimeToLive: 90}, new: {defaultTimeToLive: 7}}
    - {old: {}, new: {defaultTimeToLive: 365}}
    - {old: {defaultTimeToLive: 0}, new: {defaultTimeToLive: 365}}
  silent:
    - {old: {defaultTimeToLive: 7}, new: {defaultTimeToLive: 90}}
    - {old: {defaultTimeToLive: 7}, new: {defaultTimeToLive: 0}}
    - {old: {defaultTimeToLive: 7}, new: {}}
timestream-retention:
  fires:
    - old: {retentionProperties: {magneticStoreRetentionPeriodInDays: 14}}
      new: {retentionProperties: {magneticStoreRetentionPeriodInDays: 7}}
    - outputs: {retentionProperties: {magneticStoreRetentionPeriodInDays: 14}}
      old: {}
      new: {retentionProperties: {magneticStoreRetentionPeriodInDays: 7}}
  silent:
    - old: {retentionProperties: {magneticStoreRetentionPeriodInDays: 7}}
      new: {retentionProperties: {magneticStoreRetentionPeriodInDays: 14}}
    - {old: {retentionProperties: {magneticStoreRetentionPeriodInDays: 14}}, new: {}}
elasticache-snapshot-retention:
  fires:
    - {old: {snapshotRetentionLimit: 14}, new: {snapshotRetentionLimit: 7}}
    - {old: {snapshotRetentionLimit: 14}, new: {}}
  silent:
    - {old: {snapshotRetentionLimit: 7}, new: {snapshotRetentionLimit: 14}}
    - {old: {}, new: {snapshotRetentionLimit: 0}}
memorydb-snapshot-retention:
  fires:
    - {old: {snapshotRetentionLimit: 14}, new: {snapshotRetentionLimit: 7}}
    - {outputs: {snapshotRetentionLimit: 14}, old: {}, new: {snapshotRetentionLimit: 7}}
  silent:
    - {old: {snapshotRetentionLimit: 7}, new: {snapshotRetentionLimit: 14}}
    - {old: {snapshotRetentionLimit: 14}, new: {}}
