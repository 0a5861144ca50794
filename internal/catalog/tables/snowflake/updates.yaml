updates:

# Unset or -1 inherits the parent's retention, whose default is 1 day.
- id: time-travel-retention
  types: [snowflake:index/database:Database, snowflake:index/schema:Schema, snowflake:index/table:Table]
  fields: [dataRetentionTimeInDays]
  when: >-
    cel.bind(before, old.?dataRetentionTimeInDays.or(outputs.?dataRetentionTimeInDays).orValue(-1),
    cel.bind(after, new.?dataRetentionTimeInDays.orValue(-1), after >= 0 && after < (before < 0 ? 1 : before)))
  does: "shorten the Time Travel retention"
  loses: "Older data can no longer be queried, cloned or undropped."
  fix: "keep the previous dataRetentionTimeInDays, or clone the history that is needed first."

- id: time-travel-retention-unset
  types: [snowflake:index/database:Database, snowflake:index/schema:Schema, snowflake:index/table:Table]
  fields: [dataRetentionTimeInDays]
  when: "old.?dataRetentionTimeInDays.orValue(-1) > 1 && new.?dataRetentionTimeInDays.orValue(-1) < 0"
  does: "reset the Time Travel retention to its parent's, which is 1 day by default"
  loses: "If that is shorter, older data can no longer be queried, cloned or undropped."
  fix: "keep dataRetentionTimeInDays, or check the parent's value first."
  advisory: true

# The provider matches columns by name, so that it drops a renamed column and adds an empty one.
- id: columns-dropped
  types: [snowflake:index/table:Table]
  fields: [columns]
  when: "!sets.contains(new.columns.map(c, c.name), old.columns.map(c, c.name))"
  removed: "old.columns.map(c, c.name).filter(name, !new.columns.exists(c, c.name == name))"
  does: "drop columns of the table"
  loses: "Their values are deleted from every row."
  fix: "to rename a column, run ALTER TABLE ... RENAME COLUMN and refresh first."
