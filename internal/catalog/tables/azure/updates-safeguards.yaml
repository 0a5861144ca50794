# These destroy nothing themselves, so all are advisory.
updates:

- id: purge-protection
  types: [azure:keyvault/keyVault:KeyVault]
  fields: [purgeProtectionEnabled]
  when: >-
    old.?purgeProtectionEnabled.orValue(false) &&
    !new.?purgeProtectionEnabled.orValue(false)
  does: "turn off purge protection"
  loses: "Azure rejects this for an existing vault. A vault without it can be purged at once."
  fix: "keep purgeProtectionEnabled set to true."
  advisory: true

- id: configuration-purge-protection
  types: [azure:appconfiguration/configurationStore:ConfigurationStore]
  fields: [purgeProtectionEnabled]
  when: >-
    old.?purgeProtectionEnabled.orValue(false) &&
    !new.?purgeProtectionEnabled.orValue(false)
  does: "turn off purge protection"
  loses: "A store without it can be purged at once."
  fix: "keep purgeProtectionEnabled set to true."
  advisory: true

- id: recovery-vault-soft-delete
  types: [azure:recoveryservices/vault:Vault]
  fields: [softDeleteEnabled]
  when: >-
    old.?softDeleteEnabled.orValue(true) &&
    !new.?softDeleteEnabled.orValue(true)
  does: "turn off soft delete for its backups"
  loses: "Backups that are deleted from now on cannot be restored."
  fix: "keep softDeleteEnabled set to true."
  advisory: true

- id: backup-vault-soft-delete
  types: [azure:dataprotection/backupVault:BackupVault]
  fields: [softDelete]
  when: >-
    old.?softDelete.orValue('On') == 'On' &&
    new.?softDelete.orValue('On') == 'Off'
  does: "turn off soft delete for its backups"
  loses: "Backups that are deleted from now on cannot be restored."
  fix: "keep softDelete set to On."
  advisory: true

- id: vault-immutability
  types: [azure:recoveryservices/vault:Vault, azure:dataprotection/backupVault:BackupVault]
  fields: [immutability]
  when: >-
    old.?immutability.or(outputs.?immutability).orValue('Disabled') == 'Unlocked' &&
    new.?immutability.orValue('Unlocked') == 'Disabled'
  does: "turn off immutability"
  loses: "Its recovery points can be deleted before they expire."
  fix: "keep immutability set to Unlocked."
  advisory: true

- id: workspace-immediate-purge
  types: [azure:operationalinsights/analyticsWorkspace:AnalyticsWorkspace]
  fields: [immediateDataPurgeOn30DaysEnabled]
  when: >-
    !old.?immediateDataPurgeOn30DaysEnabled.orValue(false) &&
    new.?immediateDataPurgeOn30DaysEnabled.orValue(false)
  does: "purge its logs immediately after 30 days"
  loses: "Expired logs can no longer be recovered by raising the retention."
  fix: "keep immediateDataPurgeOn30DaysEnabled set to false."
  advisory: true

- id: management-lock
  types: [azure:management/lock:Lock]
  operations: [delete]
  target: scope
  fields: [lockLevel]
  when: "old.?lockLevel.hasValue() && !new.?lockLevel.hasValue()"
  does: "remove a management lock"
  loses: "The resources in its scope can be deleted."
  fix: "keep the lock."
  advisory: true
