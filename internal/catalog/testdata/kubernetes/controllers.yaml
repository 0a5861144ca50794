crossplane-resource:
  fires:
    - {inputs: {spec: {}}}
    - {inputs: {spec: {deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}}}
  silent:
    - {inputs: {spec: {deletionPolicy: Orphan}}}
    - {inputs: {spec: {managementPolicies: [Observe, Create, Update]}}}
    - {inputs: {spec: {managementPolicies: []}}}
crossplane-resource-safeguard:
  fires:
    - {old: {spec: {deletionPolicy: Orphan}}, new: {spec: {}}}
    - {old: {spec: {deletionPolicy: Orphan}}, new: {spec: {deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}}}
  silent:
    - {old: {spec: {}}, new: {spec: {deletionPolicy: Orphan}}}
    - {old: {spec: {}}, new: {spec: {managementPolicies: [Observe, Create, Update]}}}
    - {old: {spec: {}}, new: {spec: {managementPolicies: []}}}
ack-resource:
  fires:
    - {inputs: {spec: {}}}
    - {inputs: {metadata: {annotations: {services.k8s.aws/deletion-policy: "delete"}}}}
  silent:
    - {inputs: {metadata: {annotations: {services.k8s.aws/deletion-policy: "retain"}}}}
    - {inputs: {metadata: {annotations: {services.k8s.aws/read-only: "true"}}}}
ack-resource-safeguard:
  fires:
    - {old: {metadata: {annotations: {services.k8s.aws/deletion-policy: "retain"}}}, new: {spec: {}}}
    - old: {metadata: {annotations: {services.k8s.aws/deletion-policy: "retain"}}}
      new: {metadata: {annotations: {services.k8s.aws/deletion-policy: "delete"}}}
  silent:
    - {old: {spec: {}}, new: {metadata: {annotations: {services.k8s.aws/deletion-policy: "retain"}}}}
    - {old: {spec: {}}, new: {metadata: {annotations: {services.k8s.aws/read-only: "true"}}}}
config-connector-resource:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {metadata: {annotations: {cnrm.cloud.google.com/deletion-policy: "abandon"}}}}
config-connector-resource-safeguard:
  fires:
    - {old: {metadata: {annotations: {cnrm.cloud.google.com/deletion-policy: "abandon"}}}, new: {spec: {}}}
  silent:
    - {old: {spec: {}}, new: {metadata: {annotations: {cnrm.cloud.google.com/deletion-policy: "abandon"}}}}
azure-service-operator-resource:
  fires:
    - {inputs: {spec: {}}}
    - {inputs: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "manage"}}}}
  silent:
    - {inputs: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "detach-on-delete"}}}}
    - {inputs: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "skip"}}}}
azure-service-operator-resource-safeguard:
  fires:
    - {old: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "detach-on-delete"}}}, new: {spec: {}}}
    - old: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "detach-on-delete"}}}
      new: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "manage"}}}
  silent:
    - {old: {spec: {}}, new: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "detach-on-delete"}}}}
    - {old: {spec: {}}, new: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: "skip"}}}}
tofu:
  fires:
    - {inputs: {spec: {destroyResourcesOnDeletion: true}}}
  silent:
    - {inputs: {spec: {}}}
tofu-safeguard:
  fires:
    - {old: {spec: {}}, new: {spec: {destroyResourcesOnDeletion: true}}}
  silent:
    - {old: {spec: {destroyResourcesOnDeletion: true}}, new: {spec: {}}}
pulumi-stack:
  fires:
    - {inputs: {spec: {destroyOnFinalize: true}}}
  silent:
    - {inputs: {spec: {}}}
pulumi-stack-safeguard:
  fires:
    - {old: {spec: {}}, new: {spec: {destroyOnFinalize: true}}}
  silent:
    - {old: {spec: {destroyOnFinalize: true}}, new: {spec: {}}}
argo-application:
  fires:
    - {inputs: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}}}
    - {inputs: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background]}}}
  silent:
    - {inputs: {spec: {}}}
argo-application-safeguard:
  fires:
    - {old: {spec: {}}, new: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}}}
    - {old: {spec: {}}, new: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background]}}}
  silent:
    - {old: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}}, new: {spec: {}}}
argo-application-set:
  fires:
    - {inputs: {spec: {}}}
    - inputs:
        {spec: {syncPolicy: {preserveResourcesOnDeletion: true}, template: {metadata: {finalizers:
        [resources-finalizer.argocd.argoproj.io]}}}}
  silent:
    - {inputs: {spec: {syncPolicy: {preserveResourcesOnDeletion: true}}}}
    - {inputs: {spec: {template: {metadata: {finalizers: [example.com/audit]}}}}}
argo-application-set-safeguard:
  fires:
    - {old: {spec: {syncPolicy: {preserveResourcesOnDeletion: true}}}, new: {spec: {}}}
    - old: {spec: {syncPolicy: {preserveResourcesOnDeletion: true}}}
      new:
        {spec: {syncPolicy: {preserveResourcesOnDeletion: true}, template: {metadata: {finalizers:
        [resources-finalizer.argocd.argoproj.io]}}}}
  silent:
    - {old: {spec: {}}, new: {spec: {syncPolicy: {preserveResourcesOnDeletion: true}}}}
    - {old: {spec: {}}, new: {spec: {template: {metadata: {finalizers: [example.com/audit]}}}}}
flux-kustomization:
  fires:
    - {inputs: {spec: {prune: true}}}
    - {inputs: {spec: {prune: false, deletionPolicy: Delete}}}
  silent:
    - {inputs: {spec: {prune: false}}}
    - {inputs: {spec: {prune: true, deletionPolicy: Orphan}}}
    - {inputs: {spec: {prune: true, suspend: true}}}
flux-kustomization-safeguard:
  fires:
    - {old: {spec: {prune: false}}, new: {spec: {prune: true}}}
    - {old: {spec: {prune: false}}, new: {spec: {prune: false, deletionPolicy: Delete}}}
  silent:
    - {old: {spec: {prune: true}}, new: {spec: {prune: false}}}
    - {old: {spec: {prune: true}}, new: {spec: {prune: true, deletionPolicy: Orphan}}}
    - {old: {spec: {prune: true}}, new: {spec: {prune: true, suspend: true}}}
flux-helm-release:
  fires:
    - {inputs: {spec: {}}}
  silent:
    - {inputs: {spec: {suspend: true}}}
flux-helm-release-target:
  fires:
    - old: {metadata: {name: db, namespace: apps}, spec: {}}
      new: {metadata: {name: db, namespace: apps}, spec: {releaseName: other}}
    - old: {metadata: {name: db, namespace: apps}, spec: {}}
      new: {metadata: {name: db, namespace: apps}, spec: {targetNamespace: apps}}
  silent:
    - old: {metadata: {name: db, namespace: apps}, spec: {}}
      new: {metadata: {name: db, namespace: apps}, spec: {releaseName: db, targetNamespace: apps, storageNamespace: apps}}
    - old: {metadata: {name: db, namespace: apps}, spec: {}}
      new: {metadata: {name: db, namespace: apps}, spec: {releaseName: other, suspend: true}}
flux-helm-chart-name:
  fires:
    - old: {spec: {chart: {spec: {chart: redis, sourceRef: {kind: HelmRepository, name: charts}}}}}
      new: {spec: {chart: {spec: {chart: valkey, sourceRef: {kind: HelmRepository, name: charts}}}}}
  silent:
    - old: {spec: {chart: {spec: {chart: ./redis, sourceRef: {kind: GitRepository, name: charts}}}}}
      new: {spec: {chart: {spec: {chart: ./charts/redis, sourceRef: {kind: GitRepository, name: charts}}}}}
    - old: {spec: {chart: {spec: {chart: redis, sourceRef: {kind: HelmRepository, name: charts}}}}}
      new: {spec: {chart: {spec: {chart: valkey, sourceRef: {kind: HelmRepository, name: charts}}}, suspend: true}}
argo-prune-on:
  fires:
    - {old: {spec: {}}, new: {spec: {syncPolicy: {automated: {prune: true}}}}}
  silent:
    - {old: {spec: {syncPolicy: {automated: {prune: true}}}}, new: {spec: {syncPolicy: {automated: {prune: false}}}}}
argo-list-element-removed:
  fires:
    - old: {spec: {generators: [{list: {elements: [{name: a}, {name: b}]}}]}}
      new: {spec: {generators: [{list: {elements: [{name: a}]}}]}}
  silent:
    - old: {spec: {generators: [{list: {elements: [{name: a}]}}]}}
      new: {spec: {generators: [{list: {elements: [{name: b}, {name: a}]}}]}}
    - old: {spec: {generators: [{list: {elements: [{name: a}]}}]}}
      new: {spec: {syncPolicy: {preserveResourcesOnDeletion: true}}}
tofu-destroy:
  fires:
    - {old: {spec: {approvePlan: auto}}, new: {spec: {approvePlan: auto, destroy: true}}}
    - {old: {spec: {}}, new: {spec: {destroy: true, force: true}}}
  silent:
    - {old: {spec: {}}, new: {spec: {destroy: true}}}
    - {old: {spec: {}}, new: {spec: {destroy: true, approvePlan: auto, planOnly: true}}}
rds-backup-retention:
  fires:
    - {old: {spec: {forProvider: {backupRetentionPeriod: 7}}}, new: {spec: {forProvider: {backupRetentionPeriod: 0}}}}
    - type: kubernetes:rds.services.k8s.aws:DBInstance
      old: {spec: {backupRetentionPeriod: 30}}
      new: {spec: {backupRetentionPeriod: 7}}
  silent:
    - {old: {spec: {forProvider: {backupRetentionPeriod: 7}}}, new: {spec: {forProvider: {backupRetentionPeriod: 30}}}}
    - {old: {spec: {forProvider: {backupRetentionPeriod: 7}}}, new: {spec: {forProvider: {}}}}
    - old: {spec: {forProvider: {backupRetentionPeriod: 7}}}
      new: {spec: {forProvider: {backupRetentionPeriod: 1}, managementPolicies: [Observe]}}
