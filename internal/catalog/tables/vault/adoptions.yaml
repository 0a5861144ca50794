# Vault's writes are upserts.
adoptions:

- types: [vault:index/policy:Policy]
  identity: [name]
  optional: [namespace]

- types: [vault:kv/secretV2:SecretV2]
  identity: [mount, name]
  optional: [namespace]

- types: [vault:kv/secret:Secret, vault:generic/secret:Secret]
  identity: [path]
  optional: [namespace]

- types: [vault:transit/secretBackendKey:SecretBackendKey]
  identity: [backend, name]
  optional: [namespace]

- types: [vault:database/secretBackendRole:SecretBackendRole]
  identity: [backend, name]
  optional: [namespace]

- types: [vault:pkiSecret/secretBackendRole:SecretBackendRole]
  identity: [backend, name]
  optional: [namespace]

- types: [vault:appRole/authBackendRole:AuthBackendRole]
  identity: [roleName]
  optional: [backend, namespace]

- types: [vault:kubernetes/authBackendRole:AuthBackendRole]
  identity: [roleName]
  optional: [backend, namespace]

- types: [vault:jwt/authBackendRole:AuthBackendRole]
  identity: [roleName]
  optional: [backend, namespace]
