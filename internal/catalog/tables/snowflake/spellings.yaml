spellings:
  snowflake:index/account:Account:
    terraform: [snowflake_account]
  snowflake:index/accountParameter:AccountParameter:
    terraform: [snowflake_account_parameter]
  snowflake:index/database:Database:
    terraform: [snowflake_database]
  snowflake:index/grantAccountRole:GrantAccountRole:
    terraform: [snowflake_grant_account_role]
  snowflake:index/grantDatabaseRole:GrantDatabaseRole:
    terraform: [snowflake_grant_database_role]
  snowflake:index/grantPrivilegesToAccountRole:GrantPrivilegesToAccountRole:
    terraform: [snowflake_grant_privileges_to_account_role]
  snowflake:index/grantPrivilegesToDatabaseRole:GrantPrivilegesToDatabaseRole:
    terraform: [snowflake_grant_privileges_to_database_role]
  snowflake:index/managedAccount:ManagedAccount:
    terraform: [snowflake_managed_account]
  snowflake:index/schema:Schema:
    terraform: [snowflake_schema]
  snowflake:index/sequence:Sequence:
    terraform: [snowflake_sequence]
  snowflake:index/stage:Stage:
    terraform: [snowflake_stage]
  snowflake:index/streamOnDirectoryTable:StreamOnDirectoryTable:
    terraform: [snowflake_stream_on_directory_table]
  snowflake:index/streamOnExternalTable:StreamOnExternalTable:
    terraform: [snowflake_stream_on_external_table]
  snowflake:index/streamOnTable:StreamOnTable:
    terraform: [snowflake_stream_on_table]
  snowflake:index/streamOnView:StreamOnView:
    terraform: [snowflake_stream_on_view]
  snowflake:index/table:Table:
    terraform: [snowflake_table]
  snowflake:index/tagAssociation:TagAssociation:
    terraform: [snowflake_tag_association]
