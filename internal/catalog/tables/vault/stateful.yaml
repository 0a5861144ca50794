stateful:

- types: [vault:index/namespace:Namespace]
  loses: "all its secrets engines, auth methods and policies"
  safely: "Copy its secrets to a new namespace, and move the clients before removing this one."

- id: storing-mount
  types: [vault:index/mount:Mount]
  when: "inputs.type in ['kv', 'kv-v1', 'kv-v2', 'generic', 'transit', 'pki', 'ssh', 'totp', 'transform', 'keymgmt', 'kmip']"
  loses: "all the secrets and keys that it stores"
  safely: "Change path to move it in place. Otherwise copy its secrets to a new mount before removing this one."

- types: [vault:index/mount:Mount, vault:database/secretsMount:SecretsMount]
  loses: "its configuration, and every credential that it has leased"
  advisory: true

- types: [vault:transit/secretBackendKey:SecretBackendKey]
  loses: "the ability to decrypt whatever was encrypted with it"
  safely: "Add a new key beside it, and encrypt the data again before removing this one."

- types: [vault:pkiSecret/secretBackendRootCert:SecretBackendRootCert, vault:pkiSecret/secretBackendKey:SecretBackendKey]
  loses: "the ability to issue and revoke certificates under that CA"
  safely: "Add the new issuer beside it, and distribute its certificate before removing this one."

# Otherwise the deletion is a soft delete, or loses only a value that the program has.
- id: secret-versions
  types: [vault:kv/secretV2:SecretV2, vault:generic/secret:Secret]
  when: "inputs.?deleteAllVersions.orValue(false)"
  loses: "every version of the secret"
  safely: "Turn off deleteAllVersions in an earlier update, so that the versions can be undeleted."

- types: [vault:kv/secret:Secret]
  loses: "its value, because a version 1 engine keeps no history"
  advisory: true

- types: [vault:index/authBackend:AuthBackend]
  loses: "its roles, and every token that it has issued"
  advisory: true
