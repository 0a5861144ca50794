# These destroy nothing themselves, so all are advisory.
updates:

- id: purge-protection
  types: [azure-native:keyvault:Vault, azure-native:keyvault:ManagedHsm]
  fields: [properties.enablePurgeProtection]
  when: >-
    old.?properties.?enablePurgeProtection.or(outputs.?properties.?enablePurgeProtection).orValue(false) &&
    !new.?properties.?enablePurgeProtection.orValue(true)
  does: "turn off purge protection"
  loses: "Azure rejects this for an existing vault. A vault without it can be purged at once."
  fix: "keep properties.enablePurgeProtection set to true."
  advisory: true

- id: key-vault-soft-delete
  types: [azure-native:keyvault:Vault]
  fields: [properties.enableSoftDelete]
  when: >-
    old.?properties.?enableSoftDelete.orValue(true) &&
    !new.?properties.?enableSoftDelete.orValue(true)
  does: "turn off soft delete"
  loses: "Azure rejects this for an existing vault. A vault without it cannot be recovered."
  fix: "keep properties.enableSoftDelete set to true."
  advisory: true

- id: recovery-vault-soft-delete
  types: [azure-native:recoveryservices:Vault]
  fields: [properties.securitySettings.softDeleteSettings.softDeleteState]
  when: >-
    old.?properties.?securitySettings.?softDeleteSettings.?softDeleteState.orValue('Enabled') != 'Disabled' &&
    new.?properties.?securitySettings.?softDeleteSettings.?softDeleteState.orValue('') == 'Disabled'
  does: "turn off soft delete for its backups"
  loses: "Backups that are deleted from now on cannot be restored."
  fix: "keep properties.securitySettings.softDeleteSettings.softDeleteState at its current value."
  advisory: true

- id: backup-vault-soft-delete
  types: [azure-native:dataprotection:BackupVault]
  fields: [properties.securitySettings.softDeleteSettings.state]
  when: >-
    old.?properties.?securitySettings.?softDeleteSettings.?state.orValue('On') != 'Off' &&
    new.?properties.?securitySettings.?softDeleteSettings.?state.orValue('') == 'Off'
  does: "turn off soft delete for its backups"
  loses: "Backups that are deleted from now on cannot be restored."
  fix: "keep properties.securitySettings.softDeleteSettings.state at its current value."
  advisory: true

- id: vault-immutability
  types: [azure-native:recoveryservices:Vault, azure-native:dataprotection:BackupVault]
  fields: [properties.securitySettings.immutabilitySettings.state]
  when: >-
    old.?properties.?securitySettings.?immutabilitySettings.?state.orValue('Disabled') != 'Disabled' &&
    new.?properties.?securitySettings.?immutabilitySettings.?state.orValue('') == 'Disabled'
  does: "turn off immutability"
  loses: "Its recovery points can be deleted before they expire."
  fix: "keep properties.securitySettings.immutabilitySettings.state at its current value."
  advisory: true

- id: management-lock
  types: [azure-native:authorization:ManagementLockByScope]
  operations: [delete]
  target: scope
  fields: [level]
  when: "old.?level.hasValue() && !new.?level.hasValue()"
  does: "remove a management lock"
  loses: "The resources in its scope can be deleted."
  fix: "keep the lock."
  advisory: true

- id: scoped-management-lock
  types:
    - azure-native:authorization:ManagementLockAtResourceGroupLevel
    - azure-native:authorization:ManagementLockAtResourceLevel
    - azure-native:authorization:ManagementLockAtSubscriptionLevel
  operations: [delete]
  fields: [level]
  does: "remove a management lock"
  loses: "The resources in its scope can be deleted."
  fix: "keep the lock."
  advisory: true
