rds-db-cluster:
  fires:
    - {inputs: {}}
    - {inputs: {deleteAutomatedBackups: true}}
  silent:
    - {inputs: {replicationSourceIdentifier: x}}
rds-db-instance:
  fires:
    - {inputs: {}}
    - {inputs: {deleteAutomatedBackups: true}}
  silent:
    - {inputs: {dbClusterIdentifier: x}}
    - {inputs: {sourceDbInstanceIdentifier: x}}
redshiftserverless-namespace:
  fires:
    - {inputs: {}}
    - {inputs: {finalSnapshotName: null}}
elasticache-serverless-cache:
  fires:
    - {inputs: {}}
    - {inputs: {finalSnapshotName: null}}
kms-key:
  fires:
    - {inputs: {}}
    - {inputs: {pendingWindowInDays: 7}}
ecr-repository:
  fires:
    - {inputs: {}}
    - {inputs: {emptyOnDelete: true}}
