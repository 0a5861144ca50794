rds-instance:
  fires:
    - {inputs: {}}
    - {inputs: {skipFinalSnapshot: true}}
    - {inputs: {deleteAutomatedBackups: true}}
  silent:
    - {inputs: {replicateSourceDb: x}}
    - {type: aws:rds/cluster:Cluster, inputs: {replicationSourceIdentifier: x}}
docdb-cluster:
  fires:
    - {inputs: {}}
    - {inputs: {skipFinalSnapshot: true}}
dsql-cluster:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
elasticache-replication-group:
  fires:
    - {inputs: {}}
    - {inputs: {finalSnapshotIdentifier: null}}
memorydb-cluster:
  fires:
    - {inputs: {}}
    - {inputs: {finalSnapshotName: null}}
s3-bucket:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
lightsail-bucket:
  fires:
    - {inputs: {}}
    - {inputs: {forceDelete: true}}
s3tables-table-bucket:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
ebs-volume:
  fires:
    - {inputs: {}}
    - {inputs: {finalSnapshot: false}}
    - {inputs: {finalSnapshot: null}}
fsx-lustre-file-system:
  fires:
    - {inputs: {}}
    - {inputs: {skipFinalBackup: true}}
kms-external-key:
  fires:
    - {inputs: {}}
    - {inputs: {deletionWindowInDays: 7}}
backup-vault:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
ecr-repository:
  fires:
    - {inputs: {}}
    - {inputs: {forceDelete: true}}
ecrpublic-repository:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
route53-zone:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
