organizations-account:
  fires:
    - {inputs: {}}
    - {inputs: {closeOnDeletion: true}}
directory:
  fires:
    - {inputs: {type: MicrosoftAD}}
  silent:
    - {inputs: {type: ADConnector}}
secret:
  fires:
    - {inputs: {}}
    - {inputs: {recoveryWindowInDays: 0}}
secure-parameter:
  fires:
    - {inputs: {type: SecureString}}
  silent:
    - {inputs: {type: String}}
log-group:
  fires:
    - {inputs: {}}
  silent:
    - {inputs: {skipDestroy: true}}
elasticache-cluster:
  fires:
    - {inputs: {snapshotRetentionLimit: 7}}
  silent:
    - {inputs: {engine: memcached}}
    - {inputs: {snapshotRetentionLimit: 7, replicationGroupId: g}}
