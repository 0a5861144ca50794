# IAM on objects whose name is unique across projects. Each key is the name, without its optional path.
overwrites:

- id: project-iam-policy
  owner: &project-iam-policy
    types: [gcp:projects/iAMPolicy:IAMPolicy]
    keys: "[inputs.?project.orValue('').split('/').reverse()[0]]"
    <<: &grants
      entries: >-
        (has(inputs.policyData) ? parseYAML(inputs.policyData).?bindings.orValue([]) : [inputs]).map(binding,
          (has(binding.member) ? [binding.member] : binding.?members.orValue([])).map(member,
            [binding.role, member.lowerAscii(), binding.?condition.?expression.orValue('')].join(' ').trim())).flatten()
    global: true
  member:
    <<: *project-iam-policy
    types: [gcp:projects/iAMMember:IAMMember, gcp:projects/iAMBinding:IAMBinding, gcp:projects/iAMPolicy:IAMPolicy]
  fields: [policyData]
  live: &live {source: read, defaults: "(^| )(project(owner|editor|viewer)|deleted):"}
  setting: "one IAM policy"
  fix: &policy-fix "add the grant to policyData, or replace the IAM policy resource with IAM member resources."
  clearsOnDelete: true

- id: project-iam-binding
  owner: &project-iam-binding
    types: [gcp:projects/iAMBinding:IAMBinding]
    keys: >-
      [inputs.?project.orValue('').split('/').reverse()[0]]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: &members
      entries: "(has(inputs.member) ? [inputs.member] : inputs.?members.orValue([])).map(member, member.lowerAscii())"
    global: true
  member:
    <<: *project-iam-binding
    types: [gcp:projects/iAMMember:IAMMember, gcp:projects/iAMBinding:IAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: &binding-fix "add the member to members, or replace the IAM binding resource with IAM member resources."
  clearsOnDelete: true

- id: folder-iam-policy
  owner: &folder-iam-policy
    types: [gcp:folder/iAMPolicy:IAMPolicy]
    keys: "[inputs.?folder.orValue('').split('/').reverse()[0]]"
    <<: *grants
    global: true
  member:
    <<: *folder-iam-policy
    types: [gcp:folder/iAMMember:IAMMember, gcp:folder/iAMBinding:IAMBinding, gcp:folder/iAMPolicy:IAMPolicy]
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: folder-iam-binding
  owner: &folder-iam-binding
    types: [gcp:folder/iAMBinding:IAMBinding]
    keys: >-
      [inputs.?folder.orValue('').split('/').reverse()[0]]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
    global: true
  member:
    <<: *folder-iam-binding
    types: [gcp:folder/iAMMember:IAMMember, gcp:folder/iAMBinding:IAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: organization-iam-policy
  owner: &organization-iam-policy
    types: [gcp:organizations/iAMPolicy:IAMPolicy]
    keys: "[inputs.?orgId.orValue('').split('/').reverse()[0]]"
    <<: *grants
    global: true
  member:
    <<: *organization-iam-policy
    types:
      - gcp:organizations/iAMMember:IAMMember
      - gcp:organizations/iAMBinding:IAMBinding
      - gcp:organizations/iAMPolicy:IAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: organization-iam-binding
  owner: &organization-iam-binding
    types: [gcp:organizations/iAMBinding:IAMBinding]
    keys: >-
      [inputs.?orgId.orValue('').split('/').reverse()[0]]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
    global: true
  member:
    <<: *organization-iam-binding
    types: [gcp:organizations/iAMMember:IAMMember, gcp:organizations/iAMBinding:IAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: billing-account-iam-policy
  owner: &billing-account-iam-policy
    types: [gcp:billing/accountIamPolicy:AccountIamPolicy]
    keys: "[inputs.?billingAccountId.orValue('').split('/').reverse()[0]]"
    <<: *grants
    global: true
  member:
    <<: *billing-account-iam-policy
    types:
      - gcp:billing/accountIamMember:AccountIamMember
      - gcp:billing/accountIamBinding:AccountIamBinding
      - gcp:billing/accountIamPolicy:AccountIamPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: billing-account-iam-binding
  owner: &billing-account-iam-binding
    types: [gcp:billing/accountIamBinding:AccountIamBinding]
    keys: >-
      [inputs.?billingAccountId.orValue('').split('/').reverse()[0]]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
    global: true
  member:
    <<: *billing-account-iam-binding
    types: [gcp:billing/accountIamMember:AccountIamMember, gcp:billing/accountIamBinding:AccountIamBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: bucket-iam-policy
  owner: &bucket-iam-policy
    types: [gcp:storage/bucketIAMPolicy:BucketIAMPolicy]
    keys: "[inputs.?bucket.orValue('').split('/').reverse()[0]]"
    <<: *grants
    global: true
  member:
    <<: *bucket-iam-policy
    types:
      - gcp:storage/bucketIAMMember:BucketIAMMember
      - gcp:storage/bucketIAMBinding:BucketIAMBinding
      - gcp:storage/bucketIAMPolicy:BucketIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: bucket-iam-binding
  owner: &bucket-iam-binding
    types: [gcp:storage/bucketIAMBinding:BucketIAMBinding]
    keys: >-
      [inputs.?bucket.orValue('').split('/').reverse()[0]]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
    global: true
  member:
    <<: *bucket-iam-binding
    types: [gcp:storage/bucketIAMMember:BucketIAMMember, gcp:storage/bucketIAMBinding:BucketIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: service-account-iam-policy
  owner: &service-account-iam-policy
    types: [gcp:serviceaccount/iAMPolicy:IAMPolicy]
    keys: "[inputs.?serviceAccountId.orValue('').split('/').reverse()[0]]"
    <<: *grants
    global: true
  member:
    <<: *service-account-iam-policy
    types:
      - gcp:serviceaccount/iAMMember:IAMMember
      - gcp:serviceaccount/iAMBinding:IAMBinding
      - gcp:serviceaccount/iAMPolicy:IAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: service-account-iam-binding
  owner: &service-account-iam-binding
    types: [gcp:serviceaccount/iAMBinding:IAMBinding]
    keys: >-
      [inputs.?serviceAccountId.orValue('').split('/').reverse()[0]]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
    global: true
  member:
    <<: *service-account-iam-binding
    types: [gcp:serviceaccount/iAMMember:IAMMember, gcp:serviceaccount/iAMBinding:IAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: key-ring-iam-policy
  owner: &key-ring-iam-policy
    types: [gcp:kms/keyRingIAMPolicy:KeyRingIAMPolicy]
    keys: >-
      [inputs.keyRingId.startsWith('projects/') ?
        inputs.keyRingId.split('/').transformList(i, part, i % 2 == 1, part).join('/') : inputs.keyRingId]
    <<: *grants
    global: true
  member:
    <<: *key-ring-iam-policy
    types:
      - gcp:kms/keyRingIAMMember:KeyRingIAMMember
      - gcp:kms/keyRingIAMBinding:KeyRingIAMBinding
      - gcp:kms/keyRingIAMPolicy:KeyRingIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: key-ring-iam-binding
  owner: &key-ring-iam-binding
    types: [gcp:kms/keyRingIAMBinding:KeyRingIAMBinding]
    keys: >-
      [inputs.keyRingId.startsWith('projects/') ?
        inputs.keyRingId.split('/').transformList(i, part, i % 2 == 1, part).join('/') : inputs.keyRingId]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
    global: true
  member:
    <<: *key-ring-iam-binding
    types: [gcp:kms/keyRingIAMMember:KeyRingIAMMember, gcp:kms/keyRingIAMBinding:KeyRingIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true

- id: crypto-key-iam-policy
  owner: &crypto-key-iam-policy
    types: [gcp:kms/cryptoKeyIAMPolicy:CryptoKeyIAMPolicy]
    keys: >-
      [inputs.cryptoKeyId.startsWith('projects/') ?
        inputs.cryptoKeyId.split('/').transformList(i, part, i % 2 == 1, part).join('/') : inputs.cryptoKeyId]
    <<: *grants
    global: true
  member:
    <<: *crypto-key-iam-policy
    types:
      - gcp:kms/cryptoKeyIAMMember:CryptoKeyIAMMember
      - gcp:kms/cryptoKeyIAMBinding:CryptoKeyIAMBinding
      - gcp:kms/cryptoKeyIAMPolicy:CryptoKeyIAMPolicy
  fields: [policyData]
  live: *live
  setting: "one IAM policy"
  fix: *policy-fix
  clearsOnDelete: true

- id: crypto-key-iam-binding
  owner: &crypto-key-iam-binding
    types: [gcp:kms/cryptoKeyIAMBinding:CryptoKeyIAMBinding]
    keys: >-
      [inputs.cryptoKeyId.startsWith('projects/') ?
        inputs.cryptoKeyId.split('/').transformList(i, part, i % 2 == 1, part).join('/') : inputs.cryptoKeyId]
        .map(key, [key, inputs.role, inputs.?condition.?title.orValue(''), inputs.?condition.?expression.orValue('')].join(' '))
    <<: *members
    global: true
  member:
    <<: *crypto-key-iam-binding
    types: [gcp:kms/cryptoKeyIAMMember:CryptoKeyIAMMember, gcp:kms/cryptoKeyIAMBinding:CryptoKeyIAMBinding]
  fields: [members]
  live: *live
  setting: "the members of one role"
  fix: *binding-fix
  clearsOnDelete: true
