stateful:

- types: [postgresql:index/database:Database]
  loses: "its tables and their data"
  safely: "Change name to rename it in place. Otherwise restore a dump into a new database before removing this one."

# Without dropCascade, PostgreSQL refuses to drop a schema or an extension that is in use.

- id: schema
  types: [postgresql:index/schema:Schema]
  when: "inputs.?dropCascade.orValue(false)"
  loses: "its tables and their data"
  safely: "Change name to rename it in place. Otherwise move its tables to another schema before removing this one."

- id: extension
  types: [postgresql:index/extension:Extension]
  when: "inputs.?dropCascade.orValue(false)"
  loses: "its tables, and every column and index that uses its types"
  safely: "Turn off dropCascade in an earlier update, so that the drop fails if anything depends on the extension."

- types: [postgresql:index/replicationSlot:ReplicationSlot, postgresql:index/physicalReplicationSlot:PhysicalReplicationSlot]
  loses: "its consumer's position, and the changes that the consumer has not read"
  advisory: true
