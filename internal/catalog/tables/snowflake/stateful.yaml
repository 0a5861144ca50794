stateful:

- types: [snowflake:index/account:Account, snowflake:index/managedAccount:ManagedAccount]
  loses: "all its databases, users and warehouses"
  safely: "Replicate its databases to another account before removing this one."

- id: database
  types: [snowflake:index/database:Database, snowflake:index/schema:Schema]
  loses: "its tables and stages, once their Time Travel retention ends"
  safely: &clone "Change name to rename it in place. Otherwise clone it, and move the clients before removing this one."
  additionalLosses:
    - &noTimeTravel
      when: "inputs.?dataRetentionTimeInDays.orValue(-1) == 0"
      description: "UNDROP cannot restore it (dataRetentionTimeInDays)"

- id: table
  types: [snowflake:index/table:Table]
  loses: "its rows, once its Time Travel retention ends"
  safely: *clone
  additionalLosses: [*noTimeTravel]

# An external stage has a url, and its files stay in the bucket.
- id: internal-stage
  types: [snowflake:index/stage:Stage]
  when: "inputs.?url.orValue('') == ''"
  loses: "its files, which Time Travel cannot restore"
  safely: "Copy the files to a new stage with COPY FILES before removing this one."

- types:
    - snowflake:index/streamOnTable:StreamOnTable
    - snowflake:index/streamOnView:StreamOnView
    - snowflake:index/streamOnExternalTable:StreamOnExternalTable
    - snowflake:index/streamOnDirectoryTable:StreamOnDirectoryTable
  loses: "its offset, and the changes that have not been consumed"
  advisory: true

- types: [snowflake:index/sequence:Sequence]
  loses: "its current value, so that a new one repeats numbers"
  advisory: true
