name: stack
runtime: yaml
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties: {renderYamlToDirectory: rendered}
  home:
    type: kubernetes:core/v1:Namespace
    properties:
      metadata: {name: store}
    options: {provider: "${k8s}"}
  orders:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: orders, namespace: "${home.metadata.name}"}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
  replaced:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: renamed}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
  web:
    type: kubernetes:apps/v1:Deployment
    properties:
      metadata: {name: web}
      spec:
        replicas: 4
        selector: {matchLabels: {app: web}}
        template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: web}]}}
    options: {provider: "${k8s}"}
  claim1:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: claim1}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
  claim2:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: claim2}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
  claim3:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: claim3}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
  claim4:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: claim4}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
  claim5:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: claim5}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
  claim6:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata: {name: claim6}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    options: {provider: "${k8s}"}
