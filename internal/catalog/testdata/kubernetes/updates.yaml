stateful-set-scale-down:
  fires:
    - old: &three
        spec:
          <<: &deleting
            volumeClaimTemplates: &templates [{metadata: {name: data}}]
            persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
          replicas: 3
      new: &one {spec: {<<: *deleting, replicas: 1}}
    - {old: *one, new: {spec: {<<: *deleting, replicas: 0}}}
    - {old: {spec: {replicas: 3, volumeClaimTemplates: *templates}}, new: *one}
    - {old: *three, new: &shifted {spec: {<<: *deleting, replicas: 3, ordinals: {start: 1}}}}
    - {old: *shifted, new: *three}
    - {old: {spec: *deleting}, outputs: {spec: {replicas: 3}}, new: *one}
  silent:
    - {old: *one, new: *three}
    - {old: *three, new: {spec: *deleting}}
    - {old: {spec: *deleting}, new: *one}
    - {old: *shifted, new: {spec: {<<: *deleting, replicas: 4}}}
    - {old: *three, new: {spec: {replicas: 1, volumeClaimTemplates: *templates}}}
    - {old: *three, new: {spec: {replicas: 1, persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}}}}
stateful-set-claim-retention:
  fires:
    - {old: {spec: {volumeClaimTemplates: *templates}}, new: {spec: *deleting}}
    - {old: {spec: *deleting}, new: {spec: {<<: *deleting, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}}
  silent:
    - {old: {spec: *deleting}, new: {spec: {volumeClaimTemplates: *templates}}}
    - {old: {spec: {}}, new: {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}}
    - old: {spec: *deleting}
      new: {spec: {<<: *deleting, persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Retain}}}
persistent-volume-reclaim-policy:
  fires:
    - {old: &retain {spec: {persistentVolumeReclaimPolicy: Retain}}, new: &delete {spec: {persistentVolumeReclaimPolicy: Delete}}}
    - {old: {}, new: *delete}
  silent: [{old: *delete, new: *retain}, {old: *retain, new: {}}]
volume-snapshot-deletion-policy:
  fires: [{old: {spec: {deletionPolicy: Retain}}, new: {spec: {deletionPolicy: Delete}}}]
  silent: [{old: {spec: {deletionPolicy: Delete}}, new: {spec: {deletionPolicy: Retain}}}]
load-balancer-service-type:
  fires:
    - {old: {spec: {type: LoadBalancer}}, new: {spec: {type: ClusterIP}}}
    - {old: {spec: {type: LoadBalancer}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {spec: {type: LoadBalancer}}}
    - {old: {spec: {type: LoadBalancer, loadBalancerIP: 203.0.113.7}}, new: {spec: {}}}
    - {old: {metadata: {annotations: {metallb.io/loadBalancerIPs: 203.0.113.7}}, spec: {type: LoadBalancer}}, new: {spec: {}}}
aws-auth-node-role:
  fires:
    - old: &twoRoles
        data:
          mapRoles: |
            - rolearn: arn:aws:iam::111122223333:role/linux
              username: system:node:{{EC2PrivateDNSName}}
              groups: [system:bootstrappers, system:nodes]
            - rolearn: arn:aws:iam::111122223333:role/fargate
              groups: [system:bootstrappers, system:nodes, system:node-proxier]
      new: &oneRole {data: {mapRoles: "- {rolearn: 'arn:aws:iam::111122223333:role/linux', groups: [system:nodes]}"}}
    - {old: *twoRoles, new: {}}
    - {old: *twoRoles, new: {data: {mapRoles: ""}}}
    - {old: *twoRoles, new: {data: {mapRoles: "[]"}}}
    - {old: *oneRole, new: {data: {mapRoles: "- {rolearn: 'arn:aws:iam::111122223333:role/linux'}"}}}
    - old: *oneRole
      new: {data: {mapRoles: "- {rolearn: 'arn:aws:iam::111122223333:role/linux', groups: [system:bootstrappers]}"}}
    - old: *oneRole
      new: &withPath {data: {mapRoles: "- {rolearn: 'arn:aws:iam::111122223333:role/eks/linux', groups: [system:nodes]}"}}
  silent:
    - {old: *oneRole, new: *twoRoles}
    - {old: {}, new: *twoRoles}
    - {old: *withPath, new: *oneRole}
    - {id: default/aws-auth, old: *twoRoles, new: *oneRole}
    - old: &administrator {data: {mapRoles: "- {rolearn: 'arn:aws:iam::111122223333:role/admin', groups: [system:masters]}"}}
      new: {}
    - old: *twoRoles
      new:
        data:
          mapRoles: >-
            [{"groups": ["system:nodes", "system:bootstrappers"], "rolearn": "arn:aws:iam::111122223333:role/fargate"},
            {"groups": ["system:nodes", "system:bootstrappers"], "rolearn": "arn:aws:iam::111122223333:role/Linux"}]
aws-auth-last-administrator:
  fires:
    - {old: *administrator, new: *oneRole}
    - {old: &user {data: {mapUsers: "- {userarn: 'arn:aws:iam::111122223333:user/ci', groups: [system:masters]}"}}, new: {}}
  silent: [{old: *administrator, new: *user}, {old: *twoRoles, new: *oneRole}, {old: {}, new: *user}]
aws-auth-administrator:
  fires: [{old: *administrator, new: *user}, {old: *user, new: *administrator}]
  silent: [{old: *administrator, new: {}}, {old: *oneRole, new: *administrator}]
