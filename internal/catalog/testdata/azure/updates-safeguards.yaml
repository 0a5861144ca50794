purge-protection:
  fires:
    - {old: {purgeProtectionEnabled: true}, new: {purgeProtectionEnabled: false}}
    - {old: {purgeProtectionEnabled: true}, new: {}}
  silent:
    - {old: {purgeProtectionEnabled: false}, new: {purgeProtectionEnabled: true}}
    - {old: {}, new: {purgeProtectionEnabled: false}}
configuration-purge-protection:
  fires:
    - {old: {purgeProtectionEnabled: true}, new: {purgeProtectionEnabled: false}}
    - {old: {purgeProtectionEnabled: true}, new: {}}
  silent:
    - {old: {purgeProtectionEnabled: false}, new: {purgeProtectionEnabled: true}}
    - {old: {}, new: {purgeProtectionEnabled: false}}
recovery-vault-soft-delete:
  fires:
    - {old: {softDeleteEnabled: true}, new: {softDeleteEnabled: false}}
    - {old: {}, new: {softDeleteEnabled: false}}
  silent:
    - {old: {softDeleteEnabled: false}, new: {softDeleteEnabled: true}}
    - {old: {softDeleteEnabled: true}, new: {}}
backup-vault-soft-delete:
  fires:
    - {old: {softDelete: 'On'}, new: {softDelete: 'Off'}}
    - {old: {}, new: {softDelete: 'Off'}}
  silent:
    - {old: {softDelete: 'Off'}, new: {softDelete: 'On'}}
    - {old: {softDelete: 'On'}, new: {}}
    - {old: {softDelete: 'On'}, new: {softDelete: AlwaysOn}}
vault-immutability:
  fires:
    - {old: {immutability: Unlocked}, new: {immutability: Disabled}}
  silent:
    - {old: {immutability: Disabled}, new: {immutability: Unlocked}}
    - {old: {immutability: Unlocked}, new: {}}
    - {old: {}, new: {immutability: Disabled}}
    - {old: {immutability: Unlocked}, new: {immutability: Locked}}
workspace-immediate-purge:
  fires:
    - {old: {immediateDataPurgeOn30DaysEnabled: false}, new: {immediateDataPurgeOn30DaysEnabled: true}}
    - {old: {}, new: {immediateDataPurgeOn30DaysEnabled: true}}
  silent:
    - {old: {immediateDataPurgeOn30DaysEnabled: true}, new: {immediateDataPurgeOn30DaysEnabled: false}}
    - {old: {immediateDataPurgeOn30DaysEnabled: false}, new: {}}
management-lock:
  fires:
    - {operation: delete, old: {lockLevel: CanNotDelete, scope: /subscriptions/s}, new: {}}
  silent:
    - {old: {lockLevel: ReadOnly}, new: {lockLevel: CanNotDelete}}
