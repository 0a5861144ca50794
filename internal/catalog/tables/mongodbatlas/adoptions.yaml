adoptions:

- types: [mongodbatlas:index/cloudBackupSchedule:CloudBackupSchedule]
  identity: [projectId, clusterName]
  global: true

- types: [mongodbatlas:index/projectIpAccessList:ProjectIpAccessList]
  identity: [projectId]
  optional: [cidrBlock, ipAddress, awsSecurityGroup]
  global: true

- types: [mongodbatlas:index/encryptionAtRest:EncryptionAtRest]
  identity: [projectId]
  global: true

- types: [mongodbatlas:index/auditing:Auditing]
  identity: [projectId]
  global: true

- types: [mongodbatlas:index/maintenanceWindow:MaintenanceWindow]
  identity: [projectId]
  global: true
