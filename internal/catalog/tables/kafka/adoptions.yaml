adoptions:

- types: [kafka:index/acl:Acl]
  identity: [aclPrincipal, aclHost, aclOperation, aclPermissionType, aclResourceType, aclResourceName]
  optional: [resourcePatternTypeFilter]

- types: [kafka:index/userScramCredential:UserScramCredential]
  identity: [username, scramMechanism]

- types: [kafka:index/quota:Quota]
  identity: [entityType]
  optional: [entityName]
