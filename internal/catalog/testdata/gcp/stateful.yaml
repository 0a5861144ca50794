sql-database-instance:
  fires:
    - {inputs: {}}
  silent:
    - {inputs: {masterInstanceName: x}}
spanner-instance:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
bigtable-instance:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
bigquery-dataset:
  fires:
    - {inputs: {}}
    - {inputs: {deleteContentsOnDestroy: true}}
bigquery-table:
  fires:
    - {inputs: {}}
  silent:
    - {inputs: {view: {query: SELECT 1}}}
    - {inputs: {materializedView: {query: SELECT 1}}}
    - {inputs: {externalDataConfiguration: {autodetect: true, sourceUris: ['gs://data/*']}}}
storage-bucket:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
dns-managed-zone:
  fires:
    - {inputs: {}}
    - {inputs: {forceDestroy: true}}
alloydb-cluster:
  fires:
    - {inputs: {}}
  silent:
    - {inputs: {clusterType: SECONDARY}}
artifact-repository:
  fires:
    - {inputs: {}}
  silent:
    - {inputs: {mode: REMOTE_REPOSITORY}}
    - {inputs: {mode: VIRTUAL_REPOSITORY}}
firestore-database:
  fires:
    - {inputs: {deletionPolicy: DELETE}}
  silent:
    - {inputs: {}}
    - {inputs: {deletionPolicy: ABANDON}}
    - {outputs: {deletionPolicy: ABANDON}}
log-bucket:
  fires:
    - {inputs: {bucketId: audit}}
  silent:
    - {inputs: {bucketId: _Default}}
    - {inputs: {bucketId: _Required}}
external-address:
  fires:
    - {inputs: {}}
    - {inputs: {addressType: EXTERNAL}}
  silent:
    - {inputs: {addressType: INTERNAL}}
