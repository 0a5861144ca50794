# The resource types of the generated programs. Placeholders in inputs:
#
#   $mutable     a value whose change usually causes an update
#   $immutable   a value whose change usually causes a replacement
#   $name        the physical name; the key is omitted for an auto-named resource
#   $asset       an asset that contains $mutable
#   $kubeconfig  a kubeconfig whose token depends on $mutable and whose server address depends on $immutable
#
# Kubernetes objects get their apiVersion, kind and metadata in kinds_test.go, with $name and a $mutable label.
# naming is "auto" where the API server would refuse to preview a replacement under the same name.

- type: kubernetes:core/v1:ConfigMap
  inputs: {data: {setting: $immutable, __init__.py: $immutable}}
- type: kubernetes:core/v1:Secret
  inputs: {stringData: {password: $immutable}}
- type: kubernetes:core/v1:ServiceAccount
  inputs: {imagePullSecrets: [{name: $immutable}]}
- type: kubernetes:core/v1:Service
  inputs: {spec: {selector: {app: $immutable}, ports: [{port: 80}]}}
- type: kubernetes:core/v1:Namespace
- type: kubernetes:core/v1:PersistentVolumeClaim
  naming: auto
  inputs: {spec: {storageClassName: $immutable, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- type: kubernetes:core/v1:PersistentVolume
  naming: auto
  inputs: {spec: {hostPath: {path: /data/$immutable}, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}}
- type: kubernetes:core/v1:Pod
  naming: auto
  inputs: {spec: {hostname: $immutable, containers: [{name: app, image: app}]}}
- type: kubernetes:apps/v1:Deployment
  naming: auto
  inputs: &workload
    spec:
      selector: {matchLabels: {app: $immutable}}
      template: {metadata: {labels: {app: $immutable}}, spec: {containers: [{name: app, image: "app:$mutable"}]}}
- type: kubernetes:apps/v1:StatefulSet
  naming: auto
  inputs: *workload
- type: kubernetes:apps/v1:DaemonSet
  naming: auto
  inputs: *workload
- type: kubernetes:batch/v1:Job
  naming: auto
  inputs: {spec: {template: &task {spec: {restartPolicy: Never, containers: [{name: task, image: "task:$immutable"}]}}}}
- type: kubernetes:batch/v1:CronJob
  inputs: {spec: {schedule: "@daily", jobTemplate: {spec: {template: *task}}}}
- type: kubernetes:rbac.authorization.k8s.io/v1:Role
  inputs: {rules: [{apiGroups: [""], resources: [pods], verbs: [get], resourceNames: [$immutable]}]}
- type: kubernetes:rbac.authorization.k8s.io/v1:RoleBinding
  naming: auto
  inputs: {roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: $immutable}}
- type: kubernetes:storage.k8s.io/v1:StorageClass
  naming: auto
  inputs: {provisioner: example.com/disk, parameters: {tier: $immutable}}
- type: kubernetes:networking.k8s.io/v1:NetworkPolicy
  inputs: {spec: {podSelector: {matchLabels: {app: $immutable}}}}
- type: kubernetes:policy/v1:PodDisruptionBudget
  inputs: {spec: {minAvailable: 1, selector: {matchLabels: {app: $immutable}}}}
- type: kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition
  naming: fixed
  inputs:
    metadata: {name: $name.example.org}
    spec:
      group: example.org
      scope: Namespaced
      names: {kind: Of$name, plural: $name}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, description: $immutable}}}]
- type: kubernetes:example.com/v1:Widget
  inputs: {spec: {size: $immutable}}
- type: kubernetes:helm.sh/v3:Release
  naming: auto
  inputs: {name: $name, namespace: default, chart: ./chart, skipAwait: true, description: $immutable, values: {setting: $mutable}}

- type: aws:rds/instance:Instance
  inputs: {identifier: $name, engine: $immutable, password: $mutable, vpcSecurityGroupIds: [$mutable, shared], tags: {tier: data}}
- type: aws:s3/bucket:Bucket
  inputs: {bucket: $name, versioning: {enabled: true}, tags: {owner: $mutable}}
- type: aws:s3/bucketPolicy:BucketPolicy
  inputs: {bucket: $immutable, policy: $mutable}
- type: aws:s3/bucketObject:BucketObject
  inputs: {key: $name, bucket: $immutable, source: $asset}
- type: aws:iam/role:Role
  inputs: {name: $name, path: /$immutable/, description: $mutable}
- type: aws:iam/rolePolicyAttachment:RolePolicyAttachment
  inputs: {role: $immutable, policyArn: $mutable}
- type: aws:kms/key:Key
  inputs: {keyUsage: $immutable, tags: {owner: $mutable}}
- type: aws:ec2/launchConfiguration:LaunchConfiguration
  inputs: {name: $name, userData: $mutable, securityGroups: [$immutable, shared], rootBlockDevice: {volumeSize: 8}}

- type: pulumi:providers:kubernetes
  inputs: {kubeconfig: $kubeconfig}
- type: pulumi:providers:aws
  inputs: {region: $immutable, defaultTags: '{"tags": {"team": "$mutable"}}'}

- type: test:index:Network
  inputs: {size: $mutable}
- type: test:index:Application
  inputs: {size: $mutable}
