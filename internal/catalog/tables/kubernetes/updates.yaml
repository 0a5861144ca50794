updates:

# Without spec.replicas in the new inputs, another controller owns the count. The old ordinals that the new range lacks are
# removed.
- id: stateful-set-scale-down
  types: [kubernetes:apps:StatefulSet, kubernetes:apps.kruise.io:StatefulSet]
  fields: [spec.replicas, spec.ordinals.start]
  when: >-
    new.?spec.?persistentVolumeClaimRetentionPolicy.?whenScaled.orValue('') == 'Delete' &&
    size(new.spec.?volumeClaimTemplates.orValue([])) > 0 &&
    cel.bind(count, old.?spec.?replicas.or(outputs.?spec.?replicas).orValue(1),
    cel.bind(shift, new.spec.?ordinals.?start.orValue(0) - old.?spec.?ordinals.?start.orValue(0),
    count > 0 && (shift > 0 || shift + new.spec.?replicas.orValue(count) < count)))
  does: "remove pods and delete their claims"
  loses: "With whenScaled: Delete, the claims of each removed pod are deleted, and their volumes' data with them."
  fix: "set spec.persistentVolumeClaimRetentionPolicy.whenScaled to Retain in an earlier update, or keep the replicas."

- id: stateful-set-claim-retention
  types: [kubernetes:apps:StatefulSet, kubernetes:apps.kruise.io:StatefulSet]
  fields: [spec.persistentVolumeClaimRetentionPolicy.whenDeleted, spec.persistentVolumeClaimRetentionPolicy.whenScaled]
  when: >-
    new.?spec.?persistentVolumeClaimRetentionPolicy.orValue({}).exists(event, policy,
    policy == 'Delete' && old.?spec.?persistentVolumeClaimRetentionPolicy[?event].orValue('') != 'Delete') &&
    size(new.spec.?volumeClaimTemplates.orValue([])) > 0
  does: "stop retaining its claims"
  loses: "A later deletion or scale-down will delete the claims made from its templates."
  fix: "keep the policy at Retain."
  advisory: true

# Retain is the default for a volume that no provisioner made.
- id: persistent-volume-reclaim-policy
  types: [kubernetes:core:PersistentVolume]
  fields: [spec.persistentVolumeReclaimPolicy]
  when: >-
    new.?spec.?persistentVolumeReclaimPolicy.orValue('Retain') != 'Retain' &&
    old.?spec.?persistentVolumeReclaimPolicy.orValue('Retain') == 'Retain'
  does: "stop retaining its storage"
  loses: "The data is deleted once the volume has no claim, and at once if it is already released."
  fix: "keep spec.persistentVolumeReclaimPolicy at Retain."
  advisory: true

- id: volume-snapshot-deletion-policy
  types: [kubernetes:snapshot.storage.k8s.io:VolumeSnapshotContent]
  fields: [spec.deletionPolicy]
  when: new.?spec.?deletionPolicy.orValue('') == 'Delete'
  does: "stop retaining its snapshot"
  loses: "Deleting the VolumeSnapshot will delete the snapshot in the storage system."
  fix: "keep spec.deletionPolicy at Retain."
  advisory: true

- id: load-balancer-service-type
  types: [kubernetes:core:Service]
  fields: [spec.type]
  when: >-
    old.?spec.?type.orValue('') == 'LoadBalancer' && old.spec.?loadBalancerIP.orValue('') == '' &&
    !old.?metadata.?annotations.orValue({}).exists(key, key.matches(
    '(eip-allocations|private-ipv4-addresses|azure-pip-name|azure-load-balancer-ipv[46]|load-balancer-ip-addresses|' +
    'loadBalancerIPs|lbipam.cilium.io/ips|lb-ipam-ips|kubernetes.digitalocean.com/load-balancer-id|reserved-ips)$'))
  does: "delete its load balancer"
  loses: "The address is released, and a new load balancer gets another."
  fix: "move DNS records and clients to another address first."
  advisory: true

# Fargate and Windows roles are in system:nodes too. The authenticator ignores an ARN's case, and matches it without its path.
- id: aws-auth-node-role
  types: &configMap [kubernetes:core:ConfigMap]
  object: kube-system/aws-auth
  fields: [data.mapRoles]
  when: >-
    cel.bind(roles, [old, new].map(o, parseYAML(o.?data.?mapRoles.orValue(''))).map(list, list == null ? [] : list),
    cel.bind(kept, [['system:nodes'], ['system:nodes', 'system:bootstrappers']].map(groups,
    roles[1].map(role, sets.intersects(role.?groups.orValue([]), groups), role.?rolearn.orValue('').lowerAscii())),
    roles[0].exists(role, cel.bind(arn, role.?rolearn.orValue('').lowerAscii(),
    cel.bind(groups, role.?groups.orValue([]), sets.intersects(groups, ['system:nodes', 'system:bootstrappers']) &&
    !sets.intersects(kept['system:nodes' in groups ? 0 : 1], [arn, regex.replace(arn, ':role/.*/', ':role/')]))))))
  removed: >-
    cel.bind(roles, [old, new].map(o, parseYAML(o.?data.?mapRoles.orValue(''))).map(list, list == null ? [] : list),
    cel.bind(kept, [['system:nodes'], ['system:nodes', 'system:bootstrappers']].map(groups,
    roles[1].map(role, sets.intersects(role.?groups.orValue([]), groups), role.?rolearn.orValue('').lowerAscii())),
    roles[0].filter(role, cel.bind(arn, role.?rolearn.orValue('').lowerAscii(),
    cel.bind(groups, role.?groups.orValue([]), sets.intersects(groups, ['system:nodes', 'system:bootstrappers']) &&
    !sets.intersects(kept['system:nodes' in groups ? 0 : 1], [arn, regex.replace(arn, ':role/.*/', ':role/')]))))))
    .map(role, role.?rolearn.orValue(''))
  does: "remove the mapping of a role that nodes use"
  loses: "Nodes with that role lose access to the cluster and become NotReady, unless an EKS access entry covers it."
  fix: "keep the role in mapRoles, with its groups, until no node uses it or it has an access entry."

- id: aws-auth-last-administrator
  types: *configMap
  object: kube-system/aws-auth
  fields: [data.mapRoles, data.mapUsers]
  when: >-
    [old, new].map(o, [o.?data.?mapRoles, o.?data.?mapUsers].map(text, parseYAML(text.orValue('')))
    .exists(list, list != null && list.exists(entry, 'system:masters' in entry.?groups.orValue([])))) == [true, false]
  removed: >-
    [old.?data.?mapRoles, old.?data.?mapUsers].map(text, parseYAML(text.orValue(''))).filter(list, list != null).flatten()
    .map(entry, 'system:masters' in entry.?groups.orValue([]), entry.?rolearn.or(entry.?userarn).orValue(''))
  does: "remove the last mapping to system:masters"
  loses: "Only the cluster's creator, EKS access entries and groups with their own RBAC bindings can then administer the cluster."
  fix: "keep one administrator mapped until another has an access entry."

- id: aws-auth-administrator
  types: *configMap
  object: kube-system/aws-auth
  fields: [data.mapRoles, data.mapUsers]
  when: >-
    cel.bind(arns, [old, new].map(o, [o.?data.?mapRoles, o.?data.?mapUsers].map(text, parseYAML(text.orValue('')))
    .filter(list, list != null).flatten().map(entry, 'system:masters' in entry.?groups.orValue([]),
    regex.replace(entry.?rolearn.or(entry.?userarn).orValue('').lowerAscii(), ':role/.*/', ':role/'))),
    size(arns[1]) > 0 && !sets.contains(arns[1], arns[0]))
  removed: >-
    cel.bind(arns, [old, new].map(o, [o.?data.?mapRoles, o.?data.?mapUsers].map(text, parseYAML(text.orValue('')))
    .filter(list, list != null).flatten().map(entry, 'system:masters' in entry.?groups.orValue([]),
    entry.?rolearn.or(entry.?userarn).orValue(''))), arns[0].filter(arn, !(arn in arns[1])))
  does: "remove a mapping to system:masters"
  loses: "That identity can no longer administer the cluster, unless an EKS access entry covers it."
  fix: "check that no deployment or operator uses the identity."
  advisory: true

# A CustomResourceDefinition's versions have no row: the API server refuses to drop a stored one, and an unserved one keeps its
# objects.
