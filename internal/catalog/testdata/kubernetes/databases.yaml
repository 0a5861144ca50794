cnpg-database:
  fires:
    - {inputs: {spec: {databaseReclaimPolicy: delete}}}
  silent:
    - {inputs: {spec: {}}}
    - {inputs: {spec: {databaseReclaimPolicy: retain}}}
    - {inputs: {spec: {databaseReclaimPolicy: delete, ensure: absent}}}
cnpg-database-safeguard:
  fires:
    - {old: {spec: {}}, new: {spec: {databaseReclaimPolicy: delete}}}
  silent:
    - {old: {spec: {databaseReclaimPolicy: delete}}, new: {spec: {}}}
    - {old: {spec: {databaseReclaimPolicy: delete}}, new: {spec: {databaseReclaimPolicy: retain}}}
    - {old: {spec: {databaseReclaimPolicy: delete}}, new: {spec: {databaseReclaimPolicy: delete, ensure: absent}}}
percona-cluster:
  fires:
    - {inputs: {metadata: {finalizers: [percona.com/delete-pxc-pvc]}}}
    - {type: kubernetes:psmdb.percona.com:PerconaServerMongoDB, inputs: {metadata: {finalizers: [delete-psmdb-pvc]}}}
    - {type: kubernetes:pgv2.percona.com:PerconaPGCluster, inputs: {metadata: {finalizers: [percona.com/delete-pvc]}}}
  silent:
    - {inputs: {spec: {}}}
    - {inputs: {metadata: {finalizers: [percona.com/delete-pxc-pods-in-order, percona.com/delete-proxysql-pvc]}}}
percona-cluster-safeguard:
  fires:
    - {old: {spec: {}}, new: {metadata: {finalizers: [percona.com/delete-pxc-pvc]}}}
    - {old: {spec: {}}, new: {metadata: {finalizers: [delete-psmdb-pvc]}}}
    - {old: {spec: {}}, new: {metadata: {finalizers: [percona.com/delete-pvc]}}}
  silent:
    - {old: {metadata: {finalizers: [percona.com/delete-pxc-pvc]}}, new: {spec: {}}}
    - old: {metadata: {finalizers: [percona.com/delete-pxc-pvc]}}
      new: {metadata: {finalizers: [percona.com/delete-pxc-pods-in-order, percona.com/delete-proxysql-pvc]}}
percona-backup:
  fires:
    - {inputs: {metadata: {finalizers: [percona.com/delete-backup]}}}
  silent:
    - {inputs: {spec: {}}}
mariadb:
  fires:
    - {inputs: {spec: {storage: {pvcRetentionPolicy: {whenDeleted: Delete}}}}}
  silent:
    - {inputs: {spec: {storage: {size: 1Gi}}}}
mariadb-safeguard:
  fires:
    - {old: {spec: {storage: {size: 1Gi}}}, new: {spec: {storage: {pvcRetentionPolicy: {whenDeleted: Delete}}}}}
  silent:
    - {old: {spec: {storage: {pvcRetentionPolicy: {whenDeleted: Delete}}}}, new: {spec: {storage: {size: 1Gi}}}}
mariadb-database:
  fires:
    - {inputs: {spec: {}}}
    - {inputs: {spec: {cleanupPolicy: Delete}}}
  silent:
    - {inputs: {spec: {cleanupPolicy: Skip}}}
mariadb-database-safeguard:
  fires:
    - {old: {spec: {cleanupPolicy: Skip}}, new: {spec: {}}}
    - {old: {spec: {cleanupPolicy: Skip}}, new: {spec: {cleanupPolicy: Delete}}}
  silent:
    - {old: {spec: {}}, new: {spec: {cleanupPolicy: Skip}}}
tidb-backup:
  fires:
    - {inputs: {spec: {cleanPolicy: Delete}}}
  silent:
    - {inputs: {spec: {}}}
    - {inputs: {spec: {cleanPolicy: OnFailure}}}
atlas-resource:
  fires:
    - {inputs: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "delete"}}}}
  silent:
    - {inputs: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "keep"}}}}
    - {inputs: {spec: {}}}
atlas-resource-safeguard:
  fires:
    - old: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "keep"}}}
      new: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "delete"}}}
  silent:
    - old: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "delete"}}}
      new: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "keep"}}}
    - {old: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "delete"}}}, new: {spec: {}}}
atlas-resource-default:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {metadata: {annotations: {mongodb.com/atlas-resource-policy: "keep"}}}}
elasticsearch:
  fires:
    - {inputs: {spec: {}}}
    - {inputs: {spec: {volumeClaimDeletePolicy: DeleteOnScaledownAndClusterDeletion}}}
  silent:
    - {inputs: {spec: {volumeClaimDeletePolicy: DeleteOnScaledownOnly}}}
elasticsearch-safeguard:
  fires:
    - {old: {spec: {volumeClaimDeletePolicy: DeleteOnScaledownOnly}}, new: {spec: {}}}
    - old: {spec: {volumeClaimDeletePolicy: DeleteOnScaledownOnly}}
      new: {spec: {volumeClaimDeletePolicy: DeleteOnScaledownAndClusterDeletion}}
  silent:
    - {old: {spec: {}}, new: {spec: {volumeClaimDeletePolicy: DeleteOnScaledownOnly}}}
cassandra-datacenter:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {metadata: {annotations: {cassandra.datastax.com/delete-pvc: "false"}}}}
cassandra-datacenter-safeguard:
  fires:
    - {old: {metadata: {annotations: {cassandra.datastax.com/delete-pvc: "false"}}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {metadata: {annotations: {cassandra.datastax.com/delete-pvc: "false"}}}}
clickhouse:
  fires:
    - {inputs: {spec: {templates: {volumeClaimTemplates: [{name: data}]}}}}
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {spec: {templates: {volumeClaimTemplates: [{name: data, reclaimPolicy: Retain}]}}}}
    - inputs: {spec: {defaults: {storageManagement: {reclaimPolicy: Retain}}, templates: {volumeClaimTemplates: [{name: data}]}}}
clickhouse-safeguard:
  fires:
    - old: {spec: {templates: {volumeClaimTemplates: [{name: data, reclaimPolicy: Retain}]}}}
      new: {spec: {templates: {volumeClaimTemplates: [{name: data}]}}}
    - {old: {spec: {templates: {volumeClaimTemplates: [{name: data, reclaimPolicy: Retain}]}}}, new: {spec: {}}}
  silent:
    - old: {spec: {templates: {volumeClaimTemplates: [{name: data}]}}}
      new: {spec: {templates: {volumeClaimTemplates: [{name: data, reclaimPolicy: Retain}]}}}
    - old: {spec: {templates: {volumeClaimTemplates: [{name: data}]}}}
      new: {spec: {defaults: {storageManagement: {reclaimPolicy: Retain}}, templates: {volumeClaimTemplates: [{name: data}]}}}
opstree-redis:
  fires:
    - {inputs: {spec: {storage: {volumeClaimTemplate: {}}}}}
  silent:
    - {inputs: {spec: {storage: {keepAfterDelete: true}}}}
    - {inputs: {spec: {}}}
opstree-redis-safeguard:
  fires:
    - {old: {spec: {storage: {keepAfterDelete: true}}}, new: {spec: {storage: {volumeClaimTemplate: {}}}}}
  silent:
    - {old: {spec: {storage: {volumeClaimTemplate: {}}}}, new: {spec: {storage: {keepAfterDelete: true}}}}
    - {old: {spec: {storage: {volumeClaimTemplate: {}}}}, new: {spec: {}}}
spotahome-redis:
  fires:
    - {inputs: {spec: {redis: {storage: {persistentVolumeClaim: {}}}}}}
  silent:
    - {inputs: {spec: {redis: {storage: {persistentVolumeClaim: {}, keepAfterDeletion: true}}}}}
    - {inputs: {spec: {}}}
spotahome-redis-safeguard:
  fires:
    - old: {spec: {redis: {storage: {persistentVolumeClaim: {}, keepAfterDeletion: true}}}}
      new: {spec: {redis: {storage: {persistentVolumeClaim: {}}}}}
  silent:
    - old: {spec: {redis: {storage: {persistentVolumeClaim: {}}}}}
      new: {spec: {redis: {storage: {persistentVolumeClaim: {}, keepAfterDeletion: true}}}}
    - {old: {spec: {redis: {storage: {persistentVolumeClaim: {}}}}}, new: {spec: {}}}
kubedb:
  fires:
    - {type: kubernetes:kubedb.com:Postgres, inputs: {spec: {}}}
    - {type: kubernetes:kubedb.com:MySQL, inputs: {spec: {deletionPolicy: WipeOut}}}
  silent:
    - {type: kubernetes:kubedb.com:Postgres, inputs: {spec: {deletionPolicy: Halt}}}
    - {type: kubernetes:kubedb.com/v1alpha2:Postgres, inputs: {spec: {terminationPolicy: DoNotTerminate}}}
    - {type: kubernetes:kubedb.com:PgBouncer, inputs: {kind: PgBouncer}}
kubedb-safeguard:
  fires:
    - {old: {spec: {deletionPolicy: Halt}}, new: {spec: {}}}
    - {old: {spec: {deletionPolicy: Halt}}, new: {spec: {deletionPolicy: WipeOut}}}
  silent:
    - {old: {spec: {}}, new: {spec: {deletionPolicy: Halt}}}
    - {old: {spec: {}}, new: {spec: {terminationPolicy: DoNotTerminate}}}
    - {old: {spec: {}}, new: {kind: PgBouncer}}
kubeblocks:
  fires:
    - {inputs: {spec: {terminationPolicy: Delete}}}
    - {inputs: {spec: {terminationPolicy: WipeOut}}}
  silent:
    - {inputs: {spec: {terminationPolicy: DoNotTerminate}}}
kubeblocks-safeguard:
  fires:
    - {old: {spec: {terminationPolicy: DoNotTerminate}}, new: {spec: {terminationPolicy: Delete}}}
    - {old: {spec: {terminationPolicy: DoNotTerminate}}, new: {spec: {terminationPolicy: WipeOut}}}
  silent:
    - {old: {spec: {terminationPolicy: Delete}}, new: {spec: {terminationPolicy: DoNotTerminate}}}
kubeblocks-backup:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {spec: {deletionPolicy: Retain}}}
cnpg-database-absent:
  fires:
    - {old: {spec: {}}, new: {spec: {ensure: absent}}}
  silent:
    - {old: {spec: {ensure: absent}}, new: {spec: {ensure: present}}}
cnpg-backup-retention:
  fires:
    - old: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}, retentionPolicy: 30d}}}
      new: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}, retentionPolicy: 1w}}}
    - old: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}}}}
      new: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}, retentionPolicy: 1m}}}
    - type: kubernetes:barmancloud.cnpg.io:ObjectStore
      old: {spec: {configuration: {}, retentionPolicy: 30d}}
      new: {spec: {configuration: {}, retentionPolicy: 7d}}
  silent:
    - old: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}, retentionPolicy: 7d}}}
      new: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}, retentionPolicy: 1w}}}
    - old: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}, retentionPolicy: 7d}}}
      new: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}}}}
    - {old: {spec: {}}, new: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}, retentionPolicy: 7d}}}}
cnpg-wal-archive-off:
  fires:
    - {old: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}}}}, new: {spec: {}}}
    - old: {spec: {plugins: [{name: barman-cloud.cloudnative-pg.io, isWALArchiver: true}]}}
      new: {spec: {plugins: [{name: barman-cloud.cloudnative-pg.io, isWALArchiver: true, enabled: false}]}}
  silent:
    - old: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}}}}
      new: {spec: {plugins: [{name: barman-cloud.cloudnative-pg.io, isWALArchiver: true}]}}
    - {old: {spec: {}}, new: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://backups"}}}}}
pgo-backup-volume:
  fires:
    - old: {spec: {backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}}}
      new: {spec: {backups: {pgbackrest: {repos: [{name: repo2, volume: {}}]}}}}
  silent:
    - old: {spec: {backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}}}
      new: {spec: {backups: {pgbackrest: {repos: [{name: repo2, volume: {}}, {name: repo1, volume: {}}]}}}}
    - old: {spec: {backups: {pgbackrest: {repos: [{name: repo1, s3: {}}]}}}}
      new: {spec: {backups: {pgbackrest: {repos: [{name: repo2, s3: {}}]}}}}
pgbackrest-retention:
  fires:
    - old: {spec: {backups: {pgbackrest: {global: {repo1-retention-full: "14"}}}}}
      new: {spec: {backups: {pgbackrest: {global: {repo1-retention-full: "2"}}}}}
  silent:
    - old: {spec: {backups: {pgbackrest: {global: {repo1-retention-full: "2"}}}}}
      new: {spec: {backups: {pgbackrest: {global: {repo1-retention-full: "14"}}}}}
    - old: {spec: {backups: {pgbackrest: {global: {repo1-retention-full: "14", repo1-retention-full-type: time}}}}}
      new: {spec: {backups: {pgbackrest: {global: {repo1-retention-full: "2"}}}}}
percona-backup-retention:
  fires:
    - {old: {spec: {backup: {schedule: [{name: daily, keep: 7}]}}}, new: {spec: {backup: {schedule: [{name: daily, keep: 2}]}}}}
    - {old: {spec: {backup: {schedule: [{name: daily, keep: 0}]}}}, new: {spec: {backup: {schedule: [{name: daily, keep: 2}]}}}}
    - type: kubernetes:psmdb.percona.com:PerconaServerMongoDB
      old: {spec: {backup: {tasks: [{name: daily, keep: 7}]}}}
      new: {spec: {backup: {tasks: [{name: daily, keep: 2}]}}}
  silent:
    - old: {spec: {backup: {schedule: [{name: daily, keep: 7}]}}}
      new: {spec: {backup: {schedule: [{name: daily, retention: {type: count, count: 7}}]}}}
    - old: {spec: {backup: {schedule: [{name: daily, keep: 7}]}}}
      new: {spec: {backup: {schedule: [{name: daily, retention: {type: count, count: 2, deleteFromStorage: false}}]}}}
    - {old: {spec: {}}, new: {spec: {backup: {schedule: [{name: daily, keep: 2}]}}}}
percona-pitr-off:
  fires:
    - {old: {spec: {backup: {pitr: {enabled: true}}}}, new: {spec: {backup: {pitr: {enabled: false}}}}}
    - {old: {spec: {backup: {pitr: {enabled: true}}}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {spec: {backup: {pitr: {enabled: true}}}}}
mariadb-backup-retention:
  fires:
    - {old: {spec: {}}, new: {spec: {maxRetention: 24h}}}
  silent:
    - {old: {spec: {maxRetention: 24h}}, new: {spec: {}}}
tidb-backup-retention:
  fires:
    - {old: {spec: {maxBackups: 7}}, new: {spec: {maxBackups: 2, backupTemplate: {cleanPolicy: Delete}}}}
    - {old: {spec: {maxReservedTime: 72h}}, new: {spec: {maxReservedTime: 3h, backupTemplate: {cleanPolicy: Delete}}}}
  silent:
    - {old: {spec: {maxBackups: 7}}, new: {spec: {maxBackups: 2}}}
atlas-backup-off:
  fires:
    - {old: {spec: {deploymentSpec: {backupEnabled: true}}}, new: {spec: {deploymentSpec: {backupEnabled: false}}}}
    - {old: {spec: {deploymentSpec: {pitEnabled: true}}}, new: {spec: {deploymentSpec: {pitEnabled: false}}}}
  silent:
    - {old: {spec: {deploymentSpec: {backupEnabled: false}}}, new: {spec: {deploymentSpec: {backupEnabled: true}}}}
clickhouse-shard-removed:
  fires:
    - old: {spec: {configuration: {clusters: [{name: main, layout: {shardsCount: 3}}]}}}
      new: {spec: {configuration: {clusters: [{name: main, layout: {shardsCount: 2}}]}}}
    - old: {spec: {configuration: {clusters: [{name: main, layout: {}}]}}}
      new: {spec: {configuration: {clusters: [{name: other, layout: {}}]}}}
  silent:
    - old: {spec: {configuration: {clusters: [{name: main, layout: {shardsCount: 2}}]}}}
      new: {spec: {configuration: {clusters: [{name: main, layout: {shards: [{name: "0"}, {name: "1"}]}}]}}}
    - old: {spec: {configuration: {clusters: [{name: main, layout: {replicasCount: 3}}]}}}
      new: {spec: {configuration: {clusters: [{name: main, layout: {replicasCount: 2}}]}}}
    - old:
        {spec: {defaults: {storageManagement: {reclaimPolicy: Retain}}, configuration: {clusters: [{name: main, layout:
        {shardsCount: 3}}]}}}
      new:
        {spec: {defaults: {storageManagement: {reclaimPolicy: Retain}}, configuration: {clusters: [{name: main, layout:
        {shardsCount: 2}}]}}}
    - old:
        {spec: {templates: {volumeClaimTemplates: [{name: data, reclaimPolicy: Retain}]}, configuration: {clusters: [{name: main,
        layout: {shardsCount: 3}}]}}}
      new: {spec: {configuration: {clusters: [{name: main, layout: {shardsCount: 2}}]}}}
k8ssandra-datacenter-removed:
  fires:
    - old: {spec: {cassandra: {datacenters: [{metadata: {name: dc1}}, {metadata: {name: dc2}}]}}}
      new: {spec: {cassandra: {datacenters: [{metadata: {name: dc1}}]}}}
  silent:
    - old: {spec: {cassandra: {datacenters: [{metadata: {name: dc1}}]}}}
      new: {spec: {cassandra: {datacenters: [{metadata: {name: dc2}}, {metadata: {name: dc1}}]}}}
