stateful:

- types: [kubernetes:core:PersistentVolumeClaim]
  evidence: volume
  loses: "its volume's data, unless the volume's reclaim policy is Retain"
  safely: "Add a second claim, copy the data into it or restore a VolumeSnapshot, and move the workload before removing this one."

- id: persistent-volume
  types: [kubernetes:core:PersistentVolume]
  loses: "the cluster's link to the storage behind it"
  safely: >-
    Set persistentVolumeReclaimPolicy to Retain in an earlier update, then point a new volume and claim at the same storage.
  additionalLosses:
    - when: "inputs.?spec.?persistentVolumeReclaimPolicy == optional.of('Delete')"
      description: "the storage itself can be deleted too (spec.persistentVolumeReclaimPolicy)"

- types: [kubernetes:core:Namespace]
  evidence: contents
  loses: "everything in it, including claims and objects that this stack does not manage"
  safely: "Add the new Namespace beside this one, and move the workloads and their data before removing it."

- types: [kubernetes:apiextensions.k8s.io:CustomResourceDefinition]
  evidence: contents
  loses: "every object of its kind, in every namespace"
  safely: "Export its objects first, and apply them again under the new definition."

# Charts rename and drop StatefulSets with no claims in ordinary upgrades.
- id: stateful-set
  types: [kubernetes:apps:StatefulSet]
  evidence: claims
  when: "!resource.inRelease || size(inputs.?spec.?volumeClaimTemplates.orValue([])) > 0"
  loses: "all its pods at once, and the use of the claims made from its templates"
  safely: >-
    Run `kubectl delete statefulset --cascade=orphan` on it, refresh, and update: the new one adopts the running pods. Live claims
    keep their size and class, so resize each with kubectl.
  safelyIf: >-
    old.?metadata.?name == new.?metadata.?name && old.?metadata.?namespace == new.?metadata.?namespace &&
    old.?spec.?selector == new.?spec.?selector &&
    old.?spec.?volumeClaimTemplates.orValue([]).all(a, new.?spec.?volumeClaimTemplates.orValue([]).exists(b, a.?metadata.?name == b.?metadata.?name))
  additionalLosses:
    - when: "inputs.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted == optional.of('Delete')"
      description: "the claims made from its templates are deleted too (spec.persistentVolumeClaimRetentionPolicy.whenDeleted)"

- types: [kubernetes:core:ConfigMap]
  object: kube-system/aws-auth
  loses: "cluster access for the nodes and IAM identities that it maps, unless EKS access entries cover them"
  safely: >-
    Set enableConfigMapMutable: true on its provider, so that a change of data is made in place. Dropping it is routine once the
    cluster's authentication mode is API.

- types: [kubernetes:core:Secret]
  evidence: password
  loses: "a password, if a workload with live claims reads it and no other Secret has it"
  safely: "Copy the password into the program first, as a secret value."
  advisory: true

# The annotations pin an address on AWS, Azure, GKE, MetalLB, Cilium, kube-vip, DigitalOcean and OCI.
- id: load-balancer-service
  types: [kubernetes:core:Service]
  evidence: address
  when: >-
    inputs.?spec.?type.orValue('') == 'LoadBalancer' && inputs.spec.?loadBalancerIP.orValue('') == '' &&
    !inputs.?metadata.?annotations.orValue({}).exists(key, key.matches(
    '(eip-allocations|private-ipv4-addresses|azure-pip-name|azure-load-balancer-ipv[46]|load-balancer-ip-addresses|' +
    'loadBalancerIPs|lbipam.cilium.io/ips|lb-ipam-ips|kubernetes.digitalocean.com/load-balancer-id|reserved-ips)$'))
  loses: "its load balancer's address, which DNS records and allowlists can refer to"
  safely: "Add a second Service, move DNS records and clients to its address, then remove this one."
  advisory: true

# The deletion policy is on the bound VolumeSnapshotContent, which a row cannot read.
- types: [kubernetes:snapshot.storage.k8s.io:VolumeSnapshot, kubernetes:groupsnapshot.storage.k8s.io:VolumeGroupSnapshot]
  loses: "the snapshot in the storage system, unless its content's deletionPolicy is Retain"
  safely: "Set deletionPolicy to Retain on its content object first."

- id: volume-snapshot-content
  types:
    - kubernetes:snapshot.storage.k8s.io:VolumeSnapshotContent
    - kubernetes:groupsnapshot.storage.k8s.io:VolumeGroupSnapshotContent
  when: inputs.?spec.?deletionPolicy.orValue('') == 'Delete'
  loses: "the snapshot in the storage system"
  safely: "Set spec.deletionPolicy to Retain in an earlier update."
