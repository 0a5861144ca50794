# IAM on objects in a project. A name can be short or a full path, and an unset project is the provider's,
# which the outputs have once the resource exists.
overwrites:

- id: dataset-iam-policy
  owner: &dataset-iam-policy
    types: [gcp:bigquery/datasetIamPolicy:DatasetIamPolicy]
    keys: >-
      (inputs.datasetId.startsWith('projects/') ?
        [inputs.datasetId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.datasetId].join('/')))
    <<: &grants
      entries: >-
        (has(inputs.policyData) ? parseYAML(inputs.policyData).?bindings.orValue([]) : [inputs]).map(binding,
          (has(binding.member) ? [binding.member] : binding.?members.orValue([])).map(member,
            [binding.role, member.lowerAscii(), binding.?condition.?expression.orValue('')].join(' ').trim())).flatten()
  member:
    <<: *dataset-iam-policy
    types:
      - gcp:bigquery/datasetIamMember:DatasetIamMember
      - gcp:bigquery/datasetIamBinding:DatasetIamBinding
      - gcp:bigquery/datasetIamPolicy:DatasetIamPolicy
  fields: [policyData]
  live: &live {source: read, defaults: "(^| )(project(owner|editor|viewer)|deleted):"}
  setting: "one IAM policy"
  fix: &policy-fix "add the grant to policyData, or replace the IAM policy resource with IAM member resources."
  clearsOnDelete: true

- id: dataset-iam-binding
  owner: &dataset-iam-binding
    types: [gcp:bigquery/datasetIamBinding:DatasetIamBinding]
    keys: >-
      (inputs.datasetId.startsWith('projects/') ?
        [inputs.datasetId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.datasetId].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: &members
      entries: "(has(inputs.member) ? [inputs.member] : inputs.?members.orValue([])).map(member, member.lowerAscii())"
  member:
    <<: *dataset-iam-binding
    types: [gcp:bigquery/datasetIamMember:DatasetIamMember, gcp:bigquery/datasetIamBinding:DatasetIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: &binding-fix "add the member to members, or replace the IAM binding resource with IAM member resources."
  clearsOnDelete: true

- id: bigquery-table-iam-policy
  owner: &bigquery-table-iam-policy
    types: [gcp:bigquery/iamPolicy:IamPolicy]
    keys: >-
      (inputs.tableId.startsWith('projects/') ?
        [inputs.tableId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?datasetId.orValue(''), inputs.tableId].join('/')))
    <<: *grants
  member:
    <<: *bigquery-table-iam-policy
    types: [gcp:bigquery/iamMember:IamMember, gcp:bigquery/iamBinding:IamBinding, gcp:bigquery/iamPolicy:IamPolicy]
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: bigquery-table-iam-binding
  owner: &bigquery-table-iam-binding
    types: [gcp:bigquery/iamBinding:IamBinding]
    keys: >-
      (inputs.tableId.startsWith('projects/') ?
        [inputs.tableId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?datasetId.orValue(''), inputs.tableId].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *bigquery-table-iam-binding
    types: [gcp:bigquery/iamMember:IamMember, gcp:bigquery/iamBinding:IamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: topic-iam-policy
  owner: &topic-iam-policy
    types: [gcp:pubsub/topicIAMPolicy:TopicIAMPolicy]
    keys: >-
      (inputs.topic.startsWith('projects/') ?
        [inputs.topic.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.topic].join('/')))
    <<: *grants
  member:
    <<: *topic-iam-policy
    types:
      - gcp:pubsub/topicIAMMember:TopicIAMMember
      - gcp:pubsub/topicIAMBinding:TopicIAMBinding
      - gcp:pubsub/topicIAMPolicy:TopicIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: topic-iam-binding
  owner: &topic-iam-binding
    types: [gcp:pubsub/topicIAMBinding:TopicIAMBinding]
    keys: >-
      (inputs.topic.startsWith('projects/') ?
        [inputs.topic.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.topic].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *topic-iam-binding
    types: [gcp:pubsub/topicIAMMember:TopicIAMMember, gcp:pubsub/topicIAMBinding:TopicIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: subscription-iam-policy
  owner: &subscription-iam-policy
    types: [gcp:pubsub/subscriptionIAMPolicy:SubscriptionIAMPolicy]
    keys: >-
      (inputs.subscription.startsWith('projects/') ?
        [inputs.subscription.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.subscription].join('/')))
    <<: *grants
  member:
    <<: *subscription-iam-policy
    types:
      - gcp:pubsub/subscriptionIAMMember:SubscriptionIAMMember
      - gcp:pubsub/subscriptionIAMBinding:SubscriptionIAMBinding
      - gcp:pubsub/subscriptionIAMPolicy:SubscriptionIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: subscription-iam-binding
  owner: &subscription-iam-binding
    types: [gcp:pubsub/subscriptionIAMBinding:SubscriptionIAMBinding]
    keys: >-
      (inputs.subscription.startsWith('projects/') ?
        [inputs.subscription.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.subscription].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *subscription-iam-binding
    types: [gcp:pubsub/subscriptionIAMMember:SubscriptionIAMMember, gcp:pubsub/subscriptionIAMBinding:SubscriptionIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: secret-iam-policy
  owner: &secret-iam-policy
    types: [gcp:secretmanager/secretIamPolicy:SecretIamPolicy]
    keys: >-
      (inputs.secretId.startsWith('projects/') ?
        [inputs.secretId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.secretId].join('/')))
    <<: *grants
  member:
    <<: *secret-iam-policy
    types:
      - gcp:secretmanager/secretIamMember:SecretIamMember
      - gcp:secretmanager/secretIamBinding:SecretIamBinding
      - gcp:secretmanager/secretIamPolicy:SecretIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: secret-iam-binding
  owner: &secret-iam-binding
    types: [gcp:secretmanager/secretIamBinding:SecretIamBinding]
    keys: >-
      (inputs.secretId.startsWith('projects/') ?
        [inputs.secretId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.secretId].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *secret-iam-binding
    types: [gcp:secretmanager/secretIamMember:SecretIamMember, gcp:secretmanager/secretIamBinding:SecretIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: regional-secret-iam-policy
  owner: &regional-secret-iam-policy
    types: [gcp:secretmanager/regionalSecretIamPolicy:RegionalSecretIamPolicy]
    keys: >-
      (inputs.secretId.startsWith('projects/') ?
        [inputs.secretId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.secretId].join('/')))
    <<: *grants
  member:
    <<: *regional-secret-iam-policy
    types:
      - gcp:secretmanager/regionalSecretIamMember:RegionalSecretIamMember
      - gcp:secretmanager/regionalSecretIamBinding:RegionalSecretIamBinding
      - gcp:secretmanager/regionalSecretIamPolicy:RegionalSecretIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: regional-secret-iam-binding
  owner: &regional-secret-iam-binding
    types: [gcp:secretmanager/regionalSecretIamBinding:RegionalSecretIamBinding]
    keys: >-
      (inputs.secretId.startsWith('projects/') ?
        [inputs.secretId.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.secretId].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *regional-secret-iam-binding
    types:
      - gcp:secretmanager/regionalSecretIamMember:RegionalSecretIamMember
      - gcp:secretmanager/regionalSecretIamBinding:RegionalSecretIamBinding
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: spanner-instance-iam-policy
  owner: &spanner-instance-iam-policy
    types: [gcp:spanner/instanceIAMPolicy:InstanceIAMPolicy]
    keys: >-
      (inputs.instance.startsWith('projects/') ?
        [inputs.instance.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.instance].join('/')))
    <<: *grants
  member:
    <<: *spanner-instance-iam-policy
    types:
      - gcp:spanner/instanceIAMMember:InstanceIAMMember
      - gcp:spanner/instanceIAMBinding:InstanceIAMBinding
      - gcp:spanner/instanceIAMPolicy:InstanceIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: spanner-instance-iam-binding
  owner: &spanner-instance-iam-binding
    types: [gcp:spanner/instanceIAMBinding:InstanceIAMBinding]
    keys: >-
      (inputs.instance.startsWith('projects/') ?
        [inputs.instance.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.instance].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *spanner-instance-iam-binding
    types: [gcp:spanner/instanceIAMMember:InstanceIAMMember, gcp:spanner/instanceIAMBinding:InstanceIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: spanner-database-iam-policy
  owner: &spanner-database-iam-policy
    types: [gcp:spanner/databaseIAMPolicy:DatabaseIAMPolicy]
    keys: >-
      (inputs.database.startsWith('projects/') ?
        [inputs.database.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?instance.orValue(''), inputs.database].join('/')))
    <<: *grants
  member:
    <<: *spanner-database-iam-policy
    types:
      - gcp:spanner/databaseIAMMember:DatabaseIAMMember
      - gcp:spanner/databaseIAMBinding:DatabaseIAMBinding
      - gcp:spanner/databaseIAMPolicy:DatabaseIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: spanner-database-iam-binding
  owner: &spanner-database-iam-binding
    types: [gcp:spanner/databaseIAMBinding:DatabaseIAMBinding]
    keys: >-
      (inputs.database.startsWith('projects/') ?
        [inputs.database.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?instance.orValue(''), inputs.database].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *spanner-database-iam-binding
    types: [gcp:spanner/databaseIAMMember:DatabaseIAMMember, gcp:spanner/databaseIAMBinding:DatabaseIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: bigtable-instance-iam-policy
  owner: &bigtable-instance-iam-policy
    types: [gcp:bigtable/instanceIamPolicy:InstanceIamPolicy]
    keys: >-
      (inputs.instance.startsWith('projects/') ?
        [inputs.instance.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.instance].join('/')))
    <<: *grants
  member:
    <<: *bigtable-instance-iam-policy
    types:
      - gcp:bigtable/instanceIamMember:InstanceIamMember
      - gcp:bigtable/instanceIamBinding:InstanceIamBinding
      - gcp:bigtable/instanceIamPolicy:InstanceIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: bigtable-instance-iam-binding
  owner: &bigtable-instance-iam-binding
    types: [gcp:bigtable/instanceIamBinding:InstanceIamBinding]
    keys: >-
      (inputs.instance.startsWith('projects/') ?
        [inputs.instance.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.instance].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *bigtable-instance-iam-binding
    types: [gcp:bigtable/instanceIamMember:InstanceIamMember, gcp:bigtable/instanceIamBinding:InstanceIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true
