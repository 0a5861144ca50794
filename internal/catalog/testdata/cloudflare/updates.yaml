r2-expiry:
  fires:
    - old: {rules: [&tmp {enabled: true, conditions: {prefix: tmp/}, deleteObjectsTransition: &day {condition: {type: Age, maxAge: 86400}}}]}
      new: {rules: [&all {enabled: true, conditions: {prefix: ""}, deleteObjectsTransition: *day}]}
    - old: {rules: [*tmp]}
      new: {rules: [&hour {enabled: true, conditions: {prefix: tmp/}, deleteObjectsTransition: {condition: {type: Age, maxAge: 3600}}}]}
    - old: {rules: [&disabled {enabled: false, conditions: {prefix: tmp/}, deleteObjectsTransition: *day}]}
      new: {rules: [*tmp]}
    - old: {rules: [{enabled: true, deleteObjectsTransition: {condition: {type: Date, date: "2031-01-01T00:00:00Z"}}}]}
      new: {rules: [{enabled: true, deleteObjectsTransition: {condition: {type: Date, date: "2030-01-01T00:00:00Z"}}}]}
    - {operation: create, new: {bucketName: data, rules: [*tmp]}}
  silent:
    - {old: {rules: [*all]}, new: {rules: [*tmp]}}
    - {old: {rules: [*hour]}, new: {rules: [*tmp]}}
    - {old: {rules: [*hour, *all]}, new: {rules: [*all, *hour]}}
    - {old: {rules: [*tmp]}, new: {rules: [*disabled]}}
    - {old: {rules: [*tmp]}, new: {}}
    - {old: {}, new: {rules: [{enabled: true, abortMultipartUploadsTransition: {condition: {type: Age, maxAge: 86400}}}]}}
r2-lock-weakened:
  fires:
    - {old: {rules: [&forever {enabled: true, condition: {type: Indefinite}}]}, new: {}}
    - {old: {rules: [*forever]}, new: {rules: [&logs {enabled: true, prefix: logs/, condition: {type: Age, maxAgeSeconds: 60}}]}}
  silent:
    - {old: {rules: [*logs]}, new: {rules: [*forever]}}
    - old: {rules: [{enabled: true, condition: {type: Date, date: "2030-01-01T00:00:00Z"}}]}
      new: {rules: [{enabled: true, condition: {type: Date, date: "2031-01-01T00:00:00Z"}}]}
queue-retention:
  fires:
    - {old: {settings: {messageRetentionPeriod: 86400}}, new: {settings: {messageRetentionPeriod: 60}}}
    - {old: {}, new: {settings: {messageRetentionPeriod: 60}}}
  silent:
    - {old: {settings: {messageRetentionPeriod: 60}}, new: {}}
    - {old: {}, new: {settings: {messageRetentionPeriod: 86400}}, outputs: {settings: {messageRetentionPeriod: 86400}}}
durable-object-classes-deleted:
  fires:
    - {old: {}, new: {migrations: {deletedClasses: [Room]}}}
    - {old: {migrations: {steps: [{newClasses: [Room]}]}}, new: {migrations: {steps: [{newClasses: [Room]}, {deletedClasses: [Room]}]}}}
  silent:
    - {old: {migrations: {deletedClasses: [Room]}}, new: {migrations: {steps: [{deletedClasses: [Room]}, {newClasses: [Chat]}]}}}
    - {old: {}, new: {migrations: {renamedClasses: [{from: Room, to: Chat}]}}}
log-retention-off:
  fires: [{old: {flag: true}, new: {flag: false}}]
  silent: [{old: {flag: false}, new: {flag: true}}]
