adoptions:

- types: [postgresql:index/schema:Schema]
  identity: [name]
  optional: [database]

- types: [postgresql:index/extension:Extension]
  identity: [name]
  optional: [database]

- types: [postgresql:index/grant:Grant]
  identity: [database, role, objectType, privileges]
  optional: [schema, objects, columns]

- types: [postgresql:index/grantRole:GrantRole]
  identity: [role, grantRole]

- types: [postgresql:index/defaultPrivileges:DefaultPrivileges]
  identity: [database, role, owner, objectType]
  optional: [schema]
