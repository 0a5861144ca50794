stateful:

# Strimzi. A Kafka with node pools has no storage of its own, but it holds the cluster's ID and owns its certificate authorities.
- id: strimzi-storage
  types: [kubernetes:kafka.strimzi.io:Kafka, kubernetes:kafka.strimzi.io:KafkaNodePool]
  when: >-
    cel.bind(storage, inputs.?spec.?kafka.?storage.or(inputs.?spec.?storage).orValue({}),
    storage.?volumes.orValue([storage]).exists(volume, volume.?type.orValue('') != 'persistent-claim' ||
    volume.?deleteClaim.orValue(false)))
  loses: "its Kafka nodes, and the messages on volumes that are deleted with them"
  safely: "Move the partitions to other nodes first, or set deleteClaim to false in an earlier update."

- id: strimzi-topic
  types: [kubernetes:kafka.strimzi.io:KafkaTopic]
  when: inputs.?metadata.?annotations[?'strimzi.io/managed'].orValue('') != 'false'
  loses: "the topic and its messages"
  safely: "Set the annotation strimzi.io/managed to false in an earlier update."

# Redpanda
- types: [kubernetes:cluster.redpanda.com:Topic]
  loses: "the topic and its messages"

- types: [kubernetes:cluster.redpanda.com:Redpanda]
  loses: "the running brokers, and whatever they keep outside claims that outlive them"
  advisory: true

# RabbitMQ cluster and messaging topology operators
- types: [kubernetes:rabbitmq.com:RabbitmqCluster]
  loses: "its queues, their messages and its volumes"
  safely: "Add a second cluster, and move the definitions and messages to it before removing this one."

- types: [kubernetes:rabbitmq.com:SuperStream]
  loses: "its streams and their messages"

- id: rabbitmq-queue
  types: &rabbitmqQueue [kubernetes:rabbitmq.com:Queue, kubernetes:rabbitmq.com:Vhost]
  when: inputs.?spec.?deletionPolicy.orValue('') != 'retain' && !inputs.?spec.?deleteIfEmpty.orValue(false)
  loses: "the messages in it"
  safely: "Set spec.deletionPolicy to retain in an earlier update."

# NATS JetStream controller
- id: jetstream
  types: &jetstream [
    kubernetes:jetstream.nats.io:Stream, kubernetes:jetstream.nats.io:KeyValue, kubernetes:jetstream.nats.io:ObjectStore]
  when: >-
    !inputs.?spec.?preventDelete.orValue(false)
  loses: "the messages, keys or objects in it"
  safely: "Set spec.preventDelete to true in an earlier update."

# Pulsar resources operator
- id: pulsar
  types: &pulsar [
    kubernetes:resource.streamnative.io:PulsarTopic, kubernetes:resource.streamnative.io:PulsarNamespace,
    kubernetes:resource.streamnative.io:PulsarTenant]
  when: inputs.?spec.?lifecyclePolicy.orValue('') != 'KeepAfterDeletion'
  loses: "the Pulsar resource and the messages in it"
  safely: "Set spec.lifecyclePolicy to KeepAfterDeletion in an earlier update."

updates:

- id: strimzi-topic-safeguard
  types: [kubernetes:kafka.strimzi.io:KafkaTopic]
  fields: ["metadata.annotations[strimzi.io/managed]"]
  when: >-
    [old, new].map(o, o.?metadata.?annotations[?'strimzi.io/managed'].orValue('') != 'false') == [false, true]
  does: &safeguardOff "turn off its deletion safeguard"
  loses: "A later deletion will lose the topic and its messages."
  fix: &keepSafeguard "keep the old value, unless you intend to delete it."
  advisory: true

- id: rabbitmq-queue-safeguard
  types: *rabbitmqQueue
  fields: [spec.deletionPolicy, spec.deleteIfEmpty]
  when: >-
    [old, new].map(o, o.?spec.?deletionPolicy.orValue('') != 'retain' && !o.?spec.?deleteIfEmpty.orValue(false)) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the messages in it."
  fix: *keepSafeguard
  advisory: true

- id: jetstream-safeguard
  types: *jetstream
  fields: [spec.preventDelete]
  when: >-
    [old, new].map(o, !o.?spec.?preventDelete.orValue(false)) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the messages, keys or objects in it."
  fix: *keepSafeguard
  advisory: true

- id: pulsar-safeguard
  types: *pulsar
  fields: [spec.lifecyclePolicy]
  when: >-
    [old, new].map(o, o.?spec.?lifecyclePolicy.orValue('') != 'KeepAfterDeletion') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the Pulsar resource and the messages in it."
  fix: *keepSafeguard
  advisory: true

# Strimzi and Redpanda. A negative limit is no limit, and a compacted topic ignores both limits.
- id: topic-retention
  types: [kubernetes:kafka.strimzi.io:KafkaTopic, kubernetes:cluster.redpanda.com:Topic]
  fields: [
    "spec.config[retention.ms]", "spec.config[retention.bytes]", "spec.additionalConfig[retention.ms]",
    "spec.additionalConfig[retention.bytes]"]
  when: >-
    new.?metadata.?annotations[?'strimzi.io/managed'].orValue('') != 'false' && cel.bind(configs, [old, new].map(o,
    o.?spec.?config.or(o.?spec.?additionalConfig).orValue({})), configs[1][?'cleanup.policy'].orValue('delete') != 'compact' &&
    ['retention.ms', 'retention.bytes'].exists(key, configs.all(config, key in config) && int(configs[1][key]) >= 0 &&
    (int(configs[0][key]) < 0 || int(configs[1][key]) < int(configs[0][key]))))
  does: "shorten the retention of its messages"
  loses: "The brokers delete the segments beyond the new limit."
  fix: "keep the old retention, or copy what you need first."

# An unset limit is the broker's, which is 7 days and any size unless it is configured.
- id: topic-default-retention
  types: [kubernetes:kafka.strimzi.io:KafkaTopic, kubernetes:cluster.redpanda.com:Topic]
  fields: [
    "spec.config[retention.ms]", "spec.config[retention.bytes]", "spec.additionalConfig[retention.ms]",
    "spec.additionalConfig[retention.bytes]"]
  when: >-
    new.?metadata.?annotations[?'strimzi.io/managed'].orValue('') != 'false' && cel.bind(configs, [old, new].map(o,
    o.?spec.?config.or(o.?spec.?additionalConfig).orValue({})), configs[1][?'cleanup.policy'].orValue('delete') != 'compact' &&
    {'retention.ms': 604800000, 'retention.bytes': -1}.exists(key, fallback, configs.exists(config, !(key in config)) &&
    cel.bind(limits, configs.map(config, int(config[?key].orValue(dyn(fallback)))), limits[1] >= 0 && (limits[0] < 0 || limits[1]
    < limits[0]))))
  does: "shorten the retention of its messages, if the brokers have the default retention"
  loses: "The brokers delete the segments beyond the new limit."
  fix: "keep the old retention, or copy what you need first."
  advisory: true

- id: topic-cleanup-policy
  types: [kubernetes:kafka.strimzi.io:KafkaTopic, kubernetes:cluster.redpanda.com:Topic]
  fields: ["spec.config[cleanup.policy]", "spec.additionalConfig[cleanup.policy]"]
  when: >-
    new.?metadata.?annotations[?'strimzi.io/managed'].orValue('') != 'false' && cel.bind(configs, [old, new].map(o,
    o.?spec.?config.or(o.?spec.?additionalConfig).orValue({})), configs[0][?'cleanup.policy'].orValue('') == 'compact' &&
    configs[1][?'cleanup.policy'].orValue('delete') != 'compact' && int(configs[1][?'retention.ms'].orValue(dyn(0))) >= 0)
  does: "start to expire a compacted topic"
  loses: "The last value of each key is deleted once it is older than the retention."
  fix: "keep cleanup.policy at compact, or set retention.ms to -1."

# Strimzi. A Kafka that moves its storage to node pools keeps the volumes.
- id: strimzi-volume-removed
  types: [kubernetes:kafka.strimzi.io:KafkaNodePool, kubernetes:kafka.strimzi.io:Kafka]
  fields: [spec.storage.volumes, spec.kafka.storage.volumes]
  when: >-
    cel.bind(volumes, [old, new].map(o, o.?spec.?kafka.?storage.or(o.?spec.?storage).orValue({})).map(storage,
    storage.?volumes.orValue([])), size(volumes[1]) > 0 && volumes[0].exists(volume, volume.?deleteClaim.orValue(false) &&
    !volumes[1].exists(kept, kept.?id == volume.?id)))
  does: "remove a volume from every node and delete its claims"
  loses: "The partition replicas on that volume are deleted."
  fix: "move the partitions off the volume, and set its deleteClaim to false in an earlier update."

# By default Strimzi refuses to remove a broker that has partitions.
- id: strimzi-scale-down
  types: [kubernetes:kafka.strimzi.io:KafkaNodePool, kubernetes:kafka.strimzi.io:Kafka]
  fields: [spec.replicas, spec.kafka.replicas]
  when: >-
    cel.bind(volumes, [old, new].map(o, o.?spec.?kafka.?storage.or(o.?spec.?storage).orValue({})).map(storage,
    storage.?volumes.orValue([storage])), volumes[0].exists(volume, volume.?deleteClaim.orValue(false))) && cel.bind(counts, [old,
    new].map(o, o.?spec.?kafka.?replicas.or(o.?spec.?replicas).orValue(-1)), counts[1] >= 0 && counts[1] < counts[0])
  does: "remove Kafka nodes and delete their claims"
  loses: "Partition replicas that are still on them are deleted, if the scale-down check is skipped."
  fix: "move the partitions off those nodes first."
  advisory: true

- id: strimzi-storage-safeguard
  types: [kubernetes:kafka.strimzi.io:KafkaNodePool, kubernetes:kafka.strimzi.io:Kafka]
  fields: [spec.storage, spec.kafka.storage]
  when: >-
    cel.bind(volumes, [old, new].map(o, o.?spec.?kafka.?storage.or(o.?spec.?storage).orValue({})).map(storage,
    storage.?volumes.orValue([storage])), volumes.map(list, list.exists(volume, volume.?deleteClaim.orValue(false))) == [false,
    true])
  does: *safeguardOff
  loses: "A later deletion or scale-down will delete its claims."
  fix: "keep deleteClaim at false."
  advisory: true

# NATS JetStream. An unset or nonpositive limit is no limit.
- id: jetstream-limits
  types: [kubernetes:jetstream.nats.io:Stream, kubernetes:jetstream.nats.io:KeyValue, kubernetes:jetstream.nats.io:ObjectStore]
  fields: [spec.maxAge, spec.ttl, spec.maxMsgs, spec.maxBytes, spec.maxMsgsPerSubject, spec.history]
  when: >-
    !new.?spec.?preventUpdate.orValue(false) && cel.bind(limits, [old, new].map(o,
    o.?spec.?maxAge.or(o.?spec.?ttl).orValue('')).map(age, age == '' ? 0 : duration(age).getSeconds()), limits[1] > 0 &&
    (limits[0] <= 0 || limits[1] < limits[0]) || new.?spec.?history.orValue(1) < old.?spec.?history.orValue(1) ||
    new.?kind.orValue('Stream') == 'Stream' && new.?spec.?discard.orValue('old') == 'old' && ['maxMsgs', 'maxBytes',
    'maxMsgsPerSubject'].exists(key, new.?spec[?key].orValue(0) > 0 && (old.?spec[?key].orValue(0) <= 0 || new.spec[key] <
    old.spec[key])))
  does: "lower a limit on what it keeps"
  loses: "The server deletes the messages beyond the new limit."
  fix: "keep the old retention, or copy what you need first."
