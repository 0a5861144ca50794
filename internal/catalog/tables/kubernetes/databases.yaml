stateful:

# CloudNativePG, Crunchy PGO, Zalando, MOCO, Vitess and Couchbase own their claims.
- types: [
    kubernetes:postgresql.cnpg.io:Cluster, kubernetes:postgres-operator.crunchydata.com:PostgresCluster,
    kubernetes:acid.zalan.do:postgresql, kubernetes:moco.cybozu.com:MySQLCluster, kubernetes:planetscale.com:VitessCluster,
    kubernetes:couchbase.com:CouchbaseCluster]
  loses: "the database and its volumes"
  safely: "Restore a backup into a second cluster, and move the clients before removing this one."

# Couchbase
- types: [
    kubernetes:couchbase.com:CouchbaseBucket, kubernetes:couchbase.com:CouchbaseScope,
    kubernetes:couchbase.com:CouchbaseCollection]
  loses: "its documents, unless its cluster does not manage buckets"

# CloudNativePG
- id: cnpg-database
  types: [kubernetes:postgresql.cnpg.io:Database]
  when: inputs.?spec.?databaseReclaimPolicy.orValue('') == 'delete' && inputs.spec.?ensure.orValue('') != 'absent'
  loses: "the database and its tables"
  safely: "Set spec.databaseReclaimPolicy to retain in an earlier update."

# Percona. Older releases have the finalizers without their percona.com/ prefix.
- id: percona-cluster
  types: &perconaCluster [
    kubernetes:pxc.percona.com:PerconaXtraDBCluster, kubernetes:psmdb.percona.com:PerconaServerMongoDB,
    kubernetes:ps.percona.com:PerconaServerMySQL, kubernetes:pgv2.percona.com:PerconaPGCluster]
  when: inputs.?metadata.?finalizers.orValue([]).exists(name, name.matches('(^|/)delete-((pxc-|psmdb-|mysql-)?pvc|backups)$'))
  loses: "the volumes or backups that its finalizers delete"
  safely: "Remove the finalizers that delete claims and backups in an earlier update."

- id: percona-backup
  types: [
    kubernetes:pxc.percona.com:PerconaXtraDBClusterBackup, kubernetes:psmdb.percona.com:PerconaServerMongoDBBackup,
    kubernetes:ps.percona.com:PerconaServerMySQLBackup]
  when: inputs.?metadata.?finalizers.orValue([]).exists(name, name.matches('(^|/)delete-(s3-)?backup$'))
  loses: "the backup's files"
  safely: "Remove the delete-backup finalizer in an earlier update."

# MariaDB operator
- id: mariadb
  types: [kubernetes:k8s.mariadb.com:MariaDB]
  when: inputs.?spec.?storage.?pvcRetentionPolicy.?whenDeleted.orValue('') == 'Delete'
  loses: "the database and its volumes"
  safely: "Set spec.storage.pvcRetentionPolicy.whenDeleted to Retain in an earlier update."

- id: mariadb-database
  types: [kubernetes:k8s.mariadb.com:Database]
  when: inputs.?spec.?cleanupPolicy.orValue('') != 'Skip'
  loses: "the database and its tables"
  safely: "Set spec.cleanupPolicy to Skip in an earlier update."

# TiDB
- id: tidb-backup
  types: [kubernetes:pingcap.com:Backup]
  when: inputs.?spec.?cleanPolicy.orValue('') == 'Delete'
  loses: "the backup's files"
  safely: "Set spec.cleanPolicy to Retain in an earlier update."

# MongoDB Atlas. Without the annotation a flag of the operator decides, which keeps the resource by default from 2.0.
- id: atlas-resource
  types: &atlasResource [kubernetes:atlas.mongodb.com:AtlasDeployment, kubernetes:atlas.mongodb.com:AtlasProject]
  when: inputs.?metadata.?annotations[?'mongodb.com/atlas-resource-policy'].orValue('') == 'delete'
  loses: "the Atlas resource and its data"
  safely: "Set the annotation mongodb.com/atlas-resource-policy to keep in an earlier update."

- id: atlas-resource-default
  types: *atlasResource
  when: inputs.?metadata.?annotations[?'mongodb.com/atlas-resource-policy'].orValue('') != 'keep'
  loses: "the Atlas resource and its data, if the operator's deletion protection is off"
  safely: "Set the annotation mongodb.com/atlas-resource-policy to keep in an earlier update."
  advisory: true

# ECK
- id: elasticsearch
  types: [kubernetes:elasticsearch.k8s.elastic.co:Elasticsearch]
  when: inputs.?spec.?volumeClaimDeletePolicy.orValue('') != 'DeleteOnScaledownOnly'
  loses: "its indices and their volumes"
  safely: "Set spec.volumeClaimDeletePolicy to DeleteOnScaledownOnly in an earlier update."

# cass-operator and K8ssandra
- id: cassandra-datacenter
  types: [kubernetes:cassandra.datastax.com:CassandraDatacenter]
  when: inputs.?metadata.?annotations[?'cassandra.datastax.com/delete-pvc'].orValue('') != 'false'
  loses: "the database and its volumes"
  safely: "Restore a backup into a second cluster, and move the clients before removing this one."

- types: [kubernetes:k8ssandra.io:K8ssandraCluster]
  loses: "its datacenters and their volumes"
  safely: "Restore a backup into a second cluster, and move the clients before removing this one."

# Altinity ClickHouse
- id: clickhouse
  types: &clickhouse [
    kubernetes:clickhouse.altinity.com:ClickHouseInstallation,
    kubernetes:clickhouse-keeper.altinity.com:ClickHouseKeeperInstallation]
  when: >-
    cel.bind(policy, inputs.?spec.?defaults.?storageManagement.?reclaimPolicy.orValue('Delete'), cel.bind(claims,
    inputs.?spec.?templates.?volumeClaimTemplates.orValue([]), size(claims) == 0 ? policy != 'Retain' : claims.exists(claim,
    claim.?reclaimPolicy.orValue(policy) != 'Retain')))
  loses: "the database and its volumes"
  safely: "Set spec.defaults.storageManagement.reclaimPolicy to Retain in an earlier update."

# Opstree Redis. Without storage it is a cache.
- id: opstree-redis
  types: &opstreeRedis [
    kubernetes:redis.redis.opstreelabs.in:Redis, kubernetes:redis.redis.opstreelabs.in:RedisCluster,
    kubernetes:redis.redis.opstreelabs.in:RedisReplication]
  when: inputs.?spec.?storage.hasValue() && !inputs.spec.storage.?keepAfterDelete.orValue(false)
  loses: "its keys and their volumes"
  safely: "Set spec.storage.keepAfterDelete to true in an earlier update."

# Spotahome Redis
- id: spotahome-redis
  types: [kubernetes:databases.spotahome.com:RedisFailover]
  when: >-
    inputs.?spec.?redis.?storage.?persistentVolumeClaim.hasValue() && !inputs.spec.redis.storage.?keepAfterDeletion.orValue(false)
  loses: "its keys and their volumes"

# KubeDB. Its older API names the field terminationPolicy. Proxies and caches have no data.
- id: kubedb
  types: ["kubernetes:kubedb.com:*"]
  when: >-
    inputs.?spec.?deletionPolicy.or(inputs.?spec.?terminationPolicy).orValue('Delete') in ['Delete', 'WipeOut'] &&
    !(inputs.?kind.orValue('') in ['PgBouncer', 'Pgpool', 'ProxySQL', 'Memcached', 'FerretDB', 'RedisSentinel'])
  loses: "the database and its volumes"
  safely: "Set spec.deletionPolicy to Halt in an earlier update."

# KubeBlocks
- id: kubeblocks
  types: [kubernetes:apps.kubeblocks.io:Cluster]
  when: inputs.?spec.?terminationPolicy.orValue('Delete') in ['Delete', 'WipeOut']
  loses: "the database and its volumes"
  safely: "Restore a backup into a second cluster, and move the clients before removing this one."

- id: kubeblocks-backup
  types: [kubernetes:dataprotection.kubeblocks.io:Backup]
  when: inputs.?spec.?deletionPolicy.orValue('') != 'Retain'
  loses: "the backup's files"

# These leave their claims behind by default, or do not document a deletion: StackGres, Oracle MySQL, TiDB, CockroachDB, MongoDB,
# OpenSearch, Scylla, Redis Enterprise, Dragonfly and etcd.
- types: [
    kubernetes:stackgres.io:SGCluster, kubernetes:stackgres.io:SGShardedCluster, kubernetes:mysql.oracle.com:InnoDBCluster,
    kubernetes:pingcap.com:TidbCluster, kubernetes:crdb.cockroachlabs.com:CrdbCluster,
    kubernetes:mongodbcommunity.mongodb.com:MongoDBCommunity, kubernetes:mongodb.com:MongoDB,
    kubernetes:opensearch.opster.io:OpenSearchCluster, kubernetes:opensearch.org:OpenSearchCluster,
    kubernetes:scylla.scylladb.com:ScyllaCluster, kubernetes:app.redislabs.com:RedisEnterpriseCluster,
    kubernetes:app.redislabs.com:RedisEnterpriseDatabase, kubernetes:dragonflydb.io:Dragonfly,
    kubernetes:druid.gardener.cloud:Etcd, kubernetes:etcd.aenix.io:EtcdCluster, kubernetes:operator.etcd.io:EtcdCluster]
  loses: "the running database, and whatever it keeps outside claims that outlive it"
  safely: "Restore a backup into a second cluster, and move the clients before removing this one."
  advisory: true

updates:

- id: cnpg-database-safeguard
  types: [kubernetes:postgresql.cnpg.io:Database]
  fields: [spec.databaseReclaimPolicy]
  when: >-
    [old, new].map(o, o.?spec.?databaseReclaimPolicy.orValue('') == 'delete' && o.spec.?ensure.orValue('') != 'absent') == [false,
    true]
  does: &safeguardOff "turn off its deletion safeguard"
  loses: "A later deletion will lose the database and its tables."
  fix: &keepSafeguard "keep the old value, unless you intend to delete it."
  advisory: true

- id: percona-cluster-safeguard
  types: *perconaCluster
  fields: [metadata.finalizers]
  when: >-
    [old, new].map(o, o.?metadata.?finalizers.orValue([]).exists(name,
    name.matches('(^|/)delete-((pxc-|psmdb-|mysql-)?pvc|backups)$'))) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the volumes or backups that its finalizers delete."
  fix: *keepSafeguard
  advisory: true

- id: mariadb-safeguard
  types: [kubernetes:k8s.mariadb.com:MariaDB]
  fields: [spec.storage.pvcRetentionPolicy.whenDeleted]
  when: >-
    [old, new].map(o, o.?spec.?storage.?pvcRetentionPolicy.?whenDeleted.orValue('') == 'Delete') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the database and its volumes."
  fix: *keepSafeguard
  advisory: true

- id: mariadb-database-safeguard
  types: [kubernetes:k8s.mariadb.com:Database]
  fields: [spec.cleanupPolicy]
  when: >-
    [old, new].map(o, o.?spec.?cleanupPolicy.orValue('') != 'Skip') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the database and its tables."
  fix: *keepSafeguard
  advisory: true

- id: atlas-resource-safeguard
  types: *atlasResource
  fields: ["metadata.annotations[mongodb.com/atlas-resource-policy]"]
  when: >-
    [old, new].map(o, o.?metadata.?annotations[?'mongodb.com/atlas-resource-policy'].orValue('') == 'delete') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the Atlas resource and its data."
  fix: *keepSafeguard
  advisory: true

- id: elasticsearch-safeguard
  types: [kubernetes:elasticsearch.k8s.elastic.co:Elasticsearch]
  fields: [spec.volumeClaimDeletePolicy]
  when: >-
    [old, new].map(o, o.?spec.?volumeClaimDeletePolicy.orValue('') != 'DeleteOnScaledownOnly') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose its indices and their volumes."
  fix: *keepSafeguard
  advisory: true

- id: cassandra-datacenter-safeguard
  types: [kubernetes:cassandra.datastax.com:CassandraDatacenter]
  fields: ["metadata.annotations[cassandra.datastax.com/delete-pvc]"]
  when: >-
    [old, new].map(o, o.?metadata.?annotations[?'cassandra.datastax.com/delete-pvc'].orValue('') != 'false') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the database and its volumes."
  fix: *keepSafeguard
  advisory: true

- id: clickhouse-safeguard
  types: *clickhouse
  fields: [spec.defaults.storageManagement.reclaimPolicy, spec.templates.volumeClaimTemplates]
  when: >-
    [old, new].map(o, cel.bind(policy, o.?spec.?defaults.?storageManagement.?reclaimPolicy.orValue('Delete'), cel.bind(claims,
    o.?spec.?templates.?volumeClaimTemplates.orValue([]), size(claims) == 0 ? policy != 'Retain' : claims.exists(claim,
    claim.?reclaimPolicy.orValue(policy) != 'Retain')))) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the database and its volumes."
  fix: *keepSafeguard
  advisory: true

- id: opstree-redis-safeguard
  types: *opstreeRedis
  fields: [spec.storage.keepAfterDelete]
  when: >-
    [old, new].map(o, o.?spec.?storage.hasValue() && !o.spec.storage.?keepAfterDelete.orValue(false)) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose its keys and their volumes."
  fix: *keepSafeguard
  advisory: true

- id: spotahome-redis-safeguard
  types: [kubernetes:databases.spotahome.com:RedisFailover]
  fields: [spec.redis.storage.keepAfterDeletion]
  when: >-
    [old, new].map(o, o.?spec.?redis.?storage.?persistentVolumeClaim.hasValue() &&
    !o.spec.redis.storage.?keepAfterDeletion.orValue(false)) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose its keys and their volumes."
  fix: *keepSafeguard
  advisory: true

- id: kubedb-safeguard
  types: ["kubernetes:kubedb.com:*"]
  fields: [spec.deletionPolicy, spec.terminationPolicy]
  when: >-
    [old, new].map(o, o.?spec.?deletionPolicy.or(o.?spec.?terminationPolicy).orValue('Delete') in ['Delete', 'WipeOut'] &&
    !(o.?kind.orValue('') in ['PgBouncer', 'Pgpool', 'ProxySQL', 'Memcached', 'FerretDB', 'RedisSentinel'])) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the database and its volumes."
  fix: *keepSafeguard
  advisory: true

- id: kubeblocks-safeguard
  types: [kubernetes:apps.kubeblocks.io:Cluster]
  fields: [spec.terminationPolicy]
  when: >-
    [old, new].map(o, o.?spec.?terminationPolicy.orValue('Delete') in ['Delete', 'WipeOut']) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the database and its volumes."
  fix: *keepSafeguard
  advisory: true

# CloudNativePG
- id: cnpg-database-absent
  types: [kubernetes:postgresql.cnpg.io:Database]
  fields: [spec.ensure]
  when: new.?spec.?ensure.orValue('') == 'absent'
  does: "drop the database"
  loses: "Its tables are deleted, whatever its reclaim policy."
  fix: "keep spec.ensure at present."

# Without a policy, backups are kept forever.
- id: cnpg-backup-retention
  types: [kubernetes:postgresql.cnpg.io:Cluster, kubernetes:barmancloud.cnpg.io:ObjectStore]
  fields: [spec.backup.retentionPolicy, spec.retentionPolicy]
  when: >-
    [old, new].all(o, o.?spec.?backup.?barmanObjectStore.or(o.?spec.?configuration).hasValue()) && cel.bind(days, [old,
    new].map(o, o.spec.?backup.?retentionPolicy.or(o.spec.?retentionPolicy).orValue('')).map(text, !text.matches('^[0-9]+[dwm]$')
    ? 1000000 : int(text.substring(0, size(text) - 1)) * (text.endsWith('m') ? 30 : text.endsWith('w') ? 7 : 1)), days[1] <
    days[0])
  does: "shorten the retention of its backups"
  loses: "Backups and WAL files outside the new recovery window are deleted."
  fix: "keep the old retention, or copy what you need first."

- id: cnpg-wal-archive-off
  types: [kubernetes:postgresql.cnpg.io:Cluster]
  fields: [spec.backup.barmanObjectStore, spec.plugins]
  when: >-
    (old.?spec.?backup.?barmanObjectStore.hasValue() || old.?spec.?plugins.orValue([]).exists(plugin,
    plugin.?isWALArchiver.orValue(false) && plugin.?enabled.orValue(true))) && !new.?spec.?backup.?barmanObjectStore.hasValue() &&
    !new.?spec.?plugins.orValue([]).exists(plugin, plugin.?enabled.orValue(true))
  does: "turn off WAL archiving"
  loses: "Point-in-time recovery ends at this update."
  fix: "keep an object store or a WAL archiver plugin configured."

# Crunchy PGO. Removing the whole backups section needs an annotation as confirmation.
- id: pgo-backup-volume
  types: [kubernetes:postgres-operator.crunchydata.com:PostgresCluster]
  fields: [spec.backups.pgbackrest.repos]
  when: >-
    new.?spec.?backups.?pgbackrest.hasValue() && old.?spec.?backups.?pgbackrest.?repos.orValue([]).exists(repo, has(repo.volume)
    && !new.?spec.?backups.?pgbackrest.?repos.orValue([]).exists(kept, kept.name == repo.name && has(kept.volume)))
  removed: >-
    old.?spec.?backups.?pgbackrest.?repos.orValue([]).filter(repo, has(repo.volume) &&
    !new.?spec.?backups.?pgbackrest.?repos.orValue([]).exists(kept, kept.name == repo.name && has(kept.volume))).map(repo,
    repo.name)
  does: "delete the volume of a backup repository"
  loses: "The backups and WAL files in it are deleted."
  fix: "keep the repository until another has the backups that you need."

# pgBackRest under Crunchy PGO and Percona. A count and a number of days are not comparable.
- id: pgbackrest-retention
  types: [kubernetes:postgres-operator.crunchydata.com:PostgresCluster, kubernetes:pgv2.percona.com:PerconaPGCluster]
  fields: [spec.backups.pgbackrest.global]
  when: >-
    cel.bind(before, old.?spec.?backups.?pgbackrest.?global.orValue({}), cel.bind(after,
    new.?spec.?backups.?pgbackrest.?global.orValue({}), after.exists(key, key.endsWith('-retention-full') && key in before &&
    int(after[key]) < int(before[key]) && after[?(key + '-type')].orValue('count') == before[?(key + '-type')].orValue('count'))))
  does: "shorten the retention of its backups"
  loses: "The next backup expires the older ones."
  fix: "keep the old retention, or copy what you need first."

# Percona. A count of 0 keeps every backup.
- id: percona-backup-retention
  types: [
    kubernetes:pxc.percona.com:PerconaXtraDBCluster, kubernetes:psmdb.percona.com:PerconaServerMongoDB,
    kubernetes:ps.percona.com:PerconaServerMySQL]
  fields: [spec.backup.schedule, spec.backup.tasks]
  when: >-
    cel.bind(counts, [old, new].map(o, o.?spec.?backup.?schedule.or(o.?spec.?backup.?tasks).orValue([]).map(task, [task.name,
    task.?retention.?deleteFromStorage.orValue(true) ? task.?retention.?count.or(task.?keep).orValue(0) : 0])),
    counts[1].exists(after, after[1] > 0 && counts[0].exists(before, before[0] == after[0] && (before[1] == 0 || after[1] <
    before[1]))))
  does: "keep fewer scheduled backups"
  loses: "The oldest backups are deleted from their storage."
  fix: "keep the old retention, or copy what you need first."

- id: percona-pitr-off
  types: [
    kubernetes:pxc.percona.com:PerconaXtraDBCluster, kubernetes:psmdb.percona.com:PerconaServerMongoDB,
    kubernetes:ps.percona.com:PerconaServerMySQL]
  fields: [spec.backup.pitr.enabled]
  when: >-
    [old, new].map(o, o.?spec.?backup.?pitr.?enabled.orValue(false)) == [true, false]
  does: "turn off point-in-time recovery"
  loses: "Later changes can be restored only from a full backup."
  fix: "keep spec.backup.pitr.enabled at true."

# MariaDB operator
- id: mariadb-backup-retention
  types: [kubernetes:k8s.mariadb.com:PhysicalBackup]
  fields: [spec.maxRetention]
  when: duration(new.?spec.?maxRetention.orValue('720h')) < duration(old.?spec.?maxRetention.orValue('720h'))
  does: "shorten the retention of its backups"
  loses: "The next backup deletes the older ones."
  fix: "keep the old retention, or copy what you need first."

# TiDB. maxReservedTime takes precedence over maxBackups.
- id: tidb-backup-retention
  types: [kubernetes:pingcap.com:BackupSchedule]
  fields: [spec.maxReservedTime, spec.maxBackups]
  when: >-
    new.?spec.?backupTemplate.?cleanPolicy.orValue('') == 'Delete' && (has(old.spec.maxReservedTime) &&
    has(new.spec.maxReservedTime) ? duration(new.spec.maxReservedTime) < duration(old.spec.maxReservedTime) :
    !has(old.spec.maxReservedTime) && !has(new.spec.maxReservedTime) && new.spec.?maxBackups.orValue(0) > 0 && new.spec.maxBackups
    < old.spec.?maxBackups.orValue(0))
  does: "shorten the retention of its backups"
  loses: "The oldest backups' files are deleted."
  fix: "keep the old retention, or copy what you need first."

# MongoDB Atlas
- id: atlas-backup-off
  types: [kubernetes:atlas.mongodb.com:AtlasDeployment]
  fields: [spec.deploymentSpec.backupEnabled, spec.deploymentSpec.pitEnabled]
  when: >-
    ['backupEnabled', 'pitEnabled'].exists(key, old.?spec.?deploymentSpec[?key].orValue(false) &&
    !new.?spec.?deploymentSpec[?key].orValue(true))
  does: "turn off its backups or point-in-time recovery"
  loses: "Atlas stops recording the restore points."
  fix: "keep the setting at true."

# Altinity ClickHouse does not move the data of a removed shard.
- id: clickhouse-shard-removed
  types: [kubernetes:clickhouse.altinity.com:ClickHouseInstallation]
  fields: [spec.configuration.clusters]
  when: >-
    cel.bind(shards, [old, new].map(o, o.?spec.?configuration.?clusters.orValue([]).transformMapEntry(index, cluster,
    {cluster.name: math.greatest(1, cluster.?layout.?shardsCount.orValue(0), size(cluster.?layout.?shards.orValue([])))})),
    shards[0].exists(name, count, shards[1][?name].orValue(0) < count)) && cel.bind(policy,
    old.?spec.?defaults.?storageManagement.?reclaimPolicy.orValue('Delete'), cel.bind(claims,
    old.?spec.?templates.?volumeClaimTemplates.orValue([]), size(claims) == 0 ? policy != 'Retain' : claims.exists(claim,
    claim.?reclaimPolicy.orValue(policy) != 'Retain')))
  does: "remove a shard and delete its volumes"
  loses: "The shard's rows are not moved to the others."
  fix: "copy the rows first, or set spec.defaults.storageManagement.reclaimPolicy to Retain in an earlier update."

# K8ssandra. The other datacenters can hold replicas of the data.
- id: k8ssandra-datacenter-removed
  types: [kubernetes:k8ssandra.io:K8ssandraCluster]
  fields: [spec.cassandra.datacenters]
  when: >-
    cel.bind(names, [old, new].map(o, o.?spec.?cassandra.?datacenters.orValue([]).map(dc, dc.?metadata.?name.orValue(''))),
    !sets.contains(names[1], names[0]))
  does: "decommission a datacenter"
  loses: "Its volumes are deleted, with any data that no other datacenter replicates."
  fix: "check that every keyspace is replicated elsewhere."
  advisory: true
