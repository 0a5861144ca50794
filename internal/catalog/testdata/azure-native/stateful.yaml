keyvault-vault:
  fires:
    - {inputs: {}}
    - {inputs: {properties: {enableSoftDelete: false}}}
database-server:
  fires:
    - {inputs: {}}
    - {inputs: {createMode: PointInTimeRestore}}
    - {inputs: {createMode: Replica, replicationRole: None}}
  silent:
    - {inputs: {createMode: Replica}}
sql-database:
  fires:
    - {inputs: {}}
    - {inputs: {createMode: PointInTimeRestore}}
  silent:
    - {inputs: {createMode: Secondary}}
custom-log-table:
  fires:
    - {inputs: {tableName: Audit_CL}}
  silent:
    - {inputs: {tableName: AzureActivity}}
static-public-ip:
  fires:
    - {inputs: {publicIPAllocationMethod: Static}}
  silent:
    - {inputs: {publicIPAllocationMethod: Dynamic}}
    - {inputs: {publicIPAllocationMethod: Static, publicIPPrefix: {id: prefix}}}
