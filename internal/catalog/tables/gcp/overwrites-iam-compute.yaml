# IAM on objects in a project. A name can be short or a full path, and an unset project is the provider's,
# which the outputs have once the resource exists.
overwrites:

- id: cloud-run-iam-policy
  owner: &cloud-run-iam-policy
    types: [gcp:cloudrun/iamPolicy:IamPolicy]
    keys: >-
      (inputs.service.startsWith('projects/') ?
        [inputs.service.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.service].join('/')))
    <<: &grants
      entries: >-
        (has(inputs.policyData) ? parseYAML(inputs.policyData).?bindings.orValue([]) : [inputs]).map(binding,
          (has(binding.member) ? [binding.member] : binding.?members.orValue([])).map(member,
            [binding.role, member.lowerAscii(), binding.?condition.?expression.orValue('')].join(' ').trim())).flatten()
  member:
    <<: *cloud-run-iam-policy
    types: [gcp:cloudrun/iamMember:IamMember, gcp:cloudrun/iamBinding:IamBinding, gcp:cloudrun/iamPolicy:IamPolicy]
  fields: [policyData]
  live: &live {source: read, defaults: "(^| )(project(owner|editor|viewer)|deleted):"}
  setting: "one IAM policy"
  fix: &policy-fix "add the grant to policyData, or replace the IAM policy resource with IAM member resources."
  clearsOnDelete: true

- id: cloud-run-iam-binding
  owner: &cloud-run-iam-binding
    types: [gcp:cloudrun/iamBinding:IamBinding]
    keys: >-
      (inputs.service.startsWith('projects/') ?
        [inputs.service.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.service].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: &members
      entries: "(has(inputs.member) ? [inputs.member] : inputs.?members.orValue([])).map(member, member.lowerAscii())"
  member:
    <<: *cloud-run-iam-binding
    types: [gcp:cloudrun/iamMember:IamMember, gcp:cloudrun/iamBinding:IamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: &binding-fix "add the member to members, or replace the IAM binding resource with IAM member resources."
  clearsOnDelete: true

- id: cloud-run-service-iam-policy
  owner: &cloud-run-service-iam-policy
    types: [gcp:cloudrunv2/serviceIamPolicy:ServiceIamPolicy]
    keys: >-
      (inputs.name.startsWith('projects/') ?
        [inputs.name.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.name].join('/')))
    <<: *grants
  member:
    <<: *cloud-run-service-iam-policy
    types:
      - gcp:cloudrunv2/serviceIamMember:ServiceIamMember
      - gcp:cloudrunv2/serviceIamBinding:ServiceIamBinding
      - gcp:cloudrunv2/serviceIamPolicy:ServiceIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: cloud-run-service-iam-binding
  owner: &cloud-run-service-iam-binding
    types: [gcp:cloudrunv2/serviceIamBinding:ServiceIamBinding]
    keys: >-
      (inputs.name.startsWith('projects/') ?
        [inputs.name.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.name].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *cloud-run-service-iam-binding
    types: [gcp:cloudrunv2/serviceIamMember:ServiceIamMember, gcp:cloudrunv2/serviceIamBinding:ServiceIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: cloud-run-job-iam-policy
  owner: &cloud-run-job-iam-policy
    types: [gcp:cloudrunv2/jobIamPolicy:JobIamPolicy]
    keys: >-
      (inputs.name.startsWith('projects/') ?
        [inputs.name.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.name].join('/')))
    <<: *grants
  member:
    <<: *cloud-run-job-iam-policy
    types:
      - gcp:cloudrunv2/jobIamMember:JobIamMember
      - gcp:cloudrunv2/jobIamBinding:JobIamBinding
      - gcp:cloudrunv2/jobIamPolicy:JobIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: cloud-run-job-iam-binding
  owner: &cloud-run-job-iam-binding
    types: [gcp:cloudrunv2/jobIamBinding:JobIamBinding]
    keys: >-
      (inputs.name.startsWith('projects/') ?
        [inputs.name.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.name].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *cloud-run-job-iam-binding
    types: [gcp:cloudrunv2/jobIamMember:JobIamMember, gcp:cloudrunv2/jobIamBinding:JobIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: repository-iam-policy
  owner: &repository-iam-policy
    types: [gcp:artifactregistry/repositoryIamPolicy:RepositoryIamPolicy]
    keys: >-
      (inputs.repository.startsWith('projects/') ?
        [inputs.repository.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.repository].join('/')))
    <<: *grants
  member:
    <<: *repository-iam-policy
    types:
      - gcp:artifactregistry/repositoryIamMember:RepositoryIamMember
      - gcp:artifactregistry/repositoryIamBinding:RepositoryIamBinding
      - gcp:artifactregistry/repositoryIamPolicy:RepositoryIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: repository-iam-binding
  owner: &repository-iam-binding
    types: [gcp:artifactregistry/repositoryIamBinding:RepositoryIamBinding]
    keys: >-
      (inputs.repository.startsWith('projects/') ?
        [inputs.repository.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.repository].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *repository-iam-binding
    types:
      - gcp:artifactregistry/repositoryIamMember:RepositoryIamMember
      - gcp:artifactregistry/repositoryIamBinding:RepositoryIamBinding
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: function-iam-policy
  owner: &function-iam-policy
    types: [gcp:cloudfunctions/functionIamPolicy:FunctionIamPolicy]
    keys: >-
      (inputs.cloudFunction.startsWith('projects/') ?
        [inputs.cloudFunction.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?region.orValue(''), inputs.cloudFunction].join('/')))
    <<: *grants
  member:
    <<: *function-iam-policy
    types:
      - gcp:cloudfunctions/functionIamMember:FunctionIamMember
      - gcp:cloudfunctions/functionIamBinding:FunctionIamBinding
      - gcp:cloudfunctions/functionIamPolicy:FunctionIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: function-iam-binding
  owner: &function-iam-binding
    types: [gcp:cloudfunctions/functionIamBinding:FunctionIamBinding]
    keys: >-
      (inputs.cloudFunction.startsWith('projects/') ?
        [inputs.cloudFunction.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?region.orValue(''), inputs.cloudFunction].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *function-iam-binding
    types: [gcp:cloudfunctions/functionIamMember:FunctionIamMember, gcp:cloudfunctions/functionIamBinding:FunctionIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: function-v2-iam-policy
  owner: &function-v2-iam-policy
    types: [gcp:cloudfunctionsv2/functionIamPolicy:FunctionIamPolicy]
    keys: >-
      (inputs.cloudFunction.startsWith('projects/') ?
        [inputs.cloudFunction.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.cloudFunction].join('/')))
    <<: *grants
  member:
    <<: *function-v2-iam-policy
    types:
      - gcp:cloudfunctionsv2/functionIamMember:FunctionIamMember
      - gcp:cloudfunctionsv2/functionIamBinding:FunctionIamBinding
      - gcp:cloudfunctionsv2/functionIamPolicy:FunctionIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: function-v2-iam-binding
  owner: &function-v2-iam-binding
    types: [gcp:cloudfunctionsv2/functionIamBinding:FunctionIamBinding]
    keys: >-
      (inputs.cloudFunction.startsWith('projects/') ?
        [inputs.cloudFunction.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.cloudFunction].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *function-v2-iam-binding
    types: [gcp:cloudfunctionsv2/functionIamMember:FunctionIamMember, gcp:cloudfunctionsv2/functionIamBinding:FunctionIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: task-queue-iam-policy
  owner: &task-queue-iam-policy
    types: [gcp:cloudtasks/queueIamPolicy:QueueIamPolicy]
    keys: >-
      (inputs.name.startsWith('projects/') ?
        [inputs.name.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.name].join('/')))
    <<: *grants
  member:
    <<: *task-queue-iam-policy
    types:
      - gcp:cloudtasks/queueIamMember:QueueIamMember
      - gcp:cloudtasks/queueIamBinding:QueueIamBinding
      - gcp:cloudtasks/queueIamPolicy:QueueIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: task-queue-iam-binding
  owner: &task-queue-iam-binding
    types: [gcp:cloudtasks/queueIamBinding:QueueIamBinding]
    keys: >-
      (inputs.name.startsWith('projects/') ?
        [inputs.name.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?location.orValue(''), inputs.name].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *task-queue-iam-binding
    types: [gcp:cloudtasks/queueIamMember:QueueIamMember, gcp:cloudtasks/queueIamBinding:QueueIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: subnetwork-iam-policy
  owner: &subnetwork-iam-policy
    types: [gcp:compute/subnetworkIAMPolicy:SubnetworkIAMPolicy]
    keys: >-
      (inputs.subnetwork.startsWith('projects/') ?
        [inputs.subnetwork.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?region.orValue(''), inputs.subnetwork].join('/')))
    <<: *grants
  member:
    <<: *subnetwork-iam-policy
    types:
      - gcp:compute/subnetworkIAMMember:SubnetworkIAMMember
      - gcp:compute/subnetworkIAMBinding:SubnetworkIAMBinding
      - gcp:compute/subnetworkIAMPolicy:SubnetworkIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: subnetwork-iam-binding
  owner: &subnetwork-iam-binding
    types: [gcp:compute/subnetworkIAMBinding:SubnetworkIAMBinding]
    keys: >-
      (inputs.subnetwork.startsWith('projects/') ?
        [inputs.subnetwork.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?region.orValue(''), inputs.subnetwork].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *subnetwork-iam-binding
    types: [gcp:compute/subnetworkIAMMember:SubnetworkIAMMember, gcp:compute/subnetworkIAMBinding:SubnetworkIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: instance-iam-policy
  owner: &instance-iam-policy
    types: [gcp:compute/instanceIAMPolicy:InstanceIAMPolicy]
    keys: >-
      (inputs.instanceName.startsWith('projects/') ?
        [inputs.instanceName.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?zone.orValue(''), inputs.instanceName].join('/')))
    <<: *grants
  member:
    <<: *instance-iam-policy
    types:
      - gcp:compute/instanceIAMMember:InstanceIAMMember
      - gcp:compute/instanceIAMBinding:InstanceIAMBinding
      - gcp:compute/instanceIAMPolicy:InstanceIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: instance-iam-binding
  owner: &instance-iam-binding
    types: [gcp:compute/instanceIAMBinding:InstanceIAMBinding]
    keys: >-
      (inputs.instanceName.startsWith('projects/') ?
        [inputs.instanceName.split('/').transformList(i, part, i % 2 == 1, part).join('/')] :
        [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')]
          .map(project, [project, inputs.?zone.orValue(''), inputs.instanceName].join('/')))
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
  member:
    <<: *instance-iam-binding
    types: [gcp:compute/instanceIAMMember:InstanceIAMMember, gcp:compute/instanceIAMBinding:InstanceIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true
