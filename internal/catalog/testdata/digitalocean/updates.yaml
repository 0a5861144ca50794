droplet-backups-off:
  fires: [{old: {backups: true}, new: {}}, {old: {backups: true}, new: {backups: false}}]
  silent: [{old: {}, new: {backups: true}}, {old: {backups: false}, new: {}}]
spaces-versioning-off:
  fires: [{old: {versioning: {enabled: true}}, new: {versioning: {enabled: false}}}, {old: {versioning: {enabled: true}}, new: {}}]
  silent: [{old: {}, new: {versioning: {enabled: true}}}]
spaces-expiry:
  fires:
    - old: {lifecycleRules: [&tmp {enabled: true, prefix: tmp/, expiration: {days: 7}}]}
      new: {lifecycleRules: [&all {enabled: true, expiration: {days: 7}}]}
    - {old: {lifecycleRules: [*all]}, new: {lifecycleRules: [{enabled: true, expiration: {days: 1}}]}}
    - {old: {}, new: {lifecycleRules: [{enabled: true, expiration: {date: "2030-01-01"}}]}}
    - {old: {lifecycleRules: [*all]}, new: {lifecycleRules: [&versions {enabled: true, noncurrentVersionExpiration: {days: 30}}]}}
  silent:
    - {old: {lifecycleRules: [*all]}, new: {lifecycleRules: [*tmp]}}
    - {old: {lifecycleRules: [*all, *versions]}, new: {lifecycleRules: [*versions, *all]}}
    - {old: {}, new: {lifecycleRules: [{enabled: true, abortIncompleteMultipartUploadDays: 1}]}}
    - {old: {}, new: {lifecycleRules: [{enabled: false, expiration: {days: 1}}]}}
topic-retention:
  fires:
    - {old: {configs: [{retentionMs: "604800000"}]}, new: {configs: [{retentionMs: "60000"}]}}
    - {old: {}, new: {configs: [{retentionBytes: "1024"}]}, outputs: {configs: [{retentionBytes: "-1"}]}}
  silent:
    - {old: {configs: [{retentionMs: "60000"}]}, new: {configs: [{retentionMs: "-1"}]}}
    - {old: {configs: [{retentionMs: "60000"}]}, new: {}}
    - {old: {configs: [{retentionMs: "-1"}]}, new: {configs: [{retentionMs: "60000", cleanupPolicy: compact}]}}
persistence-off:
  fires: [{old: {persistence: rdb}, new: {persistence: "off"}}]
  silent: [{old: {persistence: "off"}, new: {persistence: rdb}}, {old: {}, new: {persistence: "off"}, outputs: {persistence: "off"}}]
force-destroy-on:
  fires: [{old: {}, new: {forceDestroy: true}}]
  silent: [{old: {forceDestroy: true}, new: {}}]
destroy-associated-resources-on:
  fires: [{old: {}, new: {destroyAllAssociatedResources: true}}]
  silent: [{old: {destroyAllAssociatedResources: true}, new: {}}]
