overwrites:

# Inline on a role. An empty inlinePolicies is unmanaged, but an empty managedPolicyArns detaches every policy.

- id: role-inline-policies
  owner:
    types: [aws:iam/role:Role]
    when: "size(inputs.?inlinePolicies.orValue([])) > 0"
    keys: "[resource.id != '' ? resource.id : inputs.?name.orValue('')]"
    entries: "inputs.inlinePolicies.map(p, p.?name.orValue(''))"
  member:
    types: [aws:iam/rolePolicy:RolePolicy]
    keys: "[?inputs.?role]"
    entries: "[inputs.?name.orValue(resource.id.split(':')[?1].orValue(''))]"
  fields: [inlinePolicies]
  setting: "the role's inline policies"
  fix: "declare every inline policy as a RolePolicy, and leave inlinePolicies unset."
  live: {source: state}

- id: role-managed-policies
  owner:
    types: [aws:iam/role:Role]
    when: "has(inputs.managedPolicyArns)"
    keys: "[resource.id != '' ? resource.id : inputs.?name.orValue('')]"
    entries: "inputs.managedPolicyArns"
  member:
    types: [aws:iam/rolePolicyAttachment:RolePolicyAttachment, aws:iam/policyAttachment:PolicyAttachment]
    keys: "[?inputs.?role] + inputs.?roles.orValue([])"
    entries: "[inputs.policyArn]"
  fields: [managedPolicyArns]
  setting: "the role's managed policies"
  fix: "attach every policy with a RolePolicyAttachment, and leave managedPolicyArns unset."
  live: {source: state}

# Exclusive resources

- id: role-exclusive-policies
  owner:
    types: [aws:iam/rolePoliciesExclusive:RolePoliciesExclusive]
    keys: "[?inputs.?roleName]"
    entries: "inputs.?policyNames.orValue([])"
  member:
    types: [aws:iam/rolePolicy:RolePolicy]
    keys: "[?inputs.?role]"
    entries: "[inputs.?name.orValue(resource.id.split(':')[?1].orValue(''))]"
  fields: [policyNames]
  setting: "the role's inline policies"
  fix: "list every inline policy in policyNames."
  live: {source: read}

- id: role-exclusive-attachments
  owner:
    types: [aws:iam/rolePolicyAttachmentsExclusive:RolePolicyAttachmentsExclusive]
    keys: "[?inputs.?roleName]"
    entries: "inputs.?policyArns.orValue([])"
  member:
    types: [aws:iam/rolePolicyAttachment:RolePolicyAttachment, aws:iam/policyAttachment:PolicyAttachment]
    keys: "[?inputs.?role] + inputs.?roles.orValue([])"
    entries: "[inputs.policyArn]"
  fields: [policyArns]
  setting: "the role's managed policies"
  fix: "list every attached policy in policyArns."
  live: {source: read}

- id: user-exclusive-policies
  owner:
    types: [aws:iam/userPoliciesExclusive:UserPoliciesExclusive]
    keys: "[?inputs.?userName]"
    entries: "inputs.?policyNames.orValue([])"
  member:
    types: [aws:iam/userPolicy:UserPolicy]
    keys: "[?inputs.?user]"
    entries: "[inputs.?name.orValue(resource.id.split(':')[?1].orValue(''))]"
  fields: [policyNames]
  setting: "the user's inline policies"
  fix: "list every inline policy in policyNames."
  live: {source: read}

- id: user-exclusive-attachments
  owner:
    types: [aws:iam/userPolicyAttachmentsExclusive:UserPolicyAttachmentsExclusive]
    keys: "[?inputs.?userName]"
    entries: "inputs.?policyArns.orValue([])"
  member:
    types: [aws:iam/userPolicyAttachment:UserPolicyAttachment, aws:iam/policyAttachment:PolicyAttachment]
    keys: "[?inputs.?user] + inputs.?users.orValue([])"
    entries: "[inputs.policyArn]"
  fields: [policyArns]
  setting: "the user's managed policies"
  fix: "list every attached policy in policyArns."
  live: {source: read}

- id: group-exclusive-policies
  owner:
    types: [aws:iam/groupPoliciesExclusive:GroupPoliciesExclusive]
    keys: "[?inputs.?groupName]"
    entries: "inputs.?policyNames.orValue([])"
  member:
    types: [aws:iam/groupPolicy:GroupPolicy]
    keys: "[?inputs.?group]"
    entries: "[inputs.?name.orValue(resource.id.split(':')[?1].orValue(''))]"
  fields: [policyNames]
  setting: "the group's inline policies"
  fix: "list every inline policy in policyNames."
  live: {source: read}

- id: group-exclusive-attachments
  owner:
    types: [aws:iam/groupPolicyAttachmentsExclusive:GroupPolicyAttachmentsExclusive]
    keys: "[?inputs.?groupName]"
    entries: "inputs.?policyArns.orValue([])"
  member:
    types: [aws:iam/groupPolicyAttachment:GroupPolicyAttachment, aws:iam/policyAttachment:PolicyAttachment]
    keys: "[?inputs.?group] + inputs.?groups.orValue([])"
    entries: "[inputs.policyArn]"
  fields: [policyArns]
  setting: "the group's managed policies"
  fix: "list every attached policy in policyArns."
  live: {source: read}

- id: policy-attachment
  owner:
    types: [aws:iam/policyAttachment:PolicyAttachment]
    keys: "[?inputs.?policyArn]"
    entries: >-
      inputs.?roles.orValue([]).map(n, 'role/' + n) + inputs.?users.orValue([]).map(n, 'user/' + n) +
      inputs.?groups.orValue([]).map(n, 'group/' + n)
  member:
    types:
      - aws:iam/rolePolicyAttachment:RolePolicyAttachment
      - aws:iam/userPolicyAttachment:UserPolicyAttachment
      - aws:iam/groupPolicyAttachment:GroupPolicyAttachment
      - aws:iam/policyAttachment:PolicyAttachment
    keys: "[?inputs.?policyArn]"
    entries: >-
      (inputs.?roles.orValue([]) + [?inputs.?role]).map(n, 'role/' + n) +
      (inputs.?users.orValue([]) + [?inputs.?user]).map(n, 'user/' + n) +
      (inputs.?groups.orValue([]) + [?inputs.?group]).map(n, 'group/' + n)
  fields: [roles, users, groups]
  setting: "the policy's attachments in the whole account"
  fix: "use RolePolicyAttachment, UserPolicyAttachment and GroupPolicyAttachment instead of PolicyAttachment."
  live: {source: state, clearsOnDelete: true}

- id: group-membership
  owner:
    types: [aws:iam/groupMembership:GroupMembership]
    keys: "[?inputs.?group]"
    entries: "inputs.?users.orValue([])"
  member:
    types: [aws:iam/userGroupMembership:UserGroupMembership, aws:iam/groupMembership:GroupMembership]
    keys: "inputs.?groups.orValue([]) + [?inputs.?group]"
    entries: "inputs.?users.orValue([]) + [?inputs.?user]"
  fields: [users]
  setting: "the group's users"
  fix: "use one UserGroupMembership for each user instead of GroupMembership."
  live: {source: state, clearsOnDelete: true}
