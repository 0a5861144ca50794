deletion-protection:
  fires:
    - {old: {deletionProtection: true}, new: {deletionProtection: false}}
    - {old: {deletionProtection: true}, new: {}}
  silent:
    - {old: {deletionProtection: false}, new: {deletionProtection: true}}
cluster-deletion-protection:
  fires:
    - {old: {deletionProtection: true}, new: {deletionProtection: false}}
  silent:
    - {old: {deletionProtection: false}, new: {deletionProtection: true}}
    - {old: {deletionProtection: true}, new: {}}
table-deletion-protection:
  fires:
    - {old: {deletionProtectionEnabled: true}, new: {deletionProtectionEnabled: false}}
    - {old: {deletionProtectionEnabled: true}, new: {}}
  silent:
    - {old: {deletionProtectionEnabled: false}, new: {deletionProtectionEnabled: true}}
deletion-protection-enabled:
  fires:
    - {old: {deletionProtectionEnabled: true}, new: {deletionProtectionEnabled: false}}
  silent:
    - {old: {deletionProtectionEnabled: false}, new: {deletionProtectionEnabled: true}}
    - {old: {deletionProtectionEnabled: true}, new: {}}
load-balancer-deletion-protection:
  fires:
    - {old: {enableDeletionProtection: true}, new: {enableDeletionProtection: false}}
    - {old: {enableDeletionProtection: true}, new: {}}
  silent:
    - {old: {enableDeletionProtection: false}, new: {enableDeletionProtection: true}}
instance-termination-protection:
  fires:
    - {old: {disableApiTermination: true}, new: {disableApiTermination: false}}
  silent:
    - {old: {disableApiTermination: false}, new: {disableApiTermination: true}}
    - {old: {disableApiTermination: true}, new: {}}
cloudtrail-termination-protection:
  fires:
    - {old: {terminationProtectionEnabled: true}, new: {terminationProtectionEnabled: false}}
    - {old: {}, new: {terminationProtectionEnabled: false}}
  silent:
    - {old: {terminationProtectionEnabled: false}, new: {terminationProtectionEnabled: true}}
    - {old: {terminationProtectionEnabled: true}, new: {}}
user-pool-deletion-protection:
  fires:
    - {old: {deletionProtection: ACTIVE}, new: {deletionProtection: INACTIVE}}
    - {old: {deletionProtection: ACTIVE}, new: {}}
  silent:
    - {old: {deletionProtection: INACTIVE}, new: {deletionProtection: ACTIVE}}
force-destroy:
  fires:
    - {old: {}, new: {forceDestroy: true}}
  silent:
    - {old: {forceDestroy: true}, new: {forceDestroy: false}}
    - {old: {}, new: {forceDestroy: false}}
force-delete:
  fires:
    - {old: {}, new: {forceDelete: true}}
  silent:
    - {old: {forceDelete: true}, new: {forceDelete: false}}
    - {old: {}, new: {forceDelete: false}}
skip-final-snapshot:
  fires:
    - {old: {}, new: {skipFinalSnapshot: true}}
  silent:
    - {old: {skipFinalSnapshot: true}, new: {skipFinalSnapshot: false}}
    - {old: {}, new: {skipFinalSnapshot: false}}
skip-final-backup:
  fires:
    - {old: {}, new: {skipFinalBackup: true}}
  silent:
    - {old: {skipFinalBackup: true}, new: {skipFinalBackup: false}}
    - {old: {}, new: {skipFinalBackup: false}}
volume-final-snapshot:
  fires:
    - {old: {finalSnapshot: true}, new: {finalSnapshot: false}}
    - {old: {finalSnapshot: true}, new: {}}
  silent:
    - {old: {finalSnapshot: false}, new: {finalSnapshot: true}}
log-group-skip-destroy:
  fires:
    - {old: {skipDestroy: true}, new: {skipDestroy: false}}
    - {old: {skipDestroy: true}, new: {}}
  silent:
    - {old: {skipDestroy: false}, new: {skipDestroy: true}}
account-close-on-deletion:
  fires:
    - {old: {}, new: {closeOnDeletion: true}}
  silent:
    - {old: {closeOnDeletion: true}, new: {closeOnDeletion: false}}
    - {old: {}, new: {closeOnDeletion: false}}
secret-recovery-window:
  fires:
    - {old: {}, new: {recoveryWindowInDays: 0}}
  silent:
    - {old: {recoveryWindowInDays: 0}, new: {}}
