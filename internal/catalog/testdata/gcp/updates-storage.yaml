bucket-expiry:
  fires:
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 30}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 7}}]}
    - {old: {}, new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 30}}]}}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1, matchesPrefixes: [tmp/]}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1, matchesSuffixes: [.log]}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1, matchesSuffixes: [.log, .db]}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9, withState: ARCHIVED}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9, withState: ANY}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {numNewerVersions: 5}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {numNewerVersions: 1}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9, matchesStorageClasses: [ARCHIVE]}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {createdBefore: '2020-01-01'}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {createdBefore: '2026-01-01'}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9, sizeBelowBytes: 100}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9}}]}
  silent:
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 7}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 30}}]}
    - {old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 7}}]}, new: {}}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1, matchesPrefixes: [tmp/]}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1, matchesPrefixes: [a/]}}, {action: {type: Delete},
        condition: {age: 1, matchesPrefixes: [b/]}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 1, matchesPrefixes: [b/, a/x]}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9}}, {action: {type: Delete}, condition: {numNewerVersions:
        2}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {numNewerVersions: 2}}, {action: {type: Delete}, condition: {age:
        9}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9, withState: ARCHIVED}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {daysSinceNoncurrentTime: 9}}]}
    - old: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9}}]}
      new: {lifecycleRules: [{action: {type: Delete}, condition: {age: 9, withState: ANY}}]}
    - {old: {}, new: {lifecycleRules: [{action: {type: AbortIncompleteMultipartUpload}, condition: {age: 1}}]}}
bucket-versioning:
  fires:
    - {old: {versioning: {enabled: true}}, new: {versioning: {enabled: false}}}
  silent:
    - {old: {versioning: {enabled: false}}, new: {versioning: {enabled: true}}}
    - {old: {versioning: {enabled: true}}, new: {}}
    - {old: {}, new: {versioning: {enabled: false}}}
bucket-soft-delete:
  fires:
    - {old: {}, new: {softDeletePolicy: {retentionDurationSeconds: 0}}}
    - {old: {softDeletePolicy: {retentionDurationSeconds: 2592000}}, new: {softDeletePolicy: {}}}
  silent:
    - {old: {}, new: {softDeletePolicy: {retentionDurationSeconds: 604800}}}
    - {old: {softDeletePolicy: {retentionDurationSeconds: 2592000}}, new: {}}
    - {old: {softDeletePolicy: {retentionDurationSeconds: 0}}, new: {softDeletePolicy: {retentionDurationSeconds: 604800}}}
bucket-retention-policy:
  fires:
    - {old: {retentionPolicy: {retentionPeriod: '86400'}}, new: {retentionPolicy: {retentionPeriod: '900'}}}
    - {old: {retentionPolicy: {retentionPeriod: '86400'}}, new: {}}
  silent:
    - {old: {retentionPolicy: {retentionPeriod: '900'}}, new: {retentionPolicy: {retentionPeriod: '86400'}}}
    - {old: {}, new: {retentionPolicy: {retentionPeriod: '900'}}}
snapshot-retention:
  fires:
    - old: {snapshotSchedulePolicy: {retentionPolicy: {maxRetentionDays: 30}}}
      new: {snapshotSchedulePolicy: {retentionPolicy: {maxRetentionDays: 7}}}
    - {old: {}, new: {snapshotSchedulePolicy: {retentionPolicy: {maxRetentionDays: 7}}}}
  silent:
    - old: {snapshotSchedulePolicy: {retentionPolicy: {maxRetentionDays: 7}}}
      new: {snapshotSchedulePolicy: {retentionPolicy: {maxRetentionDays: 30}}}
    - {old: {snapshotSchedulePolicy: {retentionPolicy: {maxRetentionDays: 7}}}, new: {}}
snapshot-schedule-detached:
  fires:
    - {operation: delete, old: {name: daily, disk: data}, new: {}}
  silent:
    - {operation: create, old: {}, new: {name: daily, disk: data}}
gke-backup-retention:
  fires:
    - {old: {retentionPolicy: {backupRetainDays: 30}}, new: {retentionPolicy: {backupRetainDays: 7}}}
    - {old: {}, new: {retentionPolicy: {backupRetainDays: 7}}}
  silent:
    - {old: {retentionPolicy: {backupRetainDays: 7}}, new: {retentionPolicy: {backupRetainDays: 30}}}
    - {old: {retentionPolicy: {backupRetainDays: 7}}, new: {}}
gke-backup-paused:
  fires:
    - {old: {backupSchedule: {paused: false}}, new: {backupSchedule: {paused: true}}}
    - {old: {}, new: {backupSchedule: {paused: true}}}
  silent:
    - {old: {backupSchedule: {paused: true}}, new: {backupSchedule: {paused: false}}}
    - {old: {backupSchedule: {paused: false}}, new: {}}
gke-backup-deactivated:
  fires:
    - {old: {deactivated: false}, new: {deactivated: true}}
    - {old: {}, new: {deactivated: true}}
  silent:
    - {old: {deactivated: true}, new: {deactivated: false}}
    - {old: {deactivated: false}, new: {}}
gke-backup-volumes:
  fires:
    - {old: {backupConfig: {includeVolumeData: true}}, new: {backupConfig: {includeVolumeData: false}}}
  silent:
    - {old: {backupConfig: {includeVolumeData: false}}, new: {backupConfig: {includeVolumeData: true}}}
    - {old: {backupConfig: {includeVolumeData: true}}, new: {}}
    - {old: {}, new: {backupConfig: {includeVolumeData: false}}}
backup-plan-retention:
  fires:
    - old: {backupRules: [{ruleId: daily, backupRetentionDays: 30}]}
      new: {backupRules: [{ruleId: daily, backupRetentionDays: 7}]}
  silent:
    - old: {backupRules: [{ruleId: daily, backupRetentionDays: 7}]}
      new: {backupRules: [{ruleId: daily, backupRetentionDays: 30}]}
backup-plan-detached:
  fires:
    - {operation: delete, old: {backupPlan: daily, resource: data}, new: {}}
  silent:
    - {old: {backupPlan: daily}, new: {backupPlan: hourly}}
artifact-cleanup:
  fires:
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 86400s}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {tagState: UNTAGGED}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {tagState: ANY}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}], cleanupPolicyDryRun: true}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {tagPrefixes: [dev-]}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {tagPrefixes: [dev-, v]}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {newerThan: 1d}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {newerThan: 9d}}]}
  silent:
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 2592000s}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 1d}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d, tagState: UNTAGGED}}]}
    - {old: {}, new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 1d}}], cleanupPolicyDryRun: true}}
    - {old: {}, new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 1d}}], mode: REMOTE_REPOSITORY}}
artifact-keep-count:
  fires:
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, mostRecentVersions:
        {keepCount: 10}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, mostRecentVersions:
        {keepCount: 2}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, mostRecentVersions:
        {keepCount: 10}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}]}
  silent:
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, mostRecentVersions:
        {keepCount: 2}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, mostRecentVersions:
        {keepCount: 10}}]}
    - old: {cleanupPolicies: [{id: p0, action: KEEP, mostRecentVersions: {keepCount: 10}}]}
      new: {cleanupPolicies: [{id: p0, action: KEEP, mostRecentVersions: {keepCount: 2}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, mostRecentVersions:
        {keepCount: 10}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}], cleanupPolicyDryRun: true}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, mostRecentVersions:
        {keepCount: 10}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}], mode: REMOTE_REPOSITORY}
artifact-keep-policy:
  fires:
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, condition:
        {tagPrefixes: [v]}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}]}
  silent:
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, condition:
        {tagPrefixes: [v]}}]}
      new: {cleanupPolicies: [{id: p0, action: KEEP, condition: {tagPrefixes: [v]}}, {id: p1, action: DELETE, condition:
        {olderThan: 30d}}]}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, condition:
        {tagPrefixes: [v]}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}], cleanupPolicyDryRun: true}
    - old: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}, {id: p1, action: KEEP, condition:
        {tagPrefixes: [v]}}]}
      new: {cleanupPolicies: [{id: p0, action: DELETE, condition: {olderThan: 30d}}], mode: REMOTE_REPOSITORY}
subscription-retention:
  fires:
    - {old: {messageRetentionDuration: 1209600s}, new: {messageRetentionDuration: 600s}}
  silent:
    - {old: {messageRetentionDuration: 600s}, new: {messageRetentionDuration: 1209600s}}
    - {old: {}, new: {messageRetentionDuration: 604800s}}
subscription-acknowledged-messages:
  fires:
    - {old: {retainAckedMessages: true}, new: {retainAckedMessages: false}}
    - {old: {retainAckedMessages: true}, new: {}}
  silent:
    - {old: {retainAckedMessages: false}, new: {retainAckedMessages: true}}
    - {old: {}, new: {retainAckedMessages: false}}
subscription-expiry:
  fires:
    - {old: {expirationPolicy: {ttl: ''}}, new: {expirationPolicy: {ttl: 86400s}}}
    - {old: {}, new: {expirationPolicy: {ttl: 86400s}}}
  silent:
    - {old: {expirationPolicy: {ttl: 86400s}}, new: {expirationPolicy: {ttl: ''}}}
    - {old: {expirationPolicy: {ttl: ''}}, new: {}}
    - {old: {}, new: {expirationPolicy: {ttl: 2678400s}}}
topic-retention:
  fires:
    - {old: {messageRetentionDuration: 604800s}, new: {messageRetentionDuration: 600s}}
    - {old: {messageRetentionDuration: 600s}, new: {}}
  silent:
    - {old: {messageRetentionDuration: 600s}, new: {messageRetentionDuration: 604800s}}
    - {old: {}, new: {messageRetentionDuration: 600s}}
kafka-topic-retention:
  fires:
    - {old: {configs: {retention.ms: '-1'}}, new: {configs: {retention.ms: '1000'}}}
    - {old: {}, new: {configs: {retention.ms: '1000'}}}
    - {old: {configs: {retention.ms: '-1'}}, new: {}}
  silent:
    - {old: {configs: {retention.ms: '1000'}}, new: {configs: {retention.ms: '-1'}}}
    - {old: {}, new: {configs: {retention.ms: '604800000'}}}
log-bucket-retention:
  fires:
    - {old: {retentionDays: 365}, new: {retentionDays: 7}}
    - {old: {retentionDays: 365}, new: {}}
  silent:
    - {old: {retentionDays: 7}, new: {retentionDays: 365}}
    - {old: {}, new: {retentionDays: 30}}
    - {old: {retentionDays: 0}, new: {retentionDays: 0}}
secret-expiry:
  fires:
    - {old: {}, new: {ttl: 3600s}}
    - {old: {expireTime: '2040-01-01T00:00:00Z'}, new: {expireTime: '2030-01-01T00:00:00Z'}}
  silent:
    - {old: {ttl: 3600s}, new: {}}
    - {old: {ttl: 3600s}, new: {ttl: 7200s}}
secret-destroy-delay:
  fires:
    - {old: {versionDestroyTtl: 604800s}, new: {versionDestroyTtl: 86400s}}
  silent:
    - {old: {versionDestroyTtl: 86400s}, new: {versionDestroyTtl: 604800s}}
