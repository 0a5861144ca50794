updates:

# A new rule is harmless if one old enabled rule selects all its objects and expires them no later. Ids and order do not matter.
# Under the terraform-provider bridge, filter.tag is the list filter.tags.
- id: s3-lifecycle-expiration
  types: [aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration]
  fields: [rules]
  when: >-
    cel.bind(sides, [old, new].map(side, side.?rules.orValue([]).filter(r, r.?status.orValue('') == 'Enabled').map(r,
      cel.bind(f, r.?filter.?and.or(r.?filter).orValue({}), {
        'prefix': f.?prefix.orValue('') != '' ? f.prefix : r.?prefix.orValue(''),
        'tags': has(f.tag) ? [f.tag.key + '=' + f.tag.value] : type(f.?tags.orValue({})) == list ?
          f.tags.map(t, t.key + '=' + t.value) : f.?tags.orValue({}).transformList(k, v, k != '__defaults', k + '=' + v),
        'objectSizeGreaterThan': int(f.?objectSizeGreaterThan.orValue(0)),
        'objectSizeLessThan': int(f.?objectSizeLessThan.orValue(0)),
        'days': r.?expiration.?days.orValue(0),
        'date': r.?expiration.?date.orValue('').split('T')[0],
        'noncurrentDays': r.?noncurrentVersionExpiration.?noncurrentDays.orValue(0),
        'newerNoncurrentVersions': int(r.?noncurrentVersionExpiration.?newerNoncurrentVersions.orValue(0))}))),
      sides[1].exists(n, cel.bind(covering, sides[0].filter(o,
          n.prefix.startsWith(o.prefix) && sets.contains(n.tags, o.tags) && o.objectSizeGreaterThan <= n.objectSizeGreaterThan &&
          (o.objectSizeLessThan == 0 || n.objectSizeLessThan > 0 && n.objectSizeLessThan <= o.objectSizeLessThan)),
        n.days > 0 && !covering.exists(o, o.days > 0 && o.days <= n.days) ||
        n.date != '' && !covering.exists(o, o.date != '' && o.date <= n.date) ||
        n.noncurrentDays > 0 && !covering.exists(o, o.noncurrentDays > 0 && o.noncurrentDays <= n.noncurrentDays &&
          o.newerNoncurrentVersions <= n.newerNoncurrentVersions))))
  does: &expires "expire more of the bucket's objects, or expire them sooner"
  loses: &expired "S3 applies a lifecycle rule to existing objects too, and deletes those that are already past the new limit."
  fix: &narrow "restore the previous filter and expiration, or copy the objects that must be kept."
  harmlessIf: &isEmpty >-
    size(live.bucketObjects.?keys.orValue([])) == 0 &&
    [live.bucketVersioning.versioningConfiguration].flatten()[0].status == 'Disabled'

# A first configuration counts only if it expires all current objects, sooner than the live one does.
- id: s3-first-expiration
  types: [aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration]
  operations: [create]
  target: bucket
  targetTypes: [aws:s3/bucket:Bucket]
  fields: [rules]
  when: >-
    new.rules.exists(r, cel.bind(f, r.?filter.?and.or(r.?filter).orValue({}),
      r.status == 'Enabled' && (r.?expiration.?days.orValue(0) > 0 || r.?expiration.?date.orValue('') != '') &&
      r.?prefix.orValue('') + f.?prefix.orValue('') == '' && !has(f.tag) && size(f.?tags.orValue([])) == 0 &&
      int(f.?objectSizeGreaterThan.orValue(0)) + int(f.?objectSizeLessThan.orValue(0)) == 0))
  harmlessIf: >-
    size(live.bucketObjects.?keys.orValue([])) == 0 ||
    cel.bind(sides, [live.currentLifecycle, inputs].map(side, side.?rules.orValue([]).filter(r, r.status == 'Enabled' &&
        r.?prefix.orValue('') + [r.?filter.or(r.?filters).orValue([])].flatten()[?0].?prefix.orValue('') == '').map(r,
        [r.?expiration.or(r.?expirations).orValue([])].flatten()[?0].?days.orValue(0)).filter(days, days > 0)),
      size(sides[0]) > 0 && size(sides[1]) > 0 && math.least(sides[0]) <= math.least(sides[1]))
  does: "expire every object in the bucket"
  loses: *expired
  fix: "limit the rule with a filter, or copy the objects that must be kept."

# The outputs also have the rules of a standalone configuration. BucketV2 has lists of one element.
- id: s3-inline-lifecycle-expiration
  types: [aws:s3/bucket:Bucket]
  fields: [lifecycleRules]
  when: >-
    cel.bind(sides, [old, outputs, new].map(side, side.?lifecycleRules.orValue([]).filter(r, r.?enabled.orValue(false)).map(r,
      cel.bind(expiration, r.?expiration.or(r.?expirations[?0]).orValue({}), {
        'prefix': r.?prefix.orValue(''),
        'tags': r.?tags.orValue({}).transformList(k, v, k != '__defaults', k + '=' + v),
        'days': expiration.?days.orValue(0),
        'date': expiration.?date.orValue(''),
        'noncurrentVersionExpiration':
          r.?noncurrentVersionExpiration.or(r.?noncurrentVersionExpirations[?0]).?days.orValue(0)}))),
      sides[2].exists(n,
        cel.bind(covering, (sides[0] + sides[1]).filter(o, n.prefix.startsWith(o.prefix) && sets.contains(n.tags, o.tags)),
          ['days', 'noncurrentVersionExpiration'].exists(k, n[k] > 0 && !covering.exists(o, o[k] > 0 && o[k] <= n[k])) ||
          n.date != '' && !covering.exists(o, o.date != '' && o.date <= n.date))))
  does: *expires
  loses: *expired
  fix: *narrow
  harmlessIf: *isEmpty

- id: s3-versioning
  types: [aws:s3/bucketVersioning:BucketVersioning]
  operations: [update, delete]
  target: bucket
  targetTypes: [aws:s3/bucket:Bucket]
  fields: [versioningConfiguration.status]
  when: >-
    old.?versioningConfiguration.?status.orValue('') == 'Enabled' &&
    new.?versioningConfiguration.?status.orValue('') != 'Enabled'
  does: "suspend the bucket's versioning"
  loses: "Objects that are overwritten or deleted from then on can no longer be recovered."
  fix: "keep versioning enabled, and expire noncurrent versions with a lifecycle rule."

# Inline settings are computed: removing one keeps the live setting.
- id: s3-inline-versioning
  types: [aws:s3/bucket:Bucket]
  fields: [versioning, versionings]
  when: >-
    old.?versioning.or(old.?versionings[?0]).?enabled.orValue(false) &&
    new.?versioning.or(new.?versionings[?0]).optMap(v, !v.?enabled.orValue(false)).orValue(false)
  does: "suspend the bucket's versioning"
  loses: "Objects that are overwritten or deleted from then on can no longer be recovered."
  fix: "keep versioning enabled, and expire noncurrent versions with a lifecycle rule."

- id: s3-object-lock
  types: [aws:s3/bucketObjectLockConfiguration:BucketObjectLockConfiguration]
  operations: [update, delete]
  target: bucket
  targetTypes: [aws:s3/bucket:Bucket]
  fields: [rule]
  when: >-
    cel.bind(periods, [old, new].map(side, side.?rule.?defaultRetention.orValue({})).map(r,
      r.?days.orValue(0) + 365 * r.?years.orValue(0)), periods[1] < periods[0])
  does: "shorten or remove the bucket's default Object Lock retention"
  loses: "New object versions can be deleted sooner. Existing versions keep their retention."
  fix: "keep the previous default retention."
  advisory: true

- id: s3-inline-object-lock
  types: [aws:s3/bucket:Bucket]
  fields: [objectLockConfiguration]
  when: >-
    has(new.objectLockConfiguration) &&
    cel.bind(periods, [old, new].map(side, side.?objectLockConfiguration.?rule.?defaultRetention.orValue({})).map(r,
      r.?days.orValue(0) + 365 * r.?years.orValue(0)), periods[1] < periods[0])
  does: "shorten or remove the bucket's default Object Lock retention"
  loses: "New object versions can be deleted sooner. Existing versions keep their retention."
  fix: "keep the previous default retention."
  advisory: true

- id: s3-replication
  types: [aws:s3/bucketReplicationConfig:BucketReplicationConfig]
  operations: [update, delete]
  target: bucket
  targetTypes: [aws:s3/bucket:Bucket]
  fields: [rules]
  when: >-
    cel.bind(buckets, [old, new].map(side,
      side.?rules.orValue([]).filter(r, r.status == 'Enabled').map(r, r.destination.bucket)),
      !sets.contains(buckets[1], buckets[0]))
  does: "stop replicating to a destination bucket"
  loses: "New objects get no copy there. Existing replicas remain."
  fix: "keep an enabled rule for each destination."
  advisory: true

- id: s3-inline-replication
  types: [aws:s3/bucket:Bucket]
  fields: [replicationConfiguration.rules]
  when: >-
    new.?replicationConfiguration.?rules.hasValue() &&
    cel.bind(buckets, [old, new].map(side,
      side.?replicationConfiguration.?rules.orValue([]).filter(r, r.status == 'Enabled').map(r, r.destination.bucket)),
      !sets.contains(buckets[1], buckets[0]))
  does: "stop replicating to a destination bucket"
  loses: "New objects get no copy there. Existing replicas remain."
  fix: "keep an enabled rule for each destination."
  advisory: true
