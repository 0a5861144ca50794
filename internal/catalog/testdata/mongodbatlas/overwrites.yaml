project-teams:
  fires: [{owner: {id: p1, inputs: {teams: [{teamId: a}]}}, member: {inputs: {projectId: p1, teamId: b}}}]
  silent:
    - {owner: {id: p1, inputs: {}}, member: {inputs: {projectId: p1, teamId: b}}}
    - {owner: {id: p1, inputs: {teams: [{teamId: b}]}}, member: {inputs: {projectId: p1, teamId: b}}}
