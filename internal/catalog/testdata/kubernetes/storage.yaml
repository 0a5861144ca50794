ceph-cluster:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {spec: {external: {enable: true}}}}
ceph-pools:
  fires:
    - {inputs: {spec: {}}}
    - {type: kubernetes:ceph.rook.io:CephObjectStore, inputs: {spec: {preservePoolsOnDelete: false}}}
  silent:
    - {inputs: {spec: {preserveFilesystemOnDelete: true}}}
    - {inputs: {spec: {preservePoolsOnDelete: true}}}
ceph-pools-safeguard:
  fires:
    - {old: {spec: {preserveFilesystemOnDelete: true}}, new: {spec: {}}}
    - {old: {spec: {preserveFilesystemOnDelete: true}}, new: {spec: {preservePoolsOnDelete: false}}}
  silent:
    - {old: {spec: {}}, new: {spec: {preserveFilesystemOnDelete: true}}}
    - {old: {spec: {}}, new: {spec: {preservePoolsOnDelete: true}}}
portworx:
  fires:
    - {inputs: {spec: {deleteStrategy: {type: UninstallAndWipe}}}}
  silent:
    - {inputs: {spec: {deleteStrategy: {type: Uninstall}}}}
    - {inputs: {spec: {}}}
portworx-safeguard:
  fires:
    - {old: {spec: {deleteStrategy: {type: Uninstall}}}, new: {spec: {deleteStrategy: {type: UninstallAndWipe}}}}
  silent:
    - {old: {spec: {deleteStrategy: {type: UninstallAndWipe}}}, new: {spec: {deleteStrategy: {type: Uninstall}}}}
    - {old: {spec: {deleteStrategy: {type: UninstallAndWipe}}}, new: {spec: {}}}
virtual-machine:
  fires:
    - {inputs: {spec: {dataVolumeTemplates: [{metadata: {name: root}}]}}}
  silent:
    - {inputs: {spec: {}}}
prometheus:
  fires:
    - {inputs: {spec: {storage: {volumeClaimTemplate: {}}, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}}
  silent:
    - {inputs: {spec: {storage: {volumeClaimTemplate: {}}}}}
    - {inputs: {spec: {}}}
prometheus-safeguard:
  fires:
    - old: {spec: {storage: {volumeClaimTemplate: {}}}}
      new: {spec: {storage: {volumeClaimTemplate: {}}, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}
  silent:
    - old: {spec: {storage: {volumeClaimTemplate: {}}, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}
      new: {spec: {storage: {volumeClaimTemplate: {}}}}
    - old: {spec: {storage: {volumeClaimTemplate: {}}, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}
      new: {spec: {}}
victoria-metrics:
  fires:
    - {inputs: {spec: {removePvcAfterDelete: true}}}
  silent:
    - {inputs: {spec: {}}}
victoria-metrics-safeguard:
  fires:
    - {old: {spec: {}}, new: {spec: {removePvcAfterDelete: true}}}
  silent:
    - {old: {spec: {removePvcAfterDelete: true}}, new: {spec: {}}}
push-secret:
  fires:
    - {inputs: {spec: {deletionPolicy: Delete}}}
  silent:
    - {inputs: {spec: {}}}
push-secret-safeguard:
  fires:
    - {old: {spec: {}}, new: {spec: {deletionPolicy: Delete}}}
  silent:
    - {old: {spec: {deletionPolicy: Delete}}, new: {spec: {}}}
generated-secret:
  fires:
    - {inputs: {spec: {dataFrom: [{sourceRef: {generatorRef: {kind: Password, name: generator}}}], refreshInterval: "0"}}}
    - {inputs: {spec: {dataFrom: [{sourceRef: {generatorRef: {kind: Password, name: generator}}}], refreshPolicy: CreatedOnce}}}
  silent:
    - {inputs: {spec: {}}}
    - {inputs: {spec: {dataFrom: [{sourceRef: {generatorRef: {kind: Password, name: generator}}}]}}}
    - inputs:
        {spec: {dataFrom: [{sourceRef: {generatorRef: {kind: ECRAuthorizationToken, name: generator}}}], refreshInterval: "0"}}
    - inputs:
        {spec: {dataFrom: [{sourceRef: {generatorRef: {kind: Password, name: generator}}}], refreshInterval: "0", target:
        {creationPolicy: Orphan}}}
vault-random-secret:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {spec: {kvSecretRetainPolicy: Retain}}}
vault-random-secret-safeguard:
  fires:
    - {old: {spec: {kvSecretRetainPolicy: Retain}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {spec: {kvSecretRetainPolicy: Retain}}}
ceph-cleanup-policy:
  fires:
    - {old: {spec: {}}, new: {spec: {cleanupPolicy: {confirmation: yes-really-destroy-data}}}}
  silent:
    - {old: {spec: {}}, new: {spec: {cleanupPolicy: {confirmation: ""}}}}
longhorn-retention:
  fires:
    - {old: {spec: {task: backup, retain: 7}}, new: {spec: {task: backup, retain: 1}}}
  silent:
    - {old: {spec: {task: backup, retain: 1}}, new: {spec: {task: backup, retain: 7}}}
    - {old: {spec: {task: filesystem-trim, retain: 1}}, new: {spec: {task: filesystem-trim, retain: 0}}}
minio-pool-removed:
  fires:
    - {old: {spec: {pools: [{name: a}, {name: b}]}}, new: {spec: {pools: [{name: b}]}}}
  silent:
    - {old: {spec: {pools: [{name: a}]}}, new: {spec: {pools: [{name: a}, {name: b}]}}}
velero-retention:
  fires:
    - {old: {spec: {template: {ttl: 720h0m0s}}}, new: {spec: {template: {ttl: 24h}}}}
    - {old: {spec: {}}, new: {spec: {template: {ttl: 24h}}}}
  silent:
    - {old: {spec: {}}, new: {spec: {template: {ttl: 720h}}}}
    - {old: {spec: {template: {ttl: 24h}}}, new: {spec: {template: {ttl: 0s}}}}
backup-schedule-paused:
  fires:
    - {old: {spec: {}}, new: {spec: {paused: true}}}
    - {type: kubernetes:postgresql.cnpg.io:ScheduledBackup, old: {spec: {}}, new: {spec: {suspend: true}}}
  silent:
    - {old: {spec: {paused: true}}, new: {spec: {}}}
restic-retention:
  fires:
    - {old: {spec: {prune: {retention: {keepDaily: 30}}}}, new: {spec: {prune: {retention: {keepDaily: 7}}}}}
    - {old: {spec: {prune: {retention: {keepLast: 5}}}}, new: {spec: {prune: {retention: {keepLast: 5, keepDaily: 7}}}}}
    - type: kubernetes:volsync.backube:ReplicationSource
      old: {spec: {restic: {retain: {daily: 7, monthly: 6}}}}
      new: {spec: {restic: {retain: {daily: 7}}}}
    - type: kubernetes:volsync.backube:ReplicationSource
      old: {spec: {restic: {retain: {last: "5"}}}}
      new: {spec: {restic: {retain: {last: "1"}}}}
  silent:
    - {old: {spec: {prune: {retention: {keepDaily: 7}}}}, new: {spec: {prune: {retention: {keepDaily: 30}}}}}
    - {old: {spec: {prune: {retention: {keepDaily: 7}}}}, new: {spec: {}}}
    - {old: {spec: {prune: {retention: {keepDaily: 7, keepLast: 1}}}}, new: {spec: {prune: {retention: {keepLast: 1}}}}}
    - type: kubernetes:volsync.backube:ReplicationSource
      old: {spec: {restic: {retain: {daily: 7}}}}
      new: {spec: {restic: {retain: {within: 30d}}}}
prometheus-retention:
  fires:
    - {old: {spec: {retention: 30d}}, new: {spec: {retention: 1w3d}}}
    - {old: {spec: {retention: 10d}}, new: {spec: {}}}
    - {old: {spec: {retentionSize: 50GB}}, new: {spec: {retentionSize: 50GB, retention: 1y}}}
  silent:
    - {old: {spec: {retention: 7d}}, new: {spec: {retention: 1w}}}
    - {old: {spec: {}}, new: {spec: {retention: 10d}}}
    - {old: {spec: {retention: 10d}}, new: {spec: {retentionSize: 50GB}}}
prometheus-retention-size:
  fires:
    - {old: {spec: {retentionSize: 1TB}}, new: {spec: {retentionSize: 50GiB}}}
    - {old: {spec: {}}, new: {spec: {retentionSize: 50GB}}}
  silent:
    - {old: {spec: {retentionSize: 50GB}}, new: {spec: {}}}
victoria-metrics-retention:
  fires:
    - {old: {spec: {retentionPeriod: "12"}}, new: {spec: {retentionPeriod: 90d}}}
    - {old: {spec: {retentionPeriod: 1y}}, new: {spec: {}}}
    - type: kubernetes:operator.victoriametrics.com:VLCluster
      old: {spec: {vlstorage: {retentionPeriod: 4w}}}
      new: {spec: {vlstorage: {retentionPeriod: 1w}}}
  silent:
    - {old: {spec: {retentionPeriod: 14d}}, new: {spec: {retentionPeriod: "1"}}}
    - type: kubernetes:operator.victoriametrics.com:VLSingle
      old: {kind: VLSingle}
      new: {kind: VLSingle, spec: {retentionPeriod: 14d}}
loki-retention:
  fires:
    - {old: {spec: {limits: {global: {retention: {days: 30}}}}}, new: {spec: {limits: {global: {retention: {days: 7}}}}}}
    - {old: {spec: {}}, new: {spec: {limits: {global: {retention: {days: 7}}}}}}
  silent:
    - {old: {spec: {limits: {global: {retention: {days: 7}}}}}, new: {spec: {limits: {global: {retention: {days: 30}}}}}}
    - {old: {spec: {limits: {global: {retention: {days: 7}}}}}, new: {spec: {}}}
