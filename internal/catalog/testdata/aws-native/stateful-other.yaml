elasticache-cluster:
  fires:
    - {inputs: {snapshotRetentionLimit: 7}}
  silent:
    - {inputs: {engine: memcached}}
