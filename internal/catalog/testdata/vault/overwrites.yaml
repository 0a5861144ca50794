group-policies-inline:
  fires: [{owner: {id: g1, inputs: {policies: [read]}}, member: &group {inputs: {groupId: g1, policies: [write]}}}]
  silent: [{owner: {id: g1, inputs: {externalPolicies: true}}, member: *group}]
group-policies-exclusive:
  fires: [{owner: {inputs: {groupId: g1, policies: [read]}}, member: *group}]
  silent: [{owner: {inputs: {groupId: g1, policies: [read], exclusive: false}}, member: *group}]
entity-policies-inline:
  fires: [{owner: {id: e1, inputs: {policies: [read]}}, member: &entity {inputs: {entityId: e1, policies: [write]}}}]
  silent: [{owner: {id: e1, inputs: {externalPolicies: true}}, member: *entity}]
entity-policies-exclusive:
  fires: [{owner: {inputs: {entityId: e1, policies: [read]}}, member: *entity}]
  silent: [{owner: {inputs: {entityId: e1, policies: [read], exclusive: false}}, member: *entity}]
group-members-inline:
  fires: [{owner: {id: g1, inputs: {memberEntityIds: [e1]}}, member: &members {inputs: {groupId: g1, memberEntityIds: [e2]}}}]
  silent: [{owner: {id: g1, inputs: {externalMemberEntityIds: true}}, member: *members}]
group-members-exclusive:
  fires: [{owner: {inputs: {groupId: g1, memberEntityIds: [e1]}}, member: *members}]
  silent: [{owner: {inputs: {groupId: g1, memberEntityIds: [e1], exclusive: false}}, member: *members}]
