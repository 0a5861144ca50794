adoptions:

- types: [mysql:index/grant:Grant]
  identity: [database]
  optional: [user, host, role, table, privileges, roles]
