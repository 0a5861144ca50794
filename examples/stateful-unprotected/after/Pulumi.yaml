name: stateful-unprotected
runtime: yaml
resources:
  data:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata:
        name: data
        annotations: {pulumi.com/skipAwait: "true"}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: standard
        resources: {requests: {storage: 1Gi}}
