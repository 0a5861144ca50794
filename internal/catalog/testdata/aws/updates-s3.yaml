s3-lifecycle-expiration:
  fires:
    - old: {rules: [{id: a, status: Enabled, filter: {prefix: tmp/}, expiration: {days: 1}}]}
      new: {rules: [{id: a, status: Enabled, filter: {prefix: ""}, expiration: {days: 1}}]}
    - old: {rules: [{id: a, status: Enabled, prefix: tmp/, expiration: {days: 1}}]}
      new: {rules: [{id: a, status: Enabled, filter: {}, expiration: {days: 1}}]}
    - old: {rules: [{id: a, status: Enabled, expiration: {days: 90}}]}
      new: {rules: [{id: a, status: Enabled, expiration: {days: 9}}]}
    - old: {rules: [{id: a, status: Disabled, expiration: {days: 9}}]}
      new: {rules: [{id: a, status: Enabled, expiration: {days: 9}}]}
    - old: {rules: [{id: a, status: Enabled, expiration: {date: "2031-01-01T00:00:00Z"}}]}
      new: {rules: [{id: a, status: Enabled, expiration: {date: "2030-01-01T00:00:00Z"}}]}
    - old: {rules: [{id: a, status: Enabled, filter: {and: {prefix: a/, tags: {k: v}}}, expiration: {days: 1}}]}
      new: {rules: [{id: a, status: Enabled, filter: {prefix: a/}, expiration: {days: 1}}]}
    - old: {rules: [{id: a, status: Enabled, filter: {objectSizeGreaterThan: 900}, expiration: {days: 1}}]}
      new: {rules: [{id: a, status: Enabled, filter: {objectSizeGreaterThan: 9}, expiration: {days: 1}}]}
    - old: {rules: [{id: a, status: Enabled, filter: {objectSizeLessThan: 9}, expiration: {days: 1}}]}
      new: {rules: [{id: a, status: Enabled, expiration: {days: 1}}]}
    - old: {rules: [{id: a, status: Enabled, noncurrentVersionExpiration: {noncurrentDays: 7, newerNoncurrentVersions: 5}}]}
      new: {rules: [{id: a, status: Enabled, noncurrentVersionExpiration: {noncurrentDays: 7}}]}
    - type: aws:index/s3BucketLifecycleConfiguration:S3BucketLifecycleConfiguration
      old: {rules: [{id: a, status: Enabled, filters: [{prefix: tmp/}], expirations: [{days: 1}]}]}
      new: {rules: [{id: a, status: Enabled, filters: [{prefix: ""}], expirations: [{days: 1}]}]}
  silent:
    - old: {rules: [{id: a, status: Enabled, filter: {prefix: tmp/}, expiration: {days: 1}}]}
      new: {rules: [{id: b, status: Enabled, filter: {prefix: tmp/a/}, expiration: {days: 2}}]}
    - old: {rules: [{id: a, status: Enabled, prefix: tmp/, expiration: {days: 1}}]}
      new: {rules: [{id: a, status: Enabled, filter: {prefix: tmp/}, expiration: {days: 1}}]}
    - old: {rules: [{id: a, status: Enabled, expiration: {days: 7}}]}
      new: {rules: [{id: b, status: Enabled, prefix: a/, expiration: {days: 9}}, {id: a, status: Enabled, expiration: {days: 7}}]}
    - old: {rules: [{id: a, status: Enabled, filter: {tag: {key: k, value: v}}, expiration: {days: 1}}]}
      new: {rules: [{id: a, status: Enabled, filter: {and: {tags: {k: v, l: w}}}, expiration: {days: 1}}]}
    - {old: {rules: []}, new: {rules: [{id: a, status: Disabled, expiration: {days: 1}}]}}
    - {old: {rules: []}, new: {rules: [{id: a, status: Enabled, expiration: {expiredObjectDeleteMarker: true}}]}}
    - {old: {rules: []}, new: {rules: [{id: a, status: Enabled, transitions: [{days: 30, storageClass: GLACIER}]}]}}
    - {operation: delete, old: {rules: [{id: a, status: Enabled, expiration: {days: 1}}]}}
    - type: aws:index/s3BucketLifecycleConfiguration:S3BucketLifecycleConfiguration
      old: {rules: [{id: a, status: Enabled, filters: [{tags: [{key: k, value: v}]}], expirations: [{days: 1}]}]}
      new: {rules: [{id: a, status: Enabled, filters: [{ands: [{prefix: a/, tags: {k: v}}]}], expirations: [{days: 1}]}]}
s3-inline-lifecycle-expiration:
  fires:
    - old: {lifecycleRules: [{enabled: true, prefix: tmp/, expiration: {days: 1}}]}
      new: {lifecycleRules: [{enabled: true, expiration: {days: 1}}]}
    - old: {lifecycleRules: [{enabled: true, tags: {k: v}, expiration: {date: "2030-01-01"}}]}
      new: {lifecycleRules: [{enabled: true, expiration: {date: "2030-01-01"}}]}
    - {old: {}, new: {lifecycleRules: [{enabled: true, noncurrentVersionExpiration: {days: 1}}]}}
    - type: aws:s3/bucketV2:BucketV2
      old: {lifecycleRules: [{enabled: true, expirations: [{days: 9}], noncurrentVersionExpirations: [{days: 9}]}]}
      new: {lifecycleRules: [{enabled: true, expirations: [{days: 9}], noncurrentVersionExpirations: [{days: 1}]}]}
  silent:
    - old: {lifecycleRules: [{enabled: true, expiration: {days: 1}}]}
      new: {lifecycleRules: [{enabled: true, prefix: tmp/, expiration: {days: 1}}]}
    - {old: {lifecycleRules: [{enabled: true, expiration: {days: 1}}]}, new: {}}
    - outputs: {lifecycleRules: [{enabled: true, expiration: {days: 1}}]}
      new: {lifecycleRules: [{enabled: true, expiration: {days: 1}}]}
s3-versioning:
  fires:
    - {old: {versioningConfiguration: {status: Enabled}}, new: {versioningConfiguration: {status: Suspended}}}
    - {old: {versioningConfiguration: {status: Enabled}}, new: {}}
    - {old: {versioningConfiguration: {status: Enabled}}, operation: delete}
  silent:
    - {old: {versioningConfiguration: {status: Suspended}}, new: {versioningConfiguration: {status: Enabled}}}
    - {old: {versioningConfiguration: {status: Suspended}}, operation: delete}
s3-inline-versioning:
  fires:
    - {old: {versioning: {enabled: true}}, new: {versioning: {enabled: false}}}
    - {type: aws:s3/bucketV2:BucketV2, old: {versionings: [{enabled: true}]}, new: {versionings: [{enabled: false}]}}
  silent:
    - {old: {versioning: {enabled: true}}, new: {}}
    - {old: {versioning: {enabled: false}}, new: {versioning: {enabled: true}}}
s3-object-lock:
  fires:
    - old: {rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}
      new: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}
    - {old: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}, operation: delete}
  silent:
    - old: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}
      new: {rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}
s3-inline-object-lock:
  fires:
    - old: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}}
      new: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}}
  silent:
    - old: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}}
      new: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, years: 1}}}}
    - {old: {objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}}, new: {}}
s3-replication:
  fires:
    - old: {rules: [{status: Enabled, destination: {bucket: a}}]}
      new: {rules: [{status: Disabled, destination: {bucket: a}}]}
    - {old: {rules: [{status: Enabled, destination: {bucket: a}}]}, operation: delete}
  silent:
    - old: {rules: [{status: Enabled, destination: {bucket: a}}]}
      new: {rules: [{status: Enabled, destination: {bucket: b}}, {status: Enabled, destination: {bucket: a}}]}
s3-inline-replication:
  fires:
    - old: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}
      new: {replicationConfiguration: {rules: [{status: Disabled, destination: {bucket: a}}]}}
  silent:
    - old: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: a}}]}}
      new: {replicationConfiguration: {rules: [{status: Enabled, destination: {bucket: b}}, {status: Enabled, destination: {bucket: a}}]}}
s3-first-expiration:
  fires:
    - {operation: create, new: {rules: [{id: a, status: Enabled, expiration: {days: 1}}]}}
    - {operation: create, new: {rules: [{id: a, status: Enabled, filter: {prefix: ""}, expiration: {date: "2030-01-01T00:00:00Z"}}]}}
  silent:
    - {operation: create, new: {rules: [{id: a, status: Enabled, filter: {prefix: tmp/}, expiration: {days: 7}}]}}
    - {operation: create, new: {rules: [{id: a, status: Enabled, filter: {tag: {key: k, value: v}}, expiration: {days: 7}}]}}
    - {operation: create, new: {rules: [{id: a, status: Enabled, filter: {and: {tags: {k: v}}}, expiration: {days: 7}}]}}
    - {operation: create, new: {rules: [{id: a, status: Enabled, filter: {objectSizeGreaterThan: 9}, expiration: {days: 7}}]}}
    - {operation: create, new: {rules: [{id: a, status: Enabled, filter: {objectSizeLessThan: 9}, expiration: {days: 7}}]}}
