spellings:
  mongodbatlas:index/advancedCluster:AdvancedCluster:
    terraform: [mongodbatlas_advanced_cluster]
  mongodbatlas:index/auditing:Auditing:
    terraform: [mongodbatlas_auditing]
  mongodbatlas:index/cloudBackupSchedule:CloudBackupSchedule:
    terraform: [mongodbatlas_cloud_backup_schedule]
  mongodbatlas:index/cloudBackupSnapshot:CloudBackupSnapshot:
    terraform: [mongodbatlas_cloud_backup_snapshot]
  mongodbatlas:index/cluster:Cluster:
    terraform: [mongodbatlas_cluster]
  mongodbatlas:index/encryptionAtRest:EncryptionAtRest:
    terraform: [mongodbatlas_encryption_at_rest]
  mongodbatlas:index/flexCluster:FlexCluster:
    terraform: [mongodbatlas_flex_cluster]
  mongodbatlas:index/maintenanceWindow:MaintenanceWindow:
    terraform: [mongodbatlas_maintenance_window]
  mongodbatlas:index/onlineArchive:OnlineArchive:
    terraform: [mongodbatlas_online_archive]
  mongodbatlas:index/organization:Organization:
    terraform: [mongodbatlas_organization]
  mongodbatlas:index/project:Project:
    terraform: [mongodbatlas_project]
  mongodbatlas:index/projectIpAccessList:ProjectIpAccessList:
    terraform: [mongodbatlas_project_ip_access_list]
  mongodbatlas:index/serverlessInstance:ServerlessInstance:
    terraform: [mongodbatlas_serverless_instance]
  mongodbatlas:index/teamProjectAssignment:TeamProjectAssignment:
    terraform: [mongodbatlas_team_project_assignment]
