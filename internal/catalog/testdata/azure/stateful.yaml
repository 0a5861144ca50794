keyvault-key-vault:
  fires:
    - {inputs: {}}
    - {inputs: {purgeProtectionEnabled: false}}
    - {inputs: {purgeProtectionEnabled: null}}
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
static-public-ip:
  fires:
    - {inputs: {allocationMethod: Static}}
  silent:
    - {inputs: {allocationMethod: Dynamic}}
    - {inputs: {allocationMethod: Static, publicIpPrefixId: prefix}}
