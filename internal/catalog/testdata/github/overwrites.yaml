collaborators-user:
  fires:
    - {owner: {inputs: {repository: app, users: [{username: ann}]}}, member: {inputs: {repository: app, username: bob}}}
    - {owner: {inputs: {repository: app}}, member: {inputs: {repository: app, username: bob}}}
  silent:
    - {owner: {inputs: {repository: app, users: [{username: Bob}]}}, member: {inputs: {repository: app, username: bob}}}
    - {owner: {inputs: {repository: app}}, member: {inputs: {repository: web, username: bob}}}
collaborators-team-id:
  fires:
    - {owner: {inputs: {repository: app, teams: [{teamId: "1"}]}}, member: {inputs: {repository: app, teamId: "2"}}}
    - {owner: {inputs: {repository: app}}, member: {inputs: {repository: app, teamId: "2"}}}
  silent:
    - {owner: {inputs: {repository: app, ignoreTeams: [{teamId: "2"}]}}, member: {inputs: {repository: app, teamId: "2"}}}
    - {owner: {inputs: {repository: app, teams: [{teamId: ops}]}}, member: {inputs: {repository: app, teamId: "2"}}}
collaborators-team-slug:
  fires:
    - {owner: {inputs: {repository: app, teams: [{teamId: dev}]}}, member: {inputs: {repository: app, teamId: ops}}}
  silent:
    - {owner: {inputs: {repository: app, ignoreTeams: [{teamId: ops}]}}, member: {inputs: {repository: app, teamId: ops}}}
    - {owner: {inputs: {repository: app, teams: [{teamId: "2"}]}}, member: {inputs: {repository: app, teamId: ops}}}
team-members:
  fires:
    - {owner: {inputs: {teamId: "1", members: [{username: ann}]}}, member: {inputs: {teamId: "1", username: bob}}}
    - {owner: {inputs: {teamSlug: ops, members: [{username: ann}]}}, member: {inputs: {teamId: ops, username: bob}}}
  silent:
    - {owner: {inputs: {teamId: "1", members: [{username: Bob}]}}, member: {inputs: {teamId: "1", username: bob}}}
    - {owner: {inputs: {teamId: "1", members: [{username: ann}]}}, member: {inputs: {teamId: "2", username: bob}}}
issue-labels:
  fires: [{owner: {inputs: {repository: app, labels: [{name: docs}]}}, member: {inputs: {repository: app, name: bug}}}]
  silent: [{owner: {inputs: {repository: app, labels: [{name: Bug}]}}, member: {inputs: {repository: app, name: bug}}}]
topics-inline:
  fires: [{owner: {inputs: {name: app, topics: [go]}}, member: {inputs: {repository: app, topics: [cli]}}}]
  silent: [{owner: {inputs: {name: app}}, member: {inputs: {repository: app, topics: [cli]}}}]
topics-standalone:
  fires: [{owner: {inputs: {repository: app, topics: [cli]}}, member: {inputs: {name: app, topics: [go]}}}]
  silent: [{owner: {inputs: {repository: app, topics: [cli, go]}}, member: {inputs: {name: app, topics: [go]}}}]
app-installation-repositories:
  fires:
    - {owner: {inputs: {installationId: "1", selectedRepositories: [web]}}, member: {inputs: {installationId: "1", repository: app}}}
  silent:
    - {owner: {inputs: {installationId: "1", selectedRepositories: [app]}}, member: {inputs: {installationId: "1", repository: app}}}
actions-secret-repositories: &secret
  fires: [{owner: {inputs: {secretName: KEY, selectedRepositoryIds: [1]}}, member: {inputs: {secretName: KEY, repositoryId: 2}}}]
  silent:
    - {owner: {inputs: {secretName: KEY, selectedRepositoryIds: [1, 2]}}, member: {inputs: {secretName: KEY, repositoryId: 2}}}
    - {owner: {inputs: {secretName: KEY}}, member: {inputs: {secretName: KEY, repositoryId: 2}}}
dependabot-secret-repositories: *secret
actions-variable-repositories:
  fires: [{owner: {inputs: {variableName: A, selectedRepositoryIds: [1]}}, member: {inputs: {variableName: A, repositoryId: 2}}}]
  silent: [{owner: {inputs: {variableName: A, selectedRepositoryIds: [2]}}, member: {inputs: {variableName: A, repositoryId: 2}}}]
