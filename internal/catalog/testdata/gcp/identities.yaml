project-service:
  fires: [{inputs: {disableOnDestroy: true}}, {outputs: {disableOnDestroy: true}}]
  silent: [{inputs: {disableOnDestroy: false}}]
sql-restore:
  fires:
    - {old: {}, new: {restoreBackupContext: {backupRunId: 1}}}
    - {old: {backupdrBackup: a}, new: {backupdrBackup: b}}
  silent:
    - {old: {restoreBackupContext: {backupRunId: 1}}, new: {}}
project-owner:
  fires:
    - old: &owner {policyData: '{"bindings": [{"role": "roles/owner", "members": ["group:a@example.com"]}]}'}
      new: {policyData: '{"bindings": [{"role": "roles/viewer", "members": ["group:a@example.com"]}]}'}
  silent:
    - {old: *owner, new: {policyData: '{"bindings": [{"role": "roles/owner", "members": ["group:a@example.com", "group:b@example.com"]}]}'}}
