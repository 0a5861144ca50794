max-versions:
  fires: [{old: {maxVersions: 20}, new: {maxVersions: 0}}, {old: {}, new: {maxVersions: 3}}]
  silent: [{old: {}, new: {maxVersions: 10}}, {old: {maxVersions: 3}, new: {maxVersions: 0}}, {old: {maxVersions: 20}, new: {}}]
version-expiry:
  fires: [{old: {}, new: {deleteVersionAfter: 3600}}]
  silent: [{old: {deleteVersionAfter: 3600}, new: {deleteVersionAfter: 0}}]
snapshot-retention:
  fires: [{old: {retain: 7}, new: {}}]
  silent: [{old: {}, new: {retain: 7}}]
key-deletion-allowed:
  fires: [{old: {}, new: {deletionAllowed: true}}]
  silent: [{old: {deletionAllowed: true}, new: {}}]
