purge-protection:
  fires:
    - {old: {properties: {enablePurgeProtection: true}}, new: {properties: {enablePurgeProtection: false}}}
  silent:
    - {old: {properties: {enablePurgeProtection: false}}, new: {properties: {enablePurgeProtection: true}}}
    - {old: {properties: {enablePurgeProtection: true}}, new: {}}
    - {old: {}, new: {properties: {enablePurgeProtection: false}}}
key-vault-soft-delete:
  fires:
    - {old: {properties: {enableSoftDelete: true}}, new: {properties: {enableSoftDelete: false}}}
    - {old: {}, new: {properties: {enableSoftDelete: false}}}
  silent:
    - {old: {properties: {enableSoftDelete: false}}, new: {properties: {enableSoftDelete: true}}}
    - {old: {properties: {enableSoftDelete: true}}, new: {}}
recovery-vault-soft-delete:
  fires:
    - old: {properties: {securitySettings: {softDeleteSettings: {softDeleteState: Enabled}}}}
      new: {properties: {securitySettings: {softDeleteSettings: {softDeleteState: Disabled}}}}
  silent:
    - old: {properties: {securitySettings: {softDeleteSettings: {softDeleteState: Disabled}}}}
      new: {properties: {securitySettings: {softDeleteSettings: {softDeleteState: Enabled}}}}
    - {old: {properties: {securitySettings: {softDeleteSettings: {softDeleteState: Enabled}}}}, new: {}}
backup-vault-soft-delete:
  fires:
    - old: {properties: {securitySettings: {softDeleteSettings: {state: 'On'}}}}
      new: {properties: {securitySettings: {softDeleteSettings: {state: 'Off'}}}}
  silent:
    - old: {properties: {securitySettings: {softDeleteSettings: {state: 'Off'}}}}
      new: {properties: {securitySettings: {softDeleteSettings: {state: 'On'}}}}
    - {old: {properties: {securitySettings: {softDeleteSettings: {state: 'On'}}}}, new: {}}
vault-immutability:
  fires:
    - old: {properties: {securitySettings: {immutabilitySettings: {state: Unlocked}}}}
      new: {properties: {securitySettings: {immutabilitySettings: {state: Disabled}}}}
  silent:
    - old: {properties: {securitySettings: {immutabilitySettings: {state: Disabled}}}}
      new: {properties: {securitySettings: {immutabilitySettings: {state: Unlocked}}}}
    - {old: {properties: {securitySettings: {immutabilitySettings: {state: Unlocked}}}}, new: {}}
management-lock:
  fires:
    - {operation: delete, old: {level: CanNotDelete, scope: /subscriptions/s}, new: {}}
  silent:
    - {old: {level: ReadOnly}, new: {level: CanNotDelete}}
scoped-management-lock:
  fires:
    - {operation: delete, old: {level: CanNotDelete}, new: {}}
  silent:
    - {old: {level: ReadOnly}, new: {level: CanNotDelete}}
