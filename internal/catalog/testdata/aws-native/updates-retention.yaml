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
    - {outputs: {retentionPeriod: 365}, old: {}, new: {retentionPeriod: 90}}
  silent:
    - {old: {retentionPeriod: 90}, new: {retentionPeriod: 365}}
    - {old: {retentionPeriod: 365}, new: {}}
sqs-retention:
  fires:
    - {old: {messageRetentionPeriod: 1209600}, new: {messageRetentionPeriod: 60}}
    - {outputs: {messageRetentionPeriod: 1209600}, old: {}, new: {messageRetentionPeriod: 60}}
  silent:
    - {old: {messageRetentionPeriod: 60}, new: {messageRetentionPeriod: 1209600}}
    - {old: {messageRetentionPeriod: 1209600}, new: {}}
kinesis-retention:
  fires:
    - {old: {retentionPeriodHours: 168}, new: {retentionPeriodHours: 48}}
    - {outputs: {retentionPeriodHours: 168}, old: {}, new: {retentionPeriodHours: 48}}
  silent:
    - {old: {retentionPeriodHours: 48}, new: {retentionPeriodHours: 168}}
    - {old: {retentionPeriodHours: 168}, new: {}}
ecr-lifecycle-expiration:
  fires:
    - old: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":50},"action":{"type":"expire"}}]}'}}
      new: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
    - old: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"untagged","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
      new: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
    - old: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPrefixList":["prod"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}},{"rulePriority":2,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
      new: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
    - old: {}
      new: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
  silent:
    - old: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
      new: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":50},"action":{"type":"expire"}}]}'}}
    - old: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
      new: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPrefixList":["prod"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}},{"rulePriority":2,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":5},"action":{"type":"expire"}}]}'}}
    - old: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPrefixList":["prod"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}}]}'}}
      new: {lifecyclePolicy: {lifecyclePolicyText: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"tagged","tagPatternList":["prod*"],"countType":"imageCountMoreThan","countNumber":900},"action":{"type":"expire"}}]}'}}
backup-plan-retention:
  fires:
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 90}}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 7}}]}}
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: b, targetBackupVault: v, lifecycle: {deleteAfterDays: 90}}]}}
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 7}}, {ruleName: b, targetBackupVault: v, lifecycle: {deleteAfterDays: 90}}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 7}}]}}
  silent:
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 7}}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: b, targetBackupVault: v, lifecycle: {deleteAfterDays: 90}}]}}
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 90}}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: b, targetBackupVault: v, lifecycle: {deleteAfterDays: 7}}, {ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 90}}]}}
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, lifecycle: {deleteAfterDays: 7}}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v}]}}
backup-plan-continuous:
  fires:
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, enableContinuousBackup: true}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v}]}}
  silent:
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, enableContinuousBackup: true}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: b, targetBackupVault: v, enableContinuousBackup: true}]}}
backup-plan-copy:
  fires:
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, copyActions: [{destinationBackupVaultArn: a}]}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v}]}}
  silent:
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v, copyActions: [{destinationBackupVaultArn: a}]}]}}
backup-plan-deleted:
  fires:
    - {old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v}]}}, operation: delete}
  silent:
    - old: {backupPlan: {backupPlanRule: [{ruleName: a, targetBackupVault: v}]}}
      new: {backupPlan: {backupPlanRule: [{ruleName: b, targetBackupVault: v}]}}
backup-selection-deleted:
  fires:
    - {old: {backupPlanId: p}, operation: delete}
  silent:
    - {operation: create, new: {backupPlanId: p}}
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
  silent:
    - {old: {backupPolicy: {status: DISABLED}}, new: {backupPolicy: {status: ENABLED}}}
    - {old: {backupPolicy: {status: ENABLED}}, new: {}}
kms-key-disabled:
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
deletion-protection:
  fires:
    - {old: {deletionProtection: true}, new: {deletionProtection: false}}
    - {old: {deletionProtection: true}, new: {}}
  silent:
    - {old: {deletionProtection: false}, new: {deletionProtection: true}}
deletion-protection-enabled:
  fires:
    - {old: {deletionProtectionEnabled: true}, new: {deletionProtectionEnabled: false}}
    - {old: {deletionProtectionEnabled: true}, new: {}}
  silent:
    - {old: {deletionProtectionEnabled: false}, new: {deletionProtectionEnabled: true}}
instance-termination-protection:
  fires:
    - {old: {disableApiTermination: true}, new: {disableApiTermination: false}}
    - {old: {disableApiTermination: true}, new: {}}
  silent:
    - {old: {disableApiTermination: false}, new: {disableApiTermination: true}}
user-pool-deletion-protection:
  fires:
    - {old: {deletionProtection: ACTIVE}, new: {deletionProtection: INACTIVE}}
    - {old: {deletionProtection: ACTIVE}, new: {}}
  silent:
    - {old: {deletionProtection: INACTIVE}, new: {deletionProtection: ACTIVE}}
empty-on-delete:
  fires:
    - {old: {}, new: {emptyOnDelete: true}}
  silent:
    - {old: {emptyOnDelete: true}, new: {emptyOnDelete: false}}
    - {old: {}, new: {emptyOnDelete: false}}
