time-travel-retention:
  fires:
    - {old: {dataRetentionTimeInDays: 30}, new: {dataRetentionTimeInDays: 1}}
    - {old: {}, new: {dataRetentionTimeInDays: 0}}
    - {old: {}, new: {dataRetentionTimeInDays: 7}, outputs: {dataRetentionTimeInDays: 30}}
    - {type: snowflake:index/table:Table, old: {dataRetentionTimeInDays: -1}, new: {dataRetentionTimeInDays: 0}}
  silent:
    - {old: {dataRetentionTimeInDays: 1}, new: {dataRetentionTimeInDays: 30}}
    - {old: {}, new: {dataRetentionTimeInDays: 1}}
    - {old: {dataRetentionTimeInDays: 30}, new: {dataRetentionTimeInDays: -1}}
time-travel-retention-unset:
  fires: [{old: {dataRetentionTimeInDays: 30}, new: {}}]
  silent: [{old: {dataRetentionTimeInDays: 1}, new: {}}]
columns-dropped:
  fires:
    - {old: {columns: [{name: ID}, {name: EMAIL}]}, new: {columns: [{name: ID}]}}
    - {old: {columns: [{name: ID}, {name: EMAIL}]}, new: {columns: [{name: ID}, {name: MAIL}]}}
  silent:
    - {old: {columns: [{name: ID}, {name: EMAIL}]}, new: {columns: [{name: EMAIL}, {name: ID, comment: key}, {name: AGE}]}}
