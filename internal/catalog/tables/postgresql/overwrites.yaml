overwrites:

# Every update of a Role revokes all its memberships, and grants those in roles.
- id: role-memberships
  owner:
    types: [postgresql:index/role:Role]
    keys: "[inputs.?name.orValue('')]"
    entries: "inputs.?roles.orValue([])"
  member:
    types: [postgresql:index/grantRole:GrantRole]
    keys: "[inputs.role]"
    entries: "[inputs.grantRole]"
  fields:
    [roles, password, validUntil, login, connectionLimit, superuser, createDatabase, createRole, inherit, replication,
     bypassRowLevelSecurity, statementTimeout]
  setting: "the roles granted to the role"
  fix: "list the granted role in roles, and remove the GrantRole from the state."

# A Grant with no objects revokes all privileges on its target before it grants its own.
- id: grant-privileges
  owner:
    types: [postgresql:index/grant:Grant]
    when: "inputs.?objects.orValue([]) == [] && !inputs.privileges.exists(p, p.upperAscii().startsWith('ALL'))"
    keys: "[[inputs.database, inputs.role, inputs.objectType, inputs.?schema.orValue('')].join('/')]"
    entries: "inputs.privileges.map(p, p.upperAscii())"
  member:
    types: [postgresql:index/grant:Grant]
    keys: "[[inputs.database, inputs.role, inputs.objectType, inputs.?schema.orValue('')].join('/')]"
    entries: "inputs.privileges.map(p, p.upperAscii())"
  fields: [privileges]
  setting: "the role's privileges on the same objects"
  fix: "put all the privileges in one Grant, or list the objects of each."
