name: mass-deletion
runtime: yaml
resources:
  tenant-1: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-1}}}
  tenant-2: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-2}}}
  tenant-3: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-3}}}
  tenant-4: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-4}}}
  tenant-5: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-5}}}
  tenant-6: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-6}}}
  tenant-7: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-7}}}
  tenant-8: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-8}}}
  tenant-9: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-9}}}
  tenant-10: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-10}}}
  tenant-11: {type: kubernetes:core/v1:ConfigMap, properties: {metadata: {name: tenant-11}}}
