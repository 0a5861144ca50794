# An unset key has the broker's value, which is not known here. -1 is no limit. Retention does not apply to a topic that
# is only compacted.
updates:

- id: retention
  types: [kafka:index/topic:Topic]
  fields: ["config[retention.ms]", "config[retention.bytes]"]
  when: >-
    new.?config[?'cleanup.policy'].orValue('') != 'compact' &&
    [[old.?config[?'retention.ms'], new.?config[?'retention.ms']],
      [old.?config[?'retention.bytes'], new.?config[?'retention.bytes']]].exists(pair,
      cel.bind(before, string(pair[0].orValue('')), cel.bind(after, string(pair[1].orValue('')),
        after.matches('^[0-9]{1,18}$') && (before == '-1' || before.matches('^[0-9]+$') && double(after) < double(before)))))
  does: "shorten the topic's retention"
  loses: "Kafka deletes the messages beyond the new limit."
  fix: "keep the previous limit, or copy the messages that are needed first."

# Compares with Kafka's defaults: 7 days, and no size limit.
- id: retention-default
  types: [kafka:index/topic:Topic]
  fields: ["config[retention.ms]", "config[retention.bytes]"]
  when: >-
    new.?config[?'cleanup.policy'].orValue('') != 'compact' &&
    [[old.?config[?'retention.ms'], new.?config[?'retention.ms'], '604800000'],
      [old.?config[?'retention.bytes'], new.?config[?'retention.bytes'], '-1']].exists(row,
      row[0].hasValue() != row[1].hasValue() &&
      cel.bind(before, string(row[0].orValue(row[2])), cel.bind(after, string(row[1].orValue(row[2])),
        after.matches('^[0-9]{1,18}$') && (before == '-1' || before.matches('^[0-9]+$') && double(after) < double(before)))))
  does: "shorten the topic's retention, if the broker has Kafka's defaults"
  loses: "Kafka deletes the messages beyond the new limit."
  fix: "compare the limit with the broker's log.retention settings first."
  advisory: true

- id: cleanup-policy
  types: [kafka:index/topic:Topic]
  fields: ["config[cleanup.policy]"]
  when: >-
    cel.bind(before, old.?config[?'cleanup.policy'].orValue('delete'),
    cel.bind(after, new.?config[?'cleanup.policy'].orValue('delete'),
      after.contains('compact') && !before.contains('compact') || after.contains('delete') && !before.contains('delete') &&
        (string(new.?config[?'retention.ms'].orValue('')) != '-1' ||
          string(new.?config[?'retention.bytes'].orValue('-1')) != '-1')))
  does: "add a cleanup policy to the topic"
  loses: "Compaction keeps only the latest message of each key, and deletion only those within the retention limit."
  fix: "keep the previous cleanup.policy, or copy the messages that are needed first."
