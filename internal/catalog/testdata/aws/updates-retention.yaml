log-retention:
  fires:
    - {old: {retentionInDays: 90}, new: {retentionInDays: 7}}
    - {old: {}, new: {retentionInDays: 365}}
    - {old: {retentionInDays: 0}, new: {retentionInDays: 365}}
  silent:
    - {old: {retentionInDays: 7}, new: {retentionInDays: 90}}
    - {old: {retentionInDays: 7}, new: {retentionInDays: 0}}
    - {old: {retentionInDays: 7}, new: {}}
event-archive-retention:
  fires:
    - {old: {retentionDays: 90}, new: {retentionDays: 7}}
    - {old: {}, new: {retentionDays: 365}}
    - {old: {retentionDays: 0}, new: {retentionDays: 365}}
  silent:
    - {old: {retentionDays: 7}, new: {retentionDays: 90}}
    - {old: {retentionDays: 7}, new: {retentionDays: 0}}
    - {old: {retentionDays: 7}, new: {}}
cloudtrail-retention:
  fires:
    - {old: {retentionPeriod: 365}, new: {retentionPeriod: 90}}
    - {old: {retentionPeriod: 5110}, new: {}}
  silent:
    - {old: {retentionPeriod: 90}, new: {retentionPeriod: 365}}
    - {old: {}, new: {retentionPeriod: 2555}}
sqs-retention:
  fires:
    - {old: {messageRetentionSeconds: 1209600}, new: {messageRetentionSeconds: 60}}
    - {old: {messageRetentionSeconds: 1209600}, new: {}}
  silent:
    - {old: {messageRetentionSeconds: 60}, new: {messageRetentionSeconds: 1209600}}
    - {old: {}, new: {messageRetentionSeconds: 345600}}
kinesis-retention:
  fires:
    - {old: {retentionPeriod: 168}, new: {retentionPeriod: 48}}
    - {old: {retentionPeriod: 168}, new: {}}
  silent:
    - {old: {retentionPeriod: 48}, new: {retentionPeriod: 168}}
    - {old: {}, new: {retentionPeriod: 24}}
msk-topic-retention:
  fires:
    - {old: {configs: '{"retention.ms": "-1"}'}, new: {configs: '{"retention.ms": "60000"}'}}
    - {old: {configs: '{"retention.bytes": 900}'}, new: {configs: '{"retention.bytes": 90}'}}
    - {old: {configs: '{"cleanup.policy": "compact"}'}, new: {configs: '{"cleanup.policy": "delete"}'}}
  silent:
    - {old: {configs: '{"retention.ms": "60000"}'}, new: {configs: '{"retention.ms": "-1"}'}}
    - {old: {}, new: {configs: '{"retention.ms": "60000"}'}}
ecr-lifecycle-expiration:
  fires:
    - old: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":50},"action":{"type":"expire"}}]}'}
      new: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
    - old: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"untagged","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
      new: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
    - old: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPrefixList":["prod"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}},{"rulePriority":2,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
      new: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
    - operation: create
      new: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
  silent:
    - old: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
      new: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":50},"action":{"type":"expire"}}]}'}
    - old: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
      new: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPrefixList":["prod"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}},{"rulePriority":2,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}
    - old: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPrefixList":["prod"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}}]}'}
      new: {policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPatternList":["prod*"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}}]}'}
backup-plan-retention:
  fires:
    - old: {rules: [{ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 90}}]}
      new: {rules: [{ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 7}}]}
    - old: {rules: [{ruleName: a, targetVaultName: v}]}
      new: {rules: [{ruleName: b, targetVaultName: v, lifecycle: {deleteAfter: 90}}]}
    - old: {rules: [{ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 7}}, {ruleName: b, targetVaultName: v, lifecycle: {deleteAfter: 90}}]}
      new: {rules: [{ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 7}}]}
  silent:
    - old: {rules: [{ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 7}}]}
      new: {rules: [{ruleName: b, targetVaultName: v, lifecycle: {deleteAfter: 90}}]}
    - old: {rules: [{ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 90}}]}
      new: {rules: [{ruleName: b, targetVaultName: v, lifecycle: {deleteAfter: 7}}, {ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 90}}]}
    - old: {rules: [{ruleName: a, targetVaultName: v, lifecycle: {deleteAfter: 7}}]}
      new: {rules: [{ruleName: a, targetVaultName: v}]}
backup-plan-continuous:
  fires:
    - old: {rules: [{ruleName: a, targetVaultName: v, enableContinuousBackup: true}]}
      new: {rules: [{ruleName: a, targetVaultName: v}]}
  silent:
    - old: {rules: [{ruleName: a, targetVaultName: v, enableContinuousBackup: true}]}
      new: {rules: [{ruleName: b, targetVaultName: v, enableContinuousBackup: true}]}
backup-plan-copy:
  fires:
    - old: {rules: [{ruleName: a, targetVaultName: v, copyActions: [{destinationVaultArn: a}]}]}
      new: {rules: [{ruleName: a, targetVaultName: v}]}
  silent:
    - old: {rules: [{ruleName: a, targetVaultName: v}]}
      new: {rules: [{ruleName: a, targetVaultName: v, copyActions: [{destinationVaultArn: a}]}]}
backup-plan-deleted:
  fires:
    - {old: {rules: [{ruleName: a, targetVaultName: v}]}, operation: delete}
  silent:
    - {old: {rules: [{ruleName: a, targetVaultName: v}]}, new: {rules: [{ruleName: b, targetVaultName: v}]}}
backup-selection-deleted:
  fires:
    - {old: {planId: p}, operation: delete}
  silent:
    - {operation: create, new: {planId: p}}
dlm-retention:
  fires:
    - old: {policyDetails: {schedules: [{name: a, retainRule: {count: 14}}]}}
      new: {policyDetails: {schedules: [{name: a, retainRule: {count: 2}}]}}
    - old: {policyDetails: {schedules: [{name: a, retainRule: {interval: 2, intervalUnit: WEEKS}}]}}
      new: {policyDetails: {schedules: [{name: a, retainRule: {interval: 7, intervalUnit: DAYS}}]}}
  silent:
    - old: {policyDetails: {schedules: [{name: a, retainRule: {count: 2}}]}}
      new: {policyDetails: {schedules: [{name: a, retainRule: {count: 14}}]}}
    - old: {policyDetails: {schedules: [{name: a, retainRule: {interval: 7, intervalUnit: DAYS}}]}}
      new: {policyDetails: {schedules: [{name: a, retainRule: {interval: 1, intervalUnit: WEEKS}}]}}
dlm-disabled:
  fires:
    - {old: {state: ENABLED}, new: {state: DISABLED}}
    - {old: {policyDetails: {schedules: [{name: a, retainRule: {count: 2}}]}}, operation: delete}
  silent:
    - {old: {state: DISABLED}, new: {state: ENABLED}}
    - {old: {state: DISABLED}, operation: delete}
efs-backups:
  fires:
    - {old: {backupPolicy: {status: ENABLED}}, new: {backupPolicy: {status: DISABLED}}}
    - {old: {backupPolicy: {status: ENABLED}}, new: {}}
    - {old: {backupPolicy: {status: ENABLED}}, operation: delete}
  silent:
    - {old: {backupPolicy: {status: DISABLED}}, new: {backupPolicy: {status: ENABLED}}}
    - {old: {backupPolicy: {status: DISABLED}}, operation: delete}
fsx-backup-retention:
  fires:
    - {old: {automaticBackupRetentionDays: 14}, new: {automaticBackupRetentionDays: 7}}
    - {old: {automaticBackupRetentionDays: 14}, new: {}}
  silent:
    - {old: {automaticBackupRetentionDays: 7}, new: {automaticBackupRetentionDays: 14}}
    - {old: {}, new: {automaticBackupRetentionDays: 0}}
fsx-windows-backup-retention:
  fires:
    - {old: {automaticBackupRetentionDays: 14}, new: {automaticBackupRetentionDays: 0}}
    - {old: {automaticBackupRetentionDays: 14}, new: {}}
  silent:
    - {old: {automaticBackupRetentionDays: 0}, new: {automaticBackupRetentionDays: 14}}
    - {old: {}, new: {automaticBackupRetentionDays: 7}}
fsx-lustre-backup-retention:
  fires:
    - {old: {automaticBackupRetentionDays: 14}, new: {automaticBackupRetentionDays: 7}}
    - {outputs: {automaticBackupRetentionDays: 14}, old: {}, new: {automaticBackupRetentionDays: 7}}
  silent:
    - {old: {automaticBackupRetentionDays: 7}, new: {automaticBackupRetentionDays: 14}}
    - {old: {automaticBackupRetentionDays: 14}, new: {}}
kms-key-disabled:
  fires:
    - {old: {isEnabled: true}, new: {isEnabled: false}}
    - {old: {}, new: {isEnabled: false}}
  silent:
    - {old: {isEnabled: false}, new: {isEnabled: true}}
    - {old: {isEnabled: true}, new: {}}
kms-replica-key-disabled:
  fires:
    - {old: {enabled: true}, new: {enabled: false}}
    - {old: {}, new: {enabled: false}}
  silent:
    - {old: {enabled: false}, new: {enabled: true}}
    - {old: {enabled: true}, new: {}}
eks-authentication-mode:
  fires:
    - {old: {accessConfig: {authenticationMode: API_AND_CONFIG_MAP}}, new: {accessConfig: {authenticationMode: API}}}
  silent:
    - {old: {}, new: {accessConfig: {authenticationMode: API_AND_CONFIG_MAP}}}
eks-node-access-entry:
  fires:
    - {old: {type: EC2_LINUX}, operation: delete}
  silent:
    - {old: {type: STANDARD}, operation: delete}
