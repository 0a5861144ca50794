strimzi-storage:
  fires:
    - {inputs: {spec: {kafka: {storage: {type: persistent-claim, deleteClaim: true}}}}}
    - {inputs: {spec: {kafka: {}}}}
    - type: kubernetes:kafka.strimzi.io:KafkaNodePool
      inputs: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
  silent:
    - {inputs: {spec: {kafka: {storage: {type: persistent-claim}}}}}
    - type: kubernetes:kafka.strimzi.io:KafkaNodePool
      inputs: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: false}]}}}
strimzi-topic:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {metadata: {annotations: {strimzi.io/managed: "false"}}}}
strimzi-topic-safeguard:
  fires:
    - {old: {metadata: {annotations: {strimzi.io/managed: "false"}}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {metadata: {annotations: {strimzi.io/managed: "false"}}}}
rabbitmq-queue:
  fires:
    - {inputs: {spec: {}}}
    - {type: kubernetes:rabbitmq.com:Vhost, inputs: {spec: {deletionPolicy: delete}}}
  silent:
    - {inputs: {spec: {deletionPolicy: retain}}}
    - {inputs: {spec: {deleteIfEmpty: true}}}
rabbitmq-queue-safeguard:
  fires:
    - {old: {spec: {deletionPolicy: retain}}, new: {spec: {}}}
    - {old: {spec: {deletionPolicy: retain}}, new: {spec: {deletionPolicy: delete}}}
  silent:
    - {old: {spec: {}}, new: {spec: {deletionPolicy: retain}}}
    - {old: {spec: {}}, new: {spec: {deleteIfEmpty: true}}}
jetstream:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {spec: {preventDelete: true}}}
jetstream-safeguard:
  fires:
    - {old: {spec: {preventDelete: true}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {spec: {preventDelete: true}}}
pulsar:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {spec: {lifecyclePolicy: KeepAfterDeletion}}}
pulsar-safeguard:
  fires:
    - {old: {spec: {lifecyclePolicy: KeepAfterDeletion}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {spec: {lifecyclePolicy: KeepAfterDeletion}}}
topic-retention:
  fires:
    - {old: {spec: {config: {retention.ms: 604800000}}}, new: {spec: {config: {retention.ms: "3600000"}}}}
    - {old: {spec: {config: {retention.bytes: -1}}}, new: {spec: {config: {retention.bytes: 1024}}}}
    - type: kubernetes:cluster.redpanda.com:Topic
      old: {spec: {additionalConfig: {retention.ms: "-1"}}}
      new: {spec: {additionalConfig: {retention.ms: "1000"}}}
  silent:
    - {old: {spec: {config: {retention.ms: 1000}}}, new: {spec: {config: {retention.ms: -1}}}}
    - {old: {spec: {config: {retention.ms: 1000}}}, new: {spec: {config: {retention.ms: "1000"}}}}
    - {old: {spec: {config: {retention.ms: 1000}}}, new: {spec: {config: {retention.ms: 1, cleanup.policy: compact}}}}
    - old: {spec: {config: {retention.ms: 1000}}}
      new: {metadata: {annotations: {strimzi.io/managed: "false"}}, spec: {config: {retention.ms: 1, cleanup.policy: delete}}}
topic-default-retention:
  fires:
    - {old: {spec: {}}, new: {spec: {config: {retention.ms: 1000}}}}
    - {old: {spec: {config: {retention.ms: -1}}}, new: {spec: {}}}
    - {type: kubernetes:cluster.redpanda.com:Topic, old: {spec: {}}, new: {spec: {additionalConfig: {retention.bytes: "1024"}}}}
  silent:
    - {old: {spec: {}}, new: {spec: {config: {retention.ms: 604800000}}}}
    - {old: {spec: {config: {retention.ms: 1000}}}, new: {spec: {}}}
    - old: {spec: {}}
      new: {metadata: {annotations: {strimzi.io/managed: "false"}}, spec: {config: {retention.ms: 1, cleanup.policy: delete}}}
topic-cleanup-policy:
  fires:
    - {old: {spec: {config: {cleanup.policy: compact}}}, new: {spec: {config: {cleanup.policy: "compact,delete"}}}}
    - {type: kubernetes:cluster.redpanda.com:Topic, old: {spec: {additionalConfig: {cleanup.policy: compact}}}, new: {spec: {}}}
  silent:
    - {old: {spec: {config: {cleanup.policy: compact}}}, new: {spec: {config: {cleanup.policy: delete, retention.ms: -1}}}}
    - {old: {spec: {config: {cleanup.policy: compact}}}, new: {spec: {config: {retention.ms: "-1"}}}}
    - old: {spec: {config: {cleanup.policy: compact}}}
      new: {metadata: {annotations: {strimzi.io/managed: "false"}}, spec: {config: {retention.ms: 1, cleanup.policy: delete}}}
strimzi-volume-removed:
  fires:
    - old:
        {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}, {id: 1, type:
        persistent-claim, deleteClaim: true}]}}}
      new: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
  silent:
    - old: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
      new:
        {spec: {storage: {type: jbod, volumes: [{id: 1, type: persistent-claim, deleteClaim: true}, {id: 0, type:
        persistent-claim, deleteClaim: true}]}}}
    - old:
        {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}, {id: 1, type:
        persistent-claim, deleteClaim: false}]}}}
      new: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
    - type: kubernetes:kafka.strimzi.io:Kafka
      old: {spec: {kafka: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}}
      new: {spec: {kafka: {}}}
strimzi-scale-down:
  fires:
    - old: {spec: {replicas: 3, storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
      new: {spec: {replicas: 1, storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
  silent:
    - old: {spec: {replicas: 3, storage: {type: persistent-claim}}}
      new: {spec: {replicas: 1, storage: {type: persistent-claim}}}
    - type: kubernetes:kafka.strimzi.io:Kafka
      old: {spec: {kafka: {replicas: 3, storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}}
      new: {spec: {kafka: {}}}
strimzi-storage-safeguard:
  fires:
    - old: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: false}]}}}
      new: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
    - type: kubernetes:kafka.strimzi.io:Kafka
      old: {spec: {kafka: {storage: {type: persistent-claim}}}}
      new: {spec: {kafka: {storage: {type: persistent-claim, deleteClaim: true}}}}
  silent:
    - old: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: true}]}}}
      new: {spec: {storage: {type: jbod, volumes: [{id: 0, type: persistent-claim, deleteClaim: false}]}}}
jetstream-limits:
  fires:
    - {old: {spec: {maxAge: 72h}}, new: {spec: {maxAge: 1h}}}
    - {old: {spec: {}}, new: {spec: {maxAge: 1h}}}
    - {old: {spec: {maxMsgs: -1}}, new: {spec: {maxMsgs: 100}}}
    - {type: kubernetes:jetstream.nats.io:KeyValue, old: {spec: {ttl: 2h}}, new: {spec: {ttl: 1h}}}
    - {type: kubernetes:jetstream.nats.io:KeyValue, old: {spec: {history: 5}}, new: {spec: {history: 1}}}
  silent:
    - {old: {spec: {maxAge: 1h}}, new: {spec: {maxAge: ""}}}
    - {old: {spec: {maxAge: 1h}}, new: {spec: {maxAge: 60m}}}
    - {old: {spec: {maxAge: 2h}}, new: {spec: {maxAge: 1h, preventUpdate: true}}}
    - {old: {spec: {}}, new: {spec: {maxBytes: 1024, discard: new}}}
    - {type: kubernetes:jetstream.nats.io:KeyValue, old: {kind: KeyValue}, new: {kind: KeyValue, spec: {maxBytes: 1024}}}
