role-memberships:
  fires:
    - {owner: {inputs: {name: app, roles: [reader]}}, member: {inputs: {role: app, grantRole: writer}}}
    - {owner: {inputs: {name: app}}, member: {inputs: {role: app, grantRole: writer}}}
  silent:
    - {owner: {inputs: {name: app, roles: [writer]}}, member: {inputs: {role: app, grantRole: writer}}}
grant-privileges:
  fires:
    - owner: &select {inputs: {database: db, role: app, schema: public, objectType: table, privileges: [SELECT]}}
      member: &insert {inputs: {database: db, role: app, schema: public, objectType: table, objects: [a], privileges: [INSERT]}}
  silent:
    - {owner: *insert, member: *select}
    - {owner: {inputs: {database: db, role: app, schema: public, objectType: table, privileges: [ALL]}}, member: *insert}
    - {owner: *select, member: {inputs: {database: db, role: app, schema: public, objectType: sequence, privileges: [USAGE]}}}
