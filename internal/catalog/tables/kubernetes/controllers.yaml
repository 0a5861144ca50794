stateful:

# Crossplane managed resources. An explicit Delete in managementPolicies overrides deletionPolicy, which the .m. groups lack.
- id: crossplane-resource
  types: &crossplaneResource [
    kubernetes:s3.aws.upbound.io:Bucket, kubernetes:s3.aws.m.upbound.io:Bucket, kubernetes:rds.aws.upbound.io:Instance,
    kubernetes:rds.aws.upbound.io:Cluster, kubernetes:rds.aws.m.upbound.io:Instance, kubernetes:rds.aws.m.upbound.io:Cluster,
    kubernetes:dynamodb.aws.upbound.io:Table, kubernetes:dynamodb.aws.m.upbound.io:Table, kubernetes:docdb.aws.upbound.io:Cluster,
    kubernetes:docdb.aws.m.upbound.io:Cluster, kubernetes:neptune.aws.upbound.io:Cluster,
    kubernetes:neptune.aws.m.upbound.io:Cluster, kubernetes:redshift.aws.upbound.io:Cluster,
    kubernetes:redshift.aws.m.upbound.io:Cluster, kubernetes:elasticache.aws.upbound.io:ReplicationGroup,
    kubernetes:elasticache.aws.m.upbound.io:ReplicationGroup, kubernetes:opensearch.aws.upbound.io:Domain,
    kubernetes:opensearch.aws.m.upbound.io:Domain, kubernetes:efs.aws.upbound.io:FileSystem,
    kubernetes:efs.aws.m.upbound.io:FileSystem, kubernetes:ec2.aws.upbound.io:EBSVolume,
    kubernetes:ec2.aws.m.upbound.io:EBSVolume, kubernetes:kms.aws.upbound.io:Key, kubernetes:kms.aws.m.upbound.io:Key,
    kubernetes:secretsmanager.aws.upbound.io:Secret, kubernetes:secretsmanager.aws.m.upbound.io:Secret,
    kubernetes:sqs.aws.upbound.io:Queue, kubernetes:sqs.aws.m.upbound.io:Queue, kubernetes:kinesis.aws.upbound.io:Stream,
    kubernetes:kinesis.aws.m.upbound.io:Stream, kubernetes:kafka.aws.upbound.io:Cluster,
    kubernetes:kafka.aws.m.upbound.io:Cluster, kubernetes:ecr.aws.upbound.io:Repository,
    kubernetes:ecr.aws.m.upbound.io:Repository, kubernetes:eks.aws.upbound.io:Cluster, kubernetes:eks.aws.m.upbound.io:Cluster,
    kubernetes:route53.aws.upbound.io:Zone, kubernetes:route53.aws.m.upbound.io:Zone,
    kubernetes:cognitoidp.aws.upbound.io:UserPool, kubernetes:cognitoidp.aws.m.upbound.io:UserPool,
    kubernetes:cloudwatchlogs.aws.upbound.io:Group, kubernetes:cloudwatchlogs.aws.m.upbound.io:Group,
    kubernetes:backup.aws.upbound.io:Vault, kubernetes:backup.aws.m.upbound.io:Vault, kubernetes:storage.gcp.upbound.io:Bucket,
    kubernetes:storage.gcp.m.upbound.io:Bucket, kubernetes:sql.gcp.upbound.io:DatabaseInstance,
    kubernetes:sql.gcp.upbound.io:Database, kubernetes:sql.gcp.m.upbound.io:DatabaseInstance,
    kubernetes:sql.gcp.m.upbound.io:Database, kubernetes:spanner.gcp.upbound.io:Instance,
    kubernetes:spanner.gcp.upbound.io:Database, kubernetes:spanner.gcp.m.upbound.io:Instance,
    kubernetes:spanner.gcp.m.upbound.io:Database, kubernetes:bigquery.gcp.upbound.io:Dataset,
    kubernetes:bigquery.gcp.upbound.io:Table, kubernetes:bigquery.gcp.m.upbound.io:Dataset,
    kubernetes:bigquery.gcp.m.upbound.io:Table, kubernetes:bigtable.gcp.upbound.io:Instance,
    kubernetes:bigtable.gcp.upbound.io:Table, kubernetes:bigtable.gcp.m.upbound.io:Instance,
    kubernetes:bigtable.gcp.m.upbound.io:Table, kubernetes:alloydb.gcp.upbound.io:Cluster,
    kubernetes:alloydb.gcp.m.upbound.io:Cluster, kubernetes:compute.gcp.upbound.io:Disk, kubernetes:compute.gcp.m.upbound.io:Disk,
    kubernetes:filestore.gcp.upbound.io:Instance, kubernetes:filestore.gcp.m.upbound.io:Instance,
    kubernetes:kms.gcp.upbound.io:CryptoKey, kubernetes:kms.gcp.m.upbound.io:CryptoKey,
    kubernetes:secretmanager.gcp.upbound.io:Secret, kubernetes:secretmanager.gcp.m.upbound.io:Secret,
    kubernetes:container.gcp.upbound.io:Cluster, kubernetes:container.gcp.m.upbound.io:Cluster,
    kubernetes:cloudplatform.gcp.upbound.io:Project, kubernetes:cloudplatform.gcp.m.upbound.io:Project,
    kubernetes:storage.azure.upbound.io:Account, kubernetes:storage.azure.upbound.io:Container,
    kubernetes:storage.azure.m.upbound.io:Account, kubernetes:storage.azure.m.upbound.io:Container,
    kubernetes:dbforpostgresql.azure.upbound.io:FlexibleServer,
    kubernetes:dbforpostgresql.azure.upbound.io:FlexibleServerDatabase,
    kubernetes:dbforpostgresql.azure.m.upbound.io:FlexibleServer,
    kubernetes:dbforpostgresql.azure.m.upbound.io:FlexibleServerDatabase, kubernetes:dbformysql.azure.upbound.io:FlexibleServer,
    kubernetes:dbformysql.azure.m.upbound.io:FlexibleServer, kubernetes:sql.azure.upbound.io:MSSQLServer,
    kubernetes:sql.azure.upbound.io:MSSQLDatabase, kubernetes:sql.azure.m.upbound.io:MSSQLServer,
    kubernetes:sql.azure.m.upbound.io:MSSQLDatabase, kubernetes:cosmosdb.azure.upbound.io:Account,
    kubernetes:cosmosdb.azure.m.upbound.io:Account, kubernetes:keyvault.azure.upbound.io:Vault,
    kubernetes:keyvault.azure.m.upbound.io:Vault, kubernetes:compute.azure.upbound.io:ManagedDisk,
    kubernetes:compute.azure.m.upbound.io:ManagedDisk, kubernetes:containerservice.azure.upbound.io:KubernetesCluster,
    kubernetes:containerservice.azure.m.upbound.io:KubernetesCluster, kubernetes:azure.upbound.io:ResourceGroup,
    kubernetes:azure.m.upbound.io:ResourceGroup, kubernetes:postgresql.sql.crossplane.io:Database,
    kubernetes:mysql.sql.crossplane.io:Database, kubernetes:tf.upbound.io:Workspace]
  when: >-
    cel.bind(policies, inputs.?spec.?managementPolicies.orValue(['*']), 'Delete' in policies || '*' in policies &&
    inputs.?spec.?deletionPolicy.orValue('') != 'Orphan')
  loses: "the external resource and the data in it"
  safely: "Set spec.deletionPolicy to Orphan, or leave Delete out of spec.managementPolicies, in an earlier update."

- types: [kubernetes:apiextensions.crossplane.io:CompositeResourceDefinition]
  loses: "every composite resource of its kind, and the resources that they compose"

- types: [kubernetes:pkg.crossplane.io:Provider, kubernetes:pkg.crossplane.io:Configuration]
  loses: "the definitions that it installed, and every object of their kinds"
  safely: "Change spec.package in place, and keep the name."

# AWS Controllers for Kubernetes
- id: ack-resource
  types: &ackResource [
    kubernetes:s3.services.k8s.aws:Bucket, kubernetes:rds.services.k8s.aws:DBInstance, kubernetes:rds.services.k8s.aws:DBCluster,
    kubernetes:rds.services.k8s.aws:DBSnapshot, kubernetes:rds.services.k8s.aws:DBClusterSnapshot,
    kubernetes:dynamodb.services.k8s.aws:Table, kubernetes:dynamodb.services.k8s.aws:Backup,
    kubernetes:documentdb.services.k8s.aws:DBCluster, kubernetes:elasticache.services.k8s.aws:ReplicationGroup,
    kubernetes:memorydb.services.k8s.aws:Cluster, kubernetes:opensearchservice.services.k8s.aws:Domain,
    kubernetes:efs.services.k8s.aws:FileSystem, kubernetes:kms.services.k8s.aws:Key,
    kubernetes:secretsmanager.services.k8s.aws:Secret, kubernetes:sqs.services.k8s.aws:Queue,
    kubernetes:kinesis.services.k8s.aws:Stream, kubernetes:kafka.services.k8s.aws:Cluster,
    kubernetes:ecr.services.k8s.aws:Repository, kubernetes:eks.services.k8s.aws:Cluster,
    kubernetes:route53.services.k8s.aws:HostedZone, kubernetes:cloudwatchlogs.services.k8s.aws:LogGroup,
    kubernetes:cognitoidentityprovider.services.k8s.aws:UserPool]
  when: >-
    inputs.?metadata.?annotations[?'services.k8s.aws/deletion-policy'].orValue('') != 'retain' &&
    inputs.?metadata.?annotations[?'services.k8s.aws/read-only'].orValue('') != 'true'
  loses: "the external resource and the data in it, unless its namespace or controller retains it"
  safely: "Set the annotation services.k8s.aws/deletion-policy to retain in an earlier update."

# Config Connector
- id: config-connector-resource
  types: &configConnectorResource [
    kubernetes:storage.cnrm.cloud.google.com:StorageBucket, kubernetes:sql.cnrm.cloud.google.com:SQLInstance,
    kubernetes:sql.cnrm.cloud.google.com:SQLDatabase, kubernetes:spanner.cnrm.cloud.google.com:SpannerInstance,
    kubernetes:spanner.cnrm.cloud.google.com:SpannerDatabase, kubernetes:bigquery.cnrm.cloud.google.com:BigQueryDataset,
    kubernetes:bigquery.cnrm.cloud.google.com:BigQueryTable, kubernetes:bigtable.cnrm.cloud.google.com:BigtableInstance,
    kubernetes:bigtable.cnrm.cloud.google.com:BigtableTable, kubernetes:alloydb.cnrm.cloud.google.com:AlloyDBCluster,
    kubernetes:firestore.cnrm.cloud.google.com:FirestoreDatabase, kubernetes:compute.cnrm.cloud.google.com:ComputeDisk,
    kubernetes:compute.cnrm.cloud.google.com:ComputeSnapshot, kubernetes:filestore.cnrm.cloud.google.com:FilestoreInstance,
    kubernetes:kms.cnrm.cloud.google.com:KMSCryptoKey, kubernetes:secretmanager.cnrm.cloud.google.com:SecretManagerSecret,
    kubernetes:pubsub.cnrm.cloud.google.com:PubSubSubscription,
    kubernetes:artifactregistry.cnrm.cloud.google.com:ArtifactRegistryRepository,
    kubernetes:container.cnrm.cloud.google.com:ContainerCluster, kubernetes:dns.cnrm.cloud.google.com:DNSManagedZone,
    kubernetes:resourcemanager.cnrm.cloud.google.com:Project]
  when: inputs.?metadata.?annotations[?'cnrm.cloud.google.com/deletion-policy'].orValue('') != 'abandon'
  loses: "the external resource and the data in it"
  safely: "Set the annotation cnrm.cloud.google.com/deletion-policy to abandon in an earlier update."

# Azure Service Operator
- id: azure-service-operator-resource
  types: &azureServiceOperatorResource [
    kubernetes:resources.azure.com:ResourceGroup, kubernetes:storage.azure.com:StorageAccount,
    kubernetes:storage.azure.com:StorageAccountsBlobServicesContainer,
    kubernetes:storage.azure.com:StorageAccountsFileServicesShare, kubernetes:dbforpostgresql.azure.com:FlexibleServer,
    kubernetes:dbforpostgresql.azure.com:FlexibleServersDatabase, kubernetes:dbformysql.azure.com:FlexibleServer,
    kubernetes:dbformysql.azure.com:FlexibleServersDatabase, kubernetes:sql.azure.com:Server,
    kubernetes:sql.azure.com:ServersDatabase, kubernetes:documentdb.azure.com:DatabaseAccount,
    kubernetes:documentdb.azure.com:SqlDatabase, kubernetes:documentdb.azure.com:SqlDatabaseContainer,
    kubernetes:documentdb.azure.com:MongodbDatabase, kubernetes:keyvault.azure.com:Vault, kubernetes:compute.azure.com:Disk,
    kubernetes:containerregistry.azure.com:Registry, kubernetes:containerservice.azure.com:ManagedCluster,
    kubernetes:servicebus.azure.com:Namespace, kubernetes:eventhub.azure.com:Namespace]
  when: >-
    !(inputs.?metadata.?annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('') in ['skip', 'detach-on-delete'])
  loses: "the external resource and the data in it"
  safely: "Set the annotation serviceoperator.azure.com/reconcile-policy to detach-on-delete in an earlier update."

# Cluster API
- types: [kubernetes:cluster.x-k8s.io:Cluster]
  loses: "the workload cluster, its machines and everything in it"

# Karpenter
- types: [kubernetes:karpenter.sh:NodePool]
  loses: "its nodes, which are drained and terminated"
  advisory: true

# tofu-controller
- id: tofu
  types: [kubernetes:infra.contrib.fluxcd.io:Terraform]
  when: inputs.?spec.?destroyResourcesOnDeletion.orValue(false)
  loses: "every resource in its state"
  safely: "Set spec.destroyResourcesOnDeletion to false in an earlier update."

# Pulumi Kubernetes Operator
- id: pulumi-stack
  types: [kubernetes:pulumi.com:Stack]
  when: inputs.?spec.?destroyOnFinalize.orValue(false)
  loses: "every resource in its stack"
  safely: "Set spec.destroyOnFinalize to false in an earlier update."

# Argo CD
- id: argo-application
  types: [kubernetes:argoproj.io:Application]
  when: inputs.?metadata.?finalizers.orValue([]).exists(name, name.startsWith('resources-finalizer.argocd.argoproj.io'))
  loses: "every object that it deployed, including claims"
  safely: "Remove the finalizer resources-finalizer.argocd.argoproj.io in an earlier update."

# The policy applies only if the template has no finalizers of its own.
- id: argo-application-set
  types: [kubernetes:argoproj.io:ApplicationSet]
  when: >-
    cel.bind(names, inputs.?spec.?template.?metadata.?finalizers.orValue([]), size(names) > 0 ? names.exists(name,
    name.startsWith('resources-finalizer.argocd.argoproj.io')) :
    !inputs.?spec.?syncPolicy.?preserveResourcesOnDeletion.orValue(false))
  loses: "its Applications and every object that they deployed"
  safely: "Set spec.syncPolicy.preserveResourcesOnDeletion to true in an earlier update."

# Flux. A suspended object is deleted without its contents.
- id: flux-kustomization
  types: [kubernetes:kustomize.toolkit.fluxcd.io:Kustomization]
  when: >-
    !inputs.?spec.?suspend.orValue(false) && cel.bind(policy, inputs.?spec.?deletionPolicy.orValue('MirrorPrune'), policy ==
    'MirrorPrune' ? inputs.?spec.?prune.orValue(false) : policy != 'Orphan')
  loses: "every object that it applied, including claims"
  safely: "Set spec.deletionPolicy to Orphan in an earlier update."

- id: flux-helm-release
  types: [kubernetes:helm.toolkit.fluxcd.io:HelmRelease]
  when: >-
    !inputs.?spec.?suspend.orValue(false)
  loses: "the objects of its Helm release, including claims"
  safely: "Set spec.suspend to true in an earlier update."

updates:

- id: crossplane-resource-safeguard
  types: *crossplaneResource
  fields: [spec.deletionPolicy, spec.managementPolicies]
  when: >-
    [old, new].map(o, cel.bind(policies, o.?spec.?managementPolicies.orValue(['*']), 'Delete' in policies || '*' in policies &&
    o.?spec.?deletionPolicy.orValue('') != 'Orphan')) == [false, true]
  does: &safeguardOff "turn off its deletion safeguard"
  loses: "A later deletion will lose the external resource and the data in it."
  fix: &keepSafeguard "keep the old value, unless you intend to delete it."
  advisory: true

- id: ack-resource-safeguard
  types: *ackResource
  fields: ["metadata.annotations[services.k8s.aws/deletion-policy]"]
  when: >-
    [old, new].map(o, o.?metadata.?annotations[?'services.k8s.aws/deletion-policy'].orValue('') != 'retain' &&
    o.?metadata.?annotations[?'services.k8s.aws/read-only'].orValue('') != 'true') == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the external resource and the data in it."
  fix: *keepSafeguard
  advisory: true

- id: config-connector-resource-safeguard
  types: *configConnectorResource
  fields: ["metadata.annotations[cnrm.cloud.google.com/deletion-policy]"]
  when: >-
    [old, new].map(o, o.?metadata.?annotations[?'cnrm.cloud.google.com/deletion-policy'].orValue('') != 'abandon') == [false,
    true]
  does: *safeguardOff
  loses: "A later deletion will lose the external resource and the data in it."
  fix: *keepSafeguard
  advisory: true

- id: azure-service-operator-resource-safeguard
  types: *azureServiceOperatorResource
  fields: ["metadata.annotations[serviceoperator.azure.com/reconcile-policy]"]
  when: >-
    [old, new].map(o, !(o.?metadata.?annotations[?'serviceoperator.azure.com/reconcile-policy'].orValue('') in ['skip',
    'detach-on-delete'])) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose the external resource and the data in it."
  fix: *keepSafeguard
  advisory: true

- id: tofu-safeguard
  types: [kubernetes:infra.contrib.fluxcd.io:Terraform]
  fields: [spec.destroyResourcesOnDeletion]
  when: >-
    [old, new].map(o, o.?spec.?destroyResourcesOnDeletion.orValue(false)) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose every resource in its state."
  fix: *keepSafeguard
  advisory: true

- id: pulumi-stack-safeguard
  types: [kubernetes:pulumi.com:Stack]
  fields: [spec.destroyOnFinalize]
  when: >-
    [old, new].map(o, o.?spec.?destroyOnFinalize.orValue(false)) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose every resource in its stack."
  fix: *keepSafeguard
  advisory: true

- id: argo-application-safeguard
  types: [kubernetes:argoproj.io:Application]
  fields: [metadata.finalizers]
  when: >-
    [old, new].map(o, o.?metadata.?finalizers.orValue([]).exists(name, name.startsWith('resources-finalizer.argocd.argoproj.io')))
    == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose every object that it deployed, including claims."
  fix: *keepSafeguard
  advisory: true

- id: argo-application-set-safeguard
  types: [kubernetes:argoproj.io:ApplicationSet]
  fields: [spec.syncPolicy.preserveResourcesOnDeletion, spec.template.metadata.finalizers]
  when: >-
    [old, new].map(o, cel.bind(names, o.?spec.?template.?metadata.?finalizers.orValue([]), size(names) > 0 ? names.exists(name,
    name.startsWith('resources-finalizer.argocd.argoproj.io')) :
    !o.?spec.?syncPolicy.?preserveResourcesOnDeletion.orValue(false))) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose its Applications and every object that they deployed."
  fix: *keepSafeguard
  advisory: true

- id: flux-kustomization-safeguard
  types: [kubernetes:kustomize.toolkit.fluxcd.io:Kustomization]
  fields: [spec.prune, spec.deletionPolicy]
  when: >-
    [old, new].map(o, !o.?spec.?suspend.orValue(false) && cel.bind(policy, o.?spec.?deletionPolicy.orValue('MirrorPrune'), policy
    == 'MirrorPrune' ? o.?spec.?prune.orValue(false) : policy != 'Orphan')) == [false, true]
  does: *safeguardOff
  loses: "A later deletion will lose every object that it applied, including claims."
  fix: *keepSafeguard
  advisory: true

# Flux uninstalls a release whose name, namespace or storage namespace changes.
- id: flux-helm-release-target
  types: [kubernetes:helm.toolkit.fluxcd.io:HelmRelease]
  fields: [spec.releaseName, spec.targetNamespace, spec.storageNamespace]
  when: >-
    !new.?spec.?suspend.orValue(false) && size([old, new].map(o, cel.bind(own, o.?metadata.?namespace.orValue('default'),
    [o.?spec.?targetNamespace.orValue(own), o.?spec.?storageNamespace.orValue(own),
    o.?spec.?releaseName.orValue(o.?spec.?targetNamespace.optMap(prefix, prefix + '-').orValue('') +
    o.?metadata.?name.orValue(''))])).distinct()) > 1
  does: "uninstall its Helm release and install another"
  loses: "The old release's objects are deleted, including claims."
  fix: "keep the release name and the namespaces, or move the data to a second HelmRelease first."

# From a Git or bucket source, chart is a path and not the name.
- id: flux-helm-chart-name
  types: [kubernetes:helm.toolkit.fluxcd.io:HelmRelease]
  fields: [spec.chart.spec.chart]
  when: >-
    !new.?spec.?suspend.orValue(false) && [old, new].all(o, o.?spec.?chart.?spec.?sourceRef.?kind.orValue('') == 'HelmRepository')
  does: "change the name of its chart"
  loses: "By default Flux uninstalls the release first, which deletes its objects, including claims."
  fix: "move the data to a second HelmRelease first."
  advisory: true

# Argo CD
- id: argo-prune-on
  types: [kubernetes:argoproj.io:Application]
  fields: [spec.syncPolicy.automated.prune]
  when: new.?spec.?syncPolicy.?automated.?prune.orValue(false)
  does: "turn on automatic pruning"
  loses: "The next sync deletes the objects that are no longer in its source."
  fix: "check in Argo CD which objects require pruning."
  advisory: true

# An element can have moved to another kind of generator.
- id: argo-list-element-removed
  types: [kubernetes:argoproj.io:ApplicationSet]
  fields: [spec.generators]
  when: >-
    !new.?spec.?syncPolicy.?preserveResourcesOnDeletion.orValue(false) && cel.bind(counts, [old, new].map(o,
    size(o.?spec.?generators.orValue([]).map(generator, generator.?list.?elements.orValue([])).flatten())), counts[1] < counts[0])
  does: "remove an element from a list generator"
  loses: "Its Application is deleted, with every object that it deployed."
  fix: "set spec.syncPolicy.preserveResourcesOnDeletion to true in an earlier update."
  advisory: true

# tofu-controller
- id: tofu-destroy
  types: [kubernetes:infra.contrib.fluxcd.io:Terraform]
  fields: [spec.destroy, spec.approvePlan, spec.planOnly, spec.force]
  when: >-
    [old, new].map(o, o.?spec.?destroy.orValue(false) && (o.spec.?force.orValue(false) || !o.spec.?planOnly.orValue(false) &&
    o.spec.?approvePlan.orValue('') != '')) == [false, true]
  does: "apply a destroy plan"
  loses: "Every resource in its state is destroyed."
  fix: "keep spec.destroy at false."

# Crossplane and AWS Controllers for Kubernetes. An unset period keeps its live value.
- id: rds-backup-retention
  types: [
    kubernetes:rds.aws.upbound.io:Instance, kubernetes:rds.aws.upbound.io:Cluster, kubernetes:rds.aws.m.upbound.io:Instance,
    kubernetes:rds.aws.m.upbound.io:Cluster, kubernetes:rds.services.k8s.aws:DBInstance,
    kubernetes:rds.services.k8s.aws:DBCluster]
  fields: [spec.forProvider.backupRetentionPeriod, spec.backupRetentionPeriod]
  when: >-
    sets.intersects(new.?spec.?managementPolicies.orValue(['*']), ['*', 'Update']) && cel.bind(days, [old, new].map(o,
    o.?spec.?forProvider.or(o.?spec).orValue({}).?backupRetentionPeriod.orValue(-1)), days[1] >= 0 && days[1] < days[0])
  does: "shorten the retention of its automated backups"
  loses: "RDS deletes the backups outside the new period."
  fix: "keep the old retention, or copy what you need first."
