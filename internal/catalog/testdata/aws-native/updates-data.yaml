s3-lifecycle-expiration:
  fires:
    - old: {lifecycleConfiguration: {rules: [{status: Enabled, prefix: tmp/, expirationInDays: 1}]}}
      new: {lifecycleConfiguration: {rules: [{status: Enabled, expirationInDays: 1}]}}
    - old: {lifecycleConfiguration: {rules: [{status: Enabled, tagFilters: [{key: k, value: v}], expirationInDays: 1}]}}
      new: {lifecycleConfiguration: {rules: [{status: Enabled, expirationInDays: 1}]}}
    - {old: {}, new: {lifecycleConfiguration: {rules: [{status: Enabled, expirationDate: "2030-01-01T00:00:00Z"}]}}}
    - old: {lifecycleConfiguration: {rules: [{status: Enabled, objectSizeGreaterThan: "900", expirationInDays: 1}]}}
      new: {lifecycleConfiguration: {rules: [{status: Enabled, objectSizeLessThan: "900", expirationInDays: 1}]}}
    - old: {lifecycleConfiguration: {rules: [{status: Enabled, noncurrentVersionExpiration: {noncurrentDays: 7, newerNoncurrentVersions: 3}}]}}
      new: {lifecycleConfiguration: {rules: [{status: Enabled, noncurrentVersionExpirationInDays: 7}]}}
  silent:
    - old: {lifecycleConfiguration: {rules: [{status: Enabled, expirationInDays: 1}]}}
      new: {lifecycleConfiguration: {rules: [{status: Enabled, prefix: tmp/, expirationInDays: 2}]}}
    - {old: {lifecycleConfiguration: {rules: [{status: Enabled, expirationInDays: 1}]}}, new: {}}
    - old: {lifecycleConfiguration: {rules: [{status: Enabled, noncurrentVersionExpirationInDays: 7}]}}
      new: {lifecycleConfiguration: {rules: [{status: Enabled, noncurrentVersionExpiration: {noncurrentDays: 7}}]}}
s3-versioning:
  fires:
    - {old: {versioningConfiguration: {status: Enabled}}, new: {versioningConfiguration: {status: Suspended}}}
    - {old: {versioningConfiguration: {status: Enabled}}, new: {}}
  silent:
    - {old: {versioningConfiguration: {status: Suspended}}, new: {versioningConfiguration: {status: Enabled}}}
s3-object-lock:
  fires:
    - old: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}}
      new: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}}
    - {old: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}}, new: {}}
  silent:
    - old: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}}
      new: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}}
s3-replication:
  fires:
    - old: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}
      new: {replicationConfiguration: {rules: [{status: Disabled, destination: {bucket: a}}]}}
  silent:
    - old: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}
      new: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: b}}, {status: Enabled, destination: {bucket: a}}]}}
dynamodb-recovery-disabled:
  fires:
    - old: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true}}
      new: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: false}}
    - {old: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true}}, new: {}}
  silent:
    - old: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: false}}
      new: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true}}
dynamodb-recovery-period:
  fires:
    - old: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true}}
      new: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: 7}}
  silent:
    - {old: {}, new: {pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: 7}}}
dynamodb-ttl:
  fires:
    - {old: {}, new: {timeToLiveSpecification: {enabled: true, attributeName: expiresAt}}}
    - old: {timeToLiveSpecification: {enabled: true, attributeName: expiresAt}}
      new: {timeToLiveSpecification: {enabled: true, attributeName: createdAt}}
  silent:
    - old: {timeToLiveSpecification: {enabled: true, attributeName: expiresAt}}
      new: {timeToLiveSpecification: {enabled: false, attributeName: expiresAt}}
    - {old: {}, new: {timeToLiveSpecification: {enabled: false, attributeName: expiresAt}}}
    - outputs: {timeToLiveSpecification: {enabled: true, attributeName: expiresAt}}
      old: {}
      new: {timeToLiveSpecification: {enabled: true, attributeName: expiresAt}}
dynamodb-replica-removed:
  fires:
    - {old: {replicas: [{region: us-east-1}, {region: eu-west-1}]}, new: {replicas: [{region: us-east-1}]}}
  silent:
    - {old: {replicas: [{region: us-east-1}]}, new: {replicas: [{region: eu-west-1}, {region: us-east-1}]}}
dynamodb-replica-recovery:
  fires:
    - old: {replicas: [{region: eu-west-1, pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true}}]}
      new: {replicas: [{region: eu-west-1, pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: false}}]}
    - old: {replicas: [{region: eu-west-1, pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true}}]}
      new: {replicas: [{region: eu-west-1, pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: 7}}]}
  silent:
    - old: {replicas: [{region: eu-west-1, pointInTimeRecoverySpecification: {}}]}
      new: {replicas: [{region: eu-west-1, pointInTimeRecoverySpecification: {pointInTimeRecoveryEnabled: true}}]}
rds-backup-retention:
  fires:
    - {old: {backupRetentionPeriod: 14}, new: {backupRetentionPeriod: 7}}
    - {outputs: {backupRetentionPeriod: 14}, old: {}, new: {backupRetentionPeriod: 7}}
  silent:
    - {old: {backupRetentionPeriod: 7}, new: {backupRetentionPeriod: 14}}
    - {old: {backupRetentionPeriod: 14}, new: {}}
redshift-snapshot-retention:
  fires:
    - {old: {automatedSnapshotRetentionPeriod: 14}, new: {automatedSnapshotRetentionPeriod: 7}}
    - {outputs: {automatedSnapshotRetentionPeriod: 14}, old: {}, new: {automatedSnapshotRetentionPeriod: 7}}
  silent:
    - {old: {automatedSnapshotRetentionPeriod: 7}, new: {automatedSnapshotRetentionPeriod: 14}}
    - {old: {automatedSnapshotRetentionPeriod: 14}, new: {}}
cache-snapshot-retention:
  fires:
    - {old: {snapshotRetentionLimit: 14}, new: {snapshotRetentionLimit: 7}}
    - {outputs: {snapshotRetentionLimit: 14}, old: {}, new: {snapshotRetentionLimit: 7}}
  silent:
    - {old: {snapshotRetentionLimit: 7}, new: {snapshotRetentionLimit: 14}}
    - {old: {snapshotRetentionLimit: 14}, new: {}}
keyspaces-recovery:
  fires:
    - {old: {pointInTimeRecoveryEnabled: true}, new: {pointInTimeRecoveryEnabled: false}}
    - {old: {pointInTimeRecoveryEnabled: true}, new: {}}
  silent:
    - {old: {pointInTimeRecoveryEnabled: false}, new: {pointInTimeRecoveryEnabled: true}}
lightsail-backups:
  fires:
    - {old: {backupRetention: true}, new: {backupRetention: false}}
  silent:
    - {old: {backupRetention: false}, new: {backupRetention: true}}
    - {old: {backupRetention: true}, new: {}}
timestream-retention:
  fires:
    - old: {retentionProperties: {magneticStoreRetentionPeriodInDays: "100"}}
      new: {retentionProperties: {magneticStoreRetentionPeriodInDays: "20"}}
  silent:
    - old: {retentionProperties: {magneticStoreRetentionPeriodInDays: "20"}}
      new: {retentionProperties: {magneticStoreRetentionPeriodInDays: "100"}}
