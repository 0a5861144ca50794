stateful:

# Rook
- id: ceph-cluster
  types: [kubernetes:ceph.rook.io:CephCluster]
  when: >-
    !inputs.?spec.?external.?enable.orValue(false)
  loses: "the Ceph cluster that serves its volumes and buckets"

- types: [
    kubernetes:ceph.rook.io:CephBlockPool, kubernetes:ceph.rook.io:CephBlockPoolRadosNamespace,
    kubernetes:ceph.rook.io:CephFilesystemSubVolumeGroup]
  loses: "the pool, namespace or group that holds its volumes"

- id: ceph-pools
  types: &cephPools [kubernetes:ceph.rook.io:CephFilesystem, kubernetes:ceph.rook.io:CephObjectStore]
  when: >-
    !inputs.?spec.?preserveFilesystemOnDelete.orValue(false) && !inputs.?spec.?preservePoolsOnDelete.orValue(false)
  loses: "its pools and the data in them"
  safely: "Set spec.preserveFilesystemOnDelete, or spec.preservePoolsOnDelete for an object store, to true in an earlier update."

# Rook and NooBaa
- types: [kubernetes:objectbucket.io:ObjectBucketClaim]
  loses: "the bucket and its objects, unless its StorageClass's reclaim policy is Retain"

# Longhorn, OpenEBS and CDI
- types: [
    kubernetes:longhorn.io:Volume, kubernetes:local.openebs.io:LVMVolume, kubernetes:zfs.openebs.io:ZFSVolume,
    kubernetes:cdi.kubevirt.io:DataVolume]
  loses: "the volume's data"
  safely: "Clone it or restore a backup into a second volume before removing this one."

- types: [kubernetes:longhorn.io:Backup, kubernetes:longhorn.io:BackupVolume, kubernetes:longhorn.io:Snapshot]
  loses: "the backups or the snapshot that it stands for"

# MinIO and Bank-Vaults leave their claims behind. OpenEBS refuses to delete a pool that is in use.
- types: [
    kubernetes:minio.min.io:Tenant, kubernetes:vault.banzaicloud.com:Vault, kubernetes:openebs.io:DiskPool,
    kubernetes:cstor.openebs.io:CStorPoolCluster]
  loses: "access to the data that it stores"
  advisory: true

# Portworx
- id: portworx
  types: [kubernetes:core.libopenstorage.org:StorageCluster]
  when: inputs.?spec.?deleteStrategy.?type.orValue('') in ['UninstallAndWipe', 'UninstallAndDelete']
  loses: "every Portworx volume"
  safely: "Set spec.deleteStrategy.type to Uninstall in an earlier update."

# KubeVirt
- id: virtual-machine
  types: [kubernetes:kubevirt.io:VirtualMachine]
  when: size(inputs.?spec.?dataVolumeTemplates.orValue([])) > 0
  loses: "the disks made from its dataVolumeTemplates"
  safely: "Clone the disks into DataVolumes of their own first."

# Velero, K8up, VolSync and CloudNativePG. A Velero Backup has no row: its files stay, and the object is synced again.
- types: [
    kubernetes:velero.io:Schedule, kubernetes:k8up.io:Schedule, kubernetes:volsync.backube:ReplicationSource,
    kubernetes:postgresql.cnpg.io:ScheduledBackup]
  loses: "the backups that it would take from now on"
  advisory: true

# Prometheus operator
- id: prometheus
  types: [kubernetes:monitoring.coreos.com:Prometheus]
  when: >-
    inputs.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('') == 'Delete' &&
    inputs.spec.?storage.?volumeClaimTemplate.hasValue()
  loses: "its metrics and their volumes"
  safely: "Set spec.persistentVolumeClaimRetentionPolicy.whenDeleted to Retain in an earlier update."

# VictoriaMetrics
- id: victoria-metrics
  types: &victoriaMetrics [kubernetes:operator.victoriametrics.com:VMSingle, kubernetes:operator.victoriametrics.com:VLogs]
  when: inputs.?spec.?removePvcAfterDelete.orValue(false)
  loses: "its data and its volume"
  safely: "Set spec.removePvcAfterDelete to false in an earlier update."

# External Secrets. A Secret that is synced from a store, a SealedSecret or a Certificate can be made again, and has no row.
- id: push-secret
  types: [kubernetes:external-secrets.io:PushSecret]
  when: inputs.?spec.?deletionPolicy.orValue('') == 'Delete'
  loses: "the secret in the external store"
  safely: "Set spec.deletionPolicy to None in an earlier update."

# A generated value that is refreshed periodically is not meant to last.
- id: generated-secret
  types: [kubernetes:external-secrets.io:ExternalSecret]
  when: >-
    inputs.?spec.?dataFrom.orValue([]).exists(source, source.?sourceRef.?generatorRef.?kind.orValue('') in ['Password', 'SSHKey',
    'UUID']) && inputs.spec.?target.?creationPolicy.orValue('Owner') == 'Owner' && (inputs.spec.?refreshPolicy.orValue('Periodic')
    != 'Periodic' || inputs.spec.?refreshInterval.orValue('1h').matches('^(0[hms]?)+$'))
  loses: "the generated value, which no external store has"
  safely: "Copy the value to a secret store first."

# Vault config operator
- types: [kubernetes:redhatcop.redhat.io:SecretEngineMount]
  loses: "the secrets engine and every secret in it"

- id: vault-random-secret
  types: [kubernetes:redhatcop.redhat.io:RandomSecret]
  when: inputs.?spec.?kvSecretRetainPolicy.orValue('') != 'Retain'
  loses: "the generated secret in Vault"
  safely: "Set spec.kvSecretRetainPolicy to Retain in an earlier update."

updates:

- id: ceph-pools-safeguard
  types: *cephPools
  fields: [spec.preserveFilesystemOnDelete, spec.preservePoolsOnDelete]
  when: >-
    [old, new].map(o, !o.?spec.?preserveFilesystemOnDelete.orValue(false) && !o.?spec.?preservePoolsOnDelete.orValue(false)) ==
    [false, true]
  does: &safeguardOff "turn off its deletion safeguard"
  loses: "A later deletion will lose its pools and the data in them."
  fix: &keepSafeguard "keep the old value, unless you intend to delete it."
  advisory: true

- id: portworx-safeguard
  types: [kubernetes:core.libopenstorage.org:StorageCluster]
  fields: [spec.deleteStrategy.type]
  when: >-
    [old, new].map(o, o.?spec.?deleteStrategy.?type.orValue('') in ['UninstallAndWipe', 'UninstallAndDelete']) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose every Portworx volume."
  fix: *keepSafeguard
  advisory: true

- id: prometheus-safeguard
  types: [kubernetes:monitoring.coreos.com:Prometheus]
  fields: [spec.persistentVolumeClaimRetentionPolicy.whenDeleted]
  when: >-
    [old, new].map(o, o.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('') == 'Delete' &&
    o.spec.?storage.?volumeClaimTemplate.hasValue()) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose its metrics and their volumes."
  fix: *keepSafeguard
  advisory: true

- id: victoria-metrics-safeguard
  types: *victoriaMetrics
  fields: [spec.removePvcAfterDelete]
  when: >-
    [old, new].map(o, o.?spec.?removePvcAfterDelete.orValue(false)) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose its data and its volume."
  fix: *keepSafeguard
  advisory: true

- id: push-secret-safeguard
  types: [kubernetes:external-secrets.io:PushSecret]
  fields: [spec.deletionPolicy]
  when: >-
    [old, new].map(o, o.?spec.?deletionPolicy.orValue('') == 'Delete') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the secret in the external store."
  fix: *keepSafeguard
  advisory: true

- id: vault-random-secret-safeguard
  types: [kubernetes:redhatcop.redhat.io:RandomSecret]
  fields: [spec.kvSecretRetainPolicy]
  when: >-
    [old, new].map(o, o.?spec.?kvSecretRetainPolicy.orValue('') != 'Retain') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the generated secret in Vault."
  fix: *keepSafeguard
  advisory: true

# Rook
- id: ceph-cleanup-policy
  types: [kubernetes:ceph.rook.io:CephCluster]
  fields: [spec.cleanupPolicy.confirmation]
  when: new.?spec.?cleanupPolicy.?confirmation.orValue('') == 'yes-really-destroy-data'
  does: *safeguardOff
  loses: "Rook stops managing the cluster, and a later deletion will wipe its disks."
  fix: *keepSafeguard
  advisory: true

# Longhorn
- id: longhorn-retention
  types: [kubernetes:longhorn.io:RecurringJob]
  fields: [spec.retain]
  when: >-
    new.?spec.?task.orValue('').matches('^(system-)?(backup|snapshot)(-force-create|-delete)?$') && old.?spec.?task ==
    new.spec.?task && new.spec.?retain.orValue(0) < old.spec.?retain.orValue(0)
  does: "keep fewer backups or snapshots"
  loses: "Its next run deletes the oldest ones."
  fix: "keep the old retention, or copy what you need first."

# MinIO
- id: minio-pool-removed
  types: [kubernetes:minio.min.io:Tenant]
  fields: [spec.pools]
  when: >-
    old.?spec.?pools.orValue([]).exists(pool, has(pool.name) && !new.?spec.?pools.orValue([]).exists(kept, kept.?name ==
    pool.?name))
  does: "remove a server pool"
  loses: "Objects that are still in the pool become unreadable."
  fix: "decommission the pool first."
  advisory: true

# Velero. An unset or zero ttl is the server's default of 30 days.
- id: velero-retention
  types: [kubernetes:velero.io:Schedule]
  fields: [spec.template.ttl]
  when: >-
    cel.bind(ttls, [old, new].map(o, duration(o.?spec.?template.?ttl.orValue('0s'))).map(ttl, ttl == duration('0s') ?
    duration('720h') : ttl), ttls[1] < ttls[0])
  does: "shorten the retention of its backups"
  loses: "Each new backup expires sooner, so the recovery window shrinks."
  fix: "keep the old ttl."
  advisory: true

# Velero, VolSync and CloudNativePG
- id: backup-schedule-paused
  types: [
    kubernetes:velero.io:Schedule, kubernetes:volsync.backube:ReplicationSource, kubernetes:postgresql.cnpg.io:ScheduledBackup]
  fields: [spec.paused, spec.suspend]
  when: new.?spec.?paused.or(new.?spec.?suspend).orValue(false)
  does: "pause its backups"
  loses: "No new backup is taken, and the existing ones can still expire."
  fix: "resume the schedule before the last backup expires."
  advisory: true

# K8up and VolSync prune with restic, which keeps the union of its rules. A change that also raises a rule can keep everything.
- id: restic-retention
  types: [kubernetes:k8up.io:Schedule, kubernetes:volsync.backube:ReplicationSource]
  fields: [spec.prune.retention, spec.restic.retain]
  when: >-
    cel.bind(rules, [old, new].map(o, o.?spec.?prune.?retention.or(o.?spec.?restic.?retain).orValue({})), cel.bind(changes,
    ['keepLast', 'keepHourly', 'keepDaily', 'keepWeekly', 'keepMonthly', 'keepYearly', 'last', 'hourly', 'daily', 'weekly',
    'monthly', 'yearly'].map(key, rules.map(rule, int(rule[?key].orValue(dyn(0)))).map(count, count == 0 && key == 'keepDaily' ?
    14 : count)), rules.all(rule, size(rule) > 0) && rules[0].?within == rules[1].?within && changes.exists(counts, counts[1] <
    counts[0]) && changes.all(counts, counts[1] <= counts[0])))
  does: "keep fewer backups"
  loses: "The next prune deletes the snapshots that no rule keeps."
  fix: "keep the old retention, or copy what you need first."

# Prometheus operator. With only a size limit, time is unlimited. Durations are divided by 1000 to avoid overflow.
- id: prometheus-retention
  types: [kubernetes:monitoring.coreos.com:Prometheus]
  fields: [spec.retention, spec.retentionSize]
  when: >-
    cel.bind(limits, [old, new].map(o, cel.bind(text, o.?spec.?retention.orValue(''), text.matches('[1-9]') ? text :
    o.?spec.?retentionSize.orValue('') != '' ? '9999y' : text == '' ? '24h' : '15d')).map(text, duration('0s' +
    regex.extractAll(text, '[0-9]+[a-z]+').map(part, string(int(regex.replace(part, '[a-z]', '')) * {'ms': 0, 's': 1, 'm': 60,
    'h': 3600, 'd': 86400, 'w': 604800, 'y': 31536000}[regex.replace(part, '[0-9]', '')]) + 'ms').join())), limits[1] < limits[0])
  does: "shorten the retention of its metrics"
  loses: "Prometheus deletes the older blocks when it restarts."
  fix: "keep the old retention, or copy what you need first."

- id: prometheus-retention-size
  types: [kubernetes:monitoring.coreos.com:Prometheus]
  fields: [spec.retentionSize]
  when: >-
    cel.bind(limits, [old, new].map(o, o.?spec.?retentionSize.orValue('')).map(text, !text.matches('[1-9]') ? 1e30 :
    double(regex.replace(text, '[A-Za-z]', '')) * {'': 1.0, 'K': 1e3, 'M': 1e6, 'G': 1e9, 'T': 1e12, 'P': 1e15, 'E':
    1e18}[regex.replace(text, '[^KMGTPE]', '')]), limits[1] < limits[0])
  does: "lower the size limit of its metrics"
  loses: "Prometheus deletes the oldest blocks if it is over the limit."
  fix: "keep the old retention, or copy what you need first."
  advisory: true

# VictoriaMetrics. A number with no unit is in months. Metrics default to one month, logs and traces to 7 days.
- id: victoria-metrics-retention
  types: [
    kubernetes:operator.victoriametrics.com:VMSingle, kubernetes:operator.victoriametrics.com:VMCluster,
    kubernetes:operator.victoriametrics.com:VLogs, kubernetes:operator.victoriametrics.com:VLSingle,
    kubernetes:operator.victoriametrics.com:VLCluster, kubernetes:operator.victoriametrics.com:VTSingle]
  fields: [spec.retentionPeriod, spec.vlstorage.retentionPeriod]
  when: >-
    cel.bind(hours, [old, new].map(o, o.?spec.?retentionPeriod.or(o.?spec.?vlstorage.?retentionPeriod).orValue('')).map(text, text
    != '' ? text : new.?kind.orValue('VM').startsWith('VM') ? '1' : '7d').map(text, double(regex.replace(text, '[A-Za-z]', '')) *
    {'h': 1.0, 'd': 24.0, 'w': 168.0, 'y': 8760.0}[?regex.replace(text, '[0-9.]', '')].orValue(744.0)), hours[1] < hours[0])
  does: "shorten the retention of its data"
  loses: "Data older than the new period is deleted."
  fix: "keep the old retention, or copy what you need first."

# Loki operator. Without a retention, logs are kept forever.
- id: loki-retention
  types: [kubernetes:loki.grafana.com:LokiStack]
  fields: [spec.limits.global.retention.days]
  when: >-
    cel.bind(days, [old, new].map(o, o.?spec.?limits.?global.?retention.?days.orValue(0)), days[1] > 0 && (days[0] == 0 || days[1]
    < days[0]))
  does: "shorten the retention of its logs"
  loses: "The compactor deletes the older logs."
  fix: "keep the old retention, or copy what you need first."
