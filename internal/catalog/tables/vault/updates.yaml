updates:

# 0 is Vault's default of 10. An unset value keeps the live one.
- id: max-versions
  types: [vault:kv/secretBackendV2:SecretBackendV2]
  fields: [maxVersions]
  when: >-
    has(new.maxVersions) && cel.bind(before, old.?maxVersions.or(outputs.?maxVersions).orValue(0),
      (new.maxVersions == 0 ? 10 : new.maxVersions) < (before == 0 ? 10 : before))
  does: "keep fewer versions of each secret"
  loses: "The next write to a secret permanently deletes its oldest versions."
  fix: "keep the previous maxVersions."

# Advisory, because it applies only to new versions, and they can be undeleted.
- id: version-expiry
  types: [vault:kv/secretBackendV2:SecretBackendV2]
  fields: [deleteVersionAfter]
  when: >-
    cel.bind(before, old.?deleteVersionAfter.orValue(0), cel.bind(after, new.?deleteVersionAfter.orValue(0),
      after > 0 && (before == 0 || after < before)))
  does: "expire new secret versions sooner"
  loses: "A version is soft-deleted after that time, even if it is the current one."
  fix: "keep the previous deleteVersionAfter."
  advisory: true

- id: snapshot-retention
  types: [vault:index/raftSnapshotAgentConfig:RaftSnapshotAgentConfig]
  fields: [retain]
  when: "new.?retain.orValue(1) < old.?retain.orValue(1)"
  does: "keep fewer snapshots"
  loses: "The next snapshot deletes the oldest ones."
  fix: "keep the previous retain, or copy the snapshots that are needed first."

- id: key-deletion-allowed
  types: [vault:transit/secretBackendKey:SecretBackendKey]
  fields: [deletionAllowed]
  when: "new.?deletionAllowed.orValue(false)"
  does: "allow the key to be deleted"
  loses: "Whatever is encrypted with a deleted key cannot be decrypted."
  fix: "leave deletionAllowed off unless the key is to be deleted."
  advisory: true
