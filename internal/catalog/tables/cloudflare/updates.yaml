updates:

# A new rule is harmless if an old one already deletes the same objects as soon.
- id: r2-expiry
  types: [cloudflare:index/r2BucketLifecycle:R2BucketLifecycle]
  operations: [update, create]
  target: bucketName
  targetTypes: [cloudflare:index/r2Bucket:R2Bucket]
  fields: [rules]
  when: >-
    new.?rules.orValue([]).exists(n, n.enabled && n.?deleteObjectsTransition.?condition.hasValue() &&
      !old.?rules.orValue([]).exists(o, o.enabled && o.?deleteObjectsTransition.?condition.hasValue() &&
        n.?conditions.?prefix.orValue('').startsWith(o.?conditions.?prefix.orValue('')) &&
        cel.bind(before, o.deleteObjectsTransition.condition, cel.bind(after, n.deleteObjectsTransition.condition,
          before.type == after.type && before.?maxAge.orValue(0) <= after.?maxAge.orValue(0) &&
          before.?date.orValue('') <= after.?date.orValue('')))))
  does: "expire more of the bucket's objects, or expire them sooner"
  loses: "R2 permanently deletes the existing objects that match."
  fix: "keep the previous prefix and age, or copy the objects that are needed first."

- id: r2-lock-weakened
  types: [cloudflare:index/r2BucketLock:R2BucketLock]
  fields: [rules]
  when: >-
    old.?rules.orValue([]).exists(o, o.enabled && !new.?rules.orValue([]).exists(n, n.enabled &&
      o.?prefix.orValue('').startsWith(n.?prefix.orValue('')) && (n.condition.type == 'Indefinite' ||
        n.condition.type == o.condition.type && n.condition.?maxAgeSeconds.orValue(0) >= o.condition.?maxAgeSeconds.orValue(0) &&
        n.condition.?date.orValue('') >= o.condition.?date.orValue(''))))
  does: "remove or shorten a bucket lock"
  loses: "The objects that it protected can then be deleted, by a lifecycle rule too."
  fix: "keep the rule unless those objects are to be deleted."
  advisory: true

- id: queue-retention
  types: [cloudflare:index/queue:Queue]
  fields: [settings.messageRetentionPeriod]
  when: >-
    new.?settings.?messageRetentionPeriod.hasValue() && new.settings.messageRetentionPeriod <
    old.?settings.?messageRetentionPeriod.or(outputs.?settings.?messageRetentionPeriod).orValue(345600)
  does: "shorten the retention of messages"
  loses: "Unconsumed messages older than the new period are deleted."
  fix: "keep the previous period, or drain the queue first."

- id: durable-object-classes-deleted
  types: [cloudflare:index/workersScript:WorkersScript]
  fields: [migrations]
  when: >-
    !sets.contains(
      ([old.?migrations.orValue({})] + old.?migrations.?steps.orValue([])).map(m, m.?deletedClasses.orValue([])).flatten(),
      ([new.?migrations.orValue({})] + new.?migrations.?steps.orValue([])).map(m, m.?deletedClasses.orValue([])).flatten())
  does: "delete a Durable Object class"
  loses: "Every object of the class is deleted, with its storage."
  fix: "use renamedClasses or transferredClasses to keep the data, or export it first."

- id: log-retention-off
  types: [cloudflare:index/logpullRetention:LogpullRetention]
  fields: [flag]
  when: "old.?flag.orValue(false) && !new.?flag.orValue(true)"
  does: "turn off log retention"
  loses: "New request logs are not stored, and cannot be recovered later."
  fix: "keep flag true, or add a LogpushJob first."
  advisory: true
