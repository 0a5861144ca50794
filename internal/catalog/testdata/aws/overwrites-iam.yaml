role-inline-policies:
  fires:
    - {owner: {id: "app", inputs: {inlinePolicies: [{name: a}]}}, member: {inputs: {role: app, name: b}}}
  silent:
    - {owner: {id: "app", inputs: {inlinePolicies: [{name: a}]}}, member: {inputs: {role: app, name: a}}}
    - {owner: {id: "app", inputs: {inlinePolicies: [{name: a}]}}, member: {id: "app:a", inputs: {role: app}}}
    - {owner: {id: "app", inputs: {inlinePolicies: []}}, member: {inputs: {role: app, name: b}}}
role-managed-policies:
  fires:
    - {owner: {id: "app", inputs: {name: app, managedPolicyArns: [a]}}, member: {inputs: {role: app, policyArn: b}}}
    - owner: {id: "app", inputs: {name: app, managedPolicyArns: [a]}}
      member: {type: aws:iam/policyAttachment:PolicyAttachment, inputs: {roles: [app], policyArn: b}}
  silent:
    - {owner: {id: "app", inputs: {name: app, managedPolicyArns: [a]}}, member: {inputs: {role: app, policyArn: a}}}
    - {owner: {id: "app", inputs: {}}, member: {inputs: {role: app, policyArn: b}}}
role-exclusive-policies:
  fires:
    - {owner: {inputs: {roleName: app, policyNames: [a]}}, member: {inputs: {role: app, name: b}}}
  silent:
    - {owner: {inputs: {roleName: app, policyNames: [a]}}, member: {inputs: {role: app, name: a}}}
role-exclusive-attachments:
  fires:
    - {owner: {inputs: {roleName: app, policyArns: [a]}}, member: {inputs: {role: app, policyArn: b}}}
    - owner: {inputs: {roleName: app, policyArns: [a]}}
      member: {type: aws:iam/policyAttachment:PolicyAttachment, inputs: {roles: [app], policyArn: b}}
  silent:
    - {owner: {inputs: {roleName: app, policyArns: [a]}}, member: {inputs: {role: app, policyArn: a}}}
user-exclusive-policies:
  fires:
    - {owner: {inputs: {userName: app, policyNames: [a]}}, member: {inputs: {user: app, name: b}}}
  silent:
    - {owner: {inputs: {userName: app, policyNames: [a]}}, member: {inputs: {user: app, name: a}}}
user-exclusive-attachments:
  fires:
    - {owner: {inputs: {userName: app, policyArns: [a]}}, member: {inputs: {user: app, policyArn: b}}}
    - owner: {inputs: {userName: app, policyArns: [a]}}
      member: {type: aws:iam/policyAttachment:PolicyAttachment, inputs: {users: [app], policyArn: b}}
  silent:
    - {owner: {inputs: {userName: app, policyArns: [a]}}, member: {inputs: {user: app, policyArn: a}}}
group-exclusive-policies:
  fires:
    - {owner: {inputs: {groupName: app, policyNames: [a]}}, member: {inputs: {group: app, name: b}}}
  silent:
    - {owner: {inputs: {groupName: app, policyNames: [a]}}, member: {inputs: {group: app, name: a}}}
group-exclusive-attachments:
  fires:
    - {owner: {inputs: {groupName: app, policyArns: [a]}}, member: {inputs: {group: app, policyArn: b}}}
    - owner: {inputs: {groupName: app, policyArns: [a]}}
      member: {type: aws:iam/policyAttachment:PolicyAttachment, inputs: {groups: [app], policyArn: b}}
  silent:
    - {owner: {inputs: {groupName: app, policyArns: [a]}}, member: {inputs: {group: app, policyArn: a}}}
policy-attachment:
  fires:
    - {owner: {inputs: {policyArn: p, roles: [a], users: [b], groups: [c]}}, member: {inputs: {policyArn: p, role: b}}}
    - owner: {inputs: {policyArn: p, roles: [a], users: [b], groups: [c]}}
      member: {type: aws:iam/userPolicyAttachment:UserPolicyAttachment, inputs: {policyArn: p, user: a}}
    - owner: {inputs: {policyArn: p, roles: [a], users: [b], groups: [c]}}
      member: {type: aws:iam/policyAttachment:PolicyAttachment, inputs: {policyArn: p, roles: [d]}}
  silent:
    - owner: {inputs: {policyArn: p, roles: [a], users: [b], groups: [c]}}
      member: {type: aws:iam/groupPolicyAttachment:GroupPolicyAttachment, inputs: {policyArn: p, group: c}}
    - {owner: {inputs: {policyArn: p, roles: [a], users: [b], groups: [c]}}, member: {inputs: {policyArn: q, role: b}}}
group-membership:
  fires:
    - {owner: {inputs: {group: g, users: [a]}}, member: {inputs: {user: b, groups: [g]}}}
    - owner: {inputs: {group: g, users: [a]}}
      member: {type: aws:iam/groupMembership:GroupMembership, inputs: {group: g, users: [b]}}
  silent:
    - {owner: {inputs: {group: g, users: [a]}}, member: {inputs: {user: a, groups: [g, h]}}}
