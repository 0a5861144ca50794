retention:
  fires:
    - {old: {config: {retention.ms: "604800000"}}, new: {config: {retention.ms: "60000"}}}
    - {old: {config: {retention.bytes: "-1"}}, new: {config: {retention.bytes: "1024"}}}
  silent:
    - {old: {config: {retention.ms: "60000"}}, new: {config: {retention.ms: "604800000"}}}
    - {old: {config: {retention.ms: "60000"}}, new: {config: {retention.ms: "-1"}}}
    - {old: {config: {retention.ms: "-1"}}, new: {config: {retention.ms: "9223372036854775807"}}}
    - {old: {}, new: {config: {retention.ms: "60000"}}}
    - {old: {config: {retention.ms: "-1"}}, new: {config: {retention.ms: "60000", cleanup.policy: compact}}}
retention-default:
  fires:
    - {old: {}, new: {config: {retention.ms: "60000"}}}
    - {old: {config: {retention.ms: "-1"}}, new: {}}
    - {old: {}, new: {config: {retention.bytes: "1024"}}}
  silent:
    - {old: {}, new: {config: {retention.ms: "604800000"}}}
    - {old: {config: {retention.ms: "-1"}}, new: {config: {retention.ms: "60000"}}}
    - {old: {}, new: {config: {retention.ms: "60000", cleanup.policy: compact}}}
cleanup-policy:
  fires:
    - {old: {config: {cleanup.policy: compact}}, new: {}}
    - {old: {}, new: {config: {cleanup.policy: compact}}}
    - {old: {config: {cleanup.policy: compact}}, new: {config: {cleanup.policy: "compact,delete"}}}
  silent:
    - {old: {}, new: {config: {cleanup.policy: delete}}}
    - {old: {config: {cleanup.policy: "compact,delete"}}, new: {config: {cleanup.policy: compact}}}
    - {old: {config: {cleanup.policy: compact}}, new: {config: {cleanup.policy: delete, retention.ms: "-1", retention.bytes: "-1"}}}
