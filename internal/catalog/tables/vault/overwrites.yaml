overwrites:

- id: group-policies-inline
  owner:
    types: [vault:identity/group:Group]
    when: "!inputs.?externalPolicies.orValue(false)"
    keys: "[resource.id]"
    entries: "inputs.?policies.orValue([])"
  member: &groupPolicies
    types: [vault:identity/groupPolicies:GroupPolicies]
    keys: "[inputs.groupId]"
    entries: "inputs.?policies.orValue([])"
  fields: &groupFields [name, metadata, policies, memberEntityIds, memberGroupIds]
  setting: "the group's policies"
  fix: "set externalPolicies on the Group."

- id: group-policies-exclusive
  owner:
    types: [vault:identity/groupPolicies:GroupPolicies]
    when: "inputs.?exclusive.orValue(true)"
    keys: "[inputs.groupId]"
    entries: "inputs.?policies.orValue([])"
  member: *groupPolicies
  fields: [policies, exclusive]
  setting: "the group's policies"
  fix: &exclusiveFix "set exclusive to false on both."

- id: entity-policies-inline
  owner:
    types: [vault:identity/entity:Entity]
    when: "!inputs.?externalPolicies.orValue(false)"
    keys: "[resource.id]"
    entries: "inputs.?policies.orValue([])"
  member: &entityPolicies
    types: [vault:identity/entityPolicies:EntityPolicies]
    keys: "[inputs.entityId]"
    entries: "inputs.?policies.orValue([])"
  fields: [policies]
  setting: "the entity's policies"
  fix: "set externalPolicies on the Entity."

- id: entity-policies-exclusive
  owner:
    types: [vault:identity/entityPolicies:EntityPolicies]
    when: "inputs.?exclusive.orValue(true)"
    keys: "[inputs.entityId]"
    entries: "inputs.?policies.orValue([])"
  member: *entityPolicies
  fields: [policies, exclusive]
  setting: "the entity's policies"
  fix: *exclusiveFix

- id: group-members-inline
  owner:
    types: [vault:identity/group:Group]
    when: "!inputs.?externalMemberEntityIds.orValue(false)"
    keys: "[resource.id]"
    entries: "inputs.?memberEntityIds.orValue([])"
  member: &groupMembers
    types: [vault:identity/groupMemberEntityIds:GroupMemberEntityIds]
    keys: "[inputs.groupId]"
    entries: "inputs.?memberEntityIds.orValue([])"
  fields: *groupFields
  setting: "the group's members"
  fix: "set externalMemberEntityIds on the Group."

- id: group-members-exclusive
  owner:
    types: [vault:identity/groupMemberEntityIds:GroupMemberEntityIds]
    when: "inputs.?exclusive.orValue(true)"
    keys: "[inputs.groupId]"
    entries: "inputs.?memberEntityIds.orValue([])"
  member: *groupMembers
  fields: [memberEntityIds, exclusive]
  setting: "the group's members"
  fix: *exclusiveFix
