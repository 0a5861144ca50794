name: stack
runtime: yaml
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties: {renderYamlToDirectory: rendered}
  replaced:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: renamed}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
