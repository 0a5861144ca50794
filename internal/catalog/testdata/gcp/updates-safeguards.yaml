deletion-protection:
  fires:
    - {old: {deletionProtection: true}, new: {deletionProtection: false}}
    - {old: {}, new: {deletionProtection: false}}
  silent:
    - {old: {deletionProtection: false}, new: {deletionProtection: true}}
    - {old: {deletionProtection: true}, new: {}}
optional-deletion-protection:
  fires:
    - {old: {deletionProtection: true}, new: {deletionProtection: false}}
    - {old: {deletionProtection: true}, new: {}}
  silent:
    - {old: {deletionProtection: false}, new: {deletionProtection: true}}
    - {old: {}, new: {deletionProtection: false}}
redis-cluster-deletion-protection:
  fires:
    - {old: {deletionProtectionEnabled: true}, new: {deletionProtectionEnabled: false}}
    - {old: {}, new: {deletionProtectionEnabled: false}}
  silent:
    - {old: {deletionProtectionEnabled: false}, new: {deletionProtectionEnabled: true}}
    - {old: {deletionProtectionEnabled: true}, new: {}}
filestore-deletion-protection:
  fires:
    - {old: {deletionProtectionEnabled: true}, new: {deletionProtectionEnabled: false}}
    - {old: {deletionProtectionEnabled: true}, new: {}}
  silent:
    - {old: {deletionProtectionEnabled: false}, new: {deletionProtectionEnabled: true}}
    - {old: {}, new: {deletionProtectionEnabled: false}}
sql-deletion-protection:
  fires:
    - {old: {settings: {deletionProtectionEnabled: true}}, new: {settings: {deletionProtectionEnabled: false}}}
    - {old: {settings: {deletionProtectionEnabled: true}}, new: {}}
  silent:
    - {old: {settings: {deletionProtectionEnabled: false}}, new: {settings: {deletionProtectionEnabled: true}}}
    - {old: {}, new: {settings: {deletionProtectionEnabled: false}}}
sql-retain-backups:
  fires:
    - {old: {settings: {retainBackupsOnDelete: true}}, new: {settings: {retainBackupsOnDelete: false}}}
    - {old: {settings: {retainBackupsOnDelete: true}}, new: {}}
  silent:
    - {old: {settings: {retainBackupsOnDelete: false}}, new: {settings: {retainBackupsOnDelete: true}}}
    - {old: {}, new: {settings: {retainBackupsOnDelete: false}}}
sql-final-backup:
  fires:
    - {old: {settings: {finalBackupConfig: {enabled: true}}}, new: {settings: {finalBackupConfig: {enabled: false}}}}
    - {old: {settings: {finalBackupConfig: {enabled: true}}}, new: {}}
  silent:
    - {old: {settings: {finalBackupConfig: {enabled: false}}}, new: {settings: {finalBackupConfig: {enabled: true}}}}
    - {old: {}, new: {settings: {finalBackupConfig: {enabled: false}}}}
spanner-drop-protection:
  fires:
    - {old: {enableDropProtection: true}, new: {enableDropProtection: false}}
    - {old: {enableDropProtection: true}, new: {}}
  silent:
    - {old: {enableDropProtection: false}, new: {enableDropProtection: true}}
    - {old: {}, new: {enableDropProtection: false}}
firestore-delete-protection:
  fires:
    - {old: {deleteProtectionState: DELETE_PROTECTION_ENABLED}, new: {deleteProtectionState: DELETE_PROTECTION_DISABLED}}
  silent:
    - {old: {deleteProtectionState: DELETE_PROTECTION_DISABLED}, new: {deleteProtectionState: DELETE_PROTECTION_ENABLED}}
    - {old: {deleteProtectionState: DELETE_PROTECTION_ENABLED}, new: {}}
    - {old: {}, new: {deleteProtectionState: DELETE_PROTECTION_DISABLED}}
bigtable-deletion-protection:
  fires:
    - {old: {deletionProtection: PROTECTED}, new: {deletionProtection: UNPROTECTED}}
  silent:
    - {old: {deletionProtection: UNPROTECTED}, new: {deletionProtection: PROTECTED}}
    - {old: {deletionProtection: PROTECTED}, new: {}}
    - {old: {}, new: {deletionProtection: UNPROTECTED}}
force-destroy:
  fires:
    - {old: {forceDestroy: false}, new: {forceDestroy: true}}
    - {old: {}, new: {forceDestroy: true}}
  silent:
    - {old: {forceDestroy: true}, new: {forceDestroy: false}}
    - {old: {forceDestroy: false}, new: {}}
bigquery-delete-contents:
  fires:
    - {old: {deleteContentsOnDestroy: false}, new: {deleteContentsOnDestroy: true}}
    - {old: {}, new: {deleteContentsOnDestroy: true}}
  silent:
    - {old: {deleteContentsOnDestroy: true}, new: {deleteContentsOnDestroy: false}}
    - {old: {deleteContentsOnDestroy: false}, new: {}}
deletion-policy:
  fires:
    - {old: {deletionPolicy: PREVENT}, new: {deletionPolicy: DELETE}}
    - {old: {deletionPolicy: ABANDON}, new: {}}
  silent:
    - {old: {}, new: {deletionPolicy: DELETE}}
    - {old: {deletionPolicy: PREVENT}, new: {deletionPolicy: ABANDON}}
protective-deletion-policy:
  fires:
    - {old: {}, new: {deletionPolicy: DELETE}}
  silent:
    - {old: {deletionPolicy: PREVENT}, new: {}}
    - {old: {deletionPolicy: DELETE}, new: {deletionPolicy: ABANDON}}
