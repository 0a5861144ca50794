spellings:
  postgresql:index/database:Database:
    terraform: [postgresql_database]
  postgresql:index/defaultPrivileges:DefaultPrivileges:
    terraform: [postgresql_default_privileges]
    aliases: [postgresql:index/defaultPrivileg:DefaultPrivileg]
  postgresql:index/extension:Extension:
    terraform: [postgresql_extension]
  postgresql:index/grant:Grant:
    terraform: [postgresql_grant]
  postgresql:index/grantRole:GrantRole:
    terraform: [postgresql_grant_role]
  postgresql:index/physicalReplicationSlot:PhysicalReplicationSlot:
    terraform: [postgresql_physical_replication_slot]
  postgresql:index/replicationSlot:ReplicationSlot:
    terraform: [postgresql_replication_slot]
  postgresql:index/role:Role:
    terraform: [postgresql_role]
  postgresql:index/schema:Schema:
    terraform: [postgresql_schema]
