spellings:
  vault:appRole/authBackendRole:AuthBackendRole:
    terraform: [vault_approle_auth_backend_role]
  vault:database/secretBackendRole:SecretBackendRole:
    terraform: [vault_database_secret_backend_role]
  vault:database/secretsMount:SecretsMount:
    terraform: [vault_database_secrets_mount]
  vault:generic/secret:Secret:
    terraform: [vault_generic_secret]
  vault:identity/entity:Entity:
    terraform: [vault_identity_entity]
  vault:identity/entityPolicies:EntityPolicies:
    terraform: [vault_identity_entity_policies]
  vault:identity/group:Group:
    terraform: [vault_identity_group]
  vault:identity/groupMemberEntityIds:GroupMemberEntityIds:
    terraform: [vault_identity_group_member_entity_ids]
  vault:identity/groupPolicies:GroupPolicies:
    terraform: [vault_identity_group_policies]
  vault:index/authBackend:AuthBackend:
    terraform: [vault_auth_backend]
  vault:index/mount:Mount:
    terraform: [vault_mount]
  vault:index/namespace:Namespace:
    terraform: [vault_namespace]
  vault:index/policy:Policy:
    terraform: [vault_policy]
  vault:index/raftSnapshotAgentConfig:RaftSnapshotAgentConfig:
    terraform: [vault_raft_snapshot_agent_config]
  vault:jwt/authBackendRole:AuthBackendRole:
    terraform: [vault_jwt_auth_backend_role]
  vault:kubernetes/authBackendRole:AuthBackendRole:
    terraform: [vault_kubernetes_auth_backend_role]
  vault:kv/secret:Secret:
    terraform: [vault_kv_secret]
  vault:kv/secretBackendV2:SecretBackendV2:
    terraform: [vault_kv_secret_backend_v2]
  vault:kv/secretV2:SecretV2:
    terraform: [vault_kv_secret_v2]
  vault:pkiSecret/secretBackendKey:SecretBackendKey:
    terraform: [vault_pki_secret_backend_key]
  vault:pkiSecret/secretBackendRole:SecretBackendRole:
    terraform: [vault_pki_secret_backend_role]
  vault:pkiSecret/secretBackendRootCert:SecretBackendRootCert:
    terraform: [vault_pki_secret_backend_root_cert]
  vault:transit/secretBackendKey:SecretBackendKey:
    terraform: [vault_transit_secret_backend_key]
