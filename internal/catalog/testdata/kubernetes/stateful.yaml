persistent-volume:
  fires:
    - {inputs: {}}
    - {inputs: {spec: {persistentVolumeReclaimPolicy: Delete}}}
stateful-set:
  fires:
    - {inputs: {}}
    - {inputs: {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}}
    - inRelease: true
      inputs:
        spec:
          volumeClaimTemplates: &templates [{metadata: {name: data}}]
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
    - {inRelease: true, inputs: {spec: {volumeClaimTemplates: *templates}}}
  silent:
    - {inRelease: true, inputs: {}}
    - {inRelease: true, inputs: {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}}
load-balancer-service:
  fires:
    - {inputs: {spec: {type: LoadBalancer}}}
    - {inputs: {metadata: {annotations: {service.beta.kubernetes.io/aws-load-balancer-type: nlb}}, spec: {type: LoadBalancer}}}
  silent:
    - {inputs: {}}
    - {inputs: {spec: {type: NodePort}}}
    - {inputs: {spec: {type: LoadBalancer, loadBalancerIP: 203.0.113.7}}}
    - {inputs: {metadata: {annotations: {service.beta.kubernetes.io/azure-pip-name: ingress}}, spec: {type: LoadBalancer}}}
volume-snapshot-content:
  fires: [{inputs: {spec: {deletionPolicy: Delete}}}]
  silent: [{inputs: {spec: {deletionPolicy: Retain}}}]
