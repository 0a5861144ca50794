name: stateful-replacement
runtime: yaml
resources:
  data:
    type: kubernetes:core/v1:PersistentVolumeClaim
    properties:
      metadata:
        name: data-fast
        annotations: {pulumi.com/skipAwait: "true"}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: fast
        resources: {requests: {storage: 1Gi}}
