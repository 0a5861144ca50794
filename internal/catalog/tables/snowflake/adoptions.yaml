adoptions:

- types: [snowflake:index/grantAccountRole:GrantAccountRole]
  identity: [roleName]
  optional: [parentRoleName, userName]

- types: [snowflake:index/grantDatabaseRole:GrantDatabaseRole]
  identity: [databaseRoleName]
  optional: [parentRoleName, parentDatabaseRoleName, shareName]

- types: [snowflake:index/grantPrivilegesToAccountRole:GrantPrivilegesToAccountRole]
  identity: [accountRoleName]
  optional: [privileges, allPrivileges, onAccount, onAccountObject, onSchema, onSchemaObject]

- types: [snowflake:index/grantPrivilegesToDatabaseRole:GrantPrivilegesToDatabaseRole]
  identity: [databaseRoleName]
  optional: [privileges, allPrivileges, onDatabase, onSchema, onSchemaObject]

- types: [snowflake:index/accountParameter:AccountParameter]
  identity: [key]

- types: [snowflake:index/tagAssociation:TagAssociation]
  identity: [tagId, objectType, objectIdentifiers]
