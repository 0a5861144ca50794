overwrites:

- id: collaborators-user
  owner:
    types: [github:index/repositoryCollaborators:RepositoryCollaborators]
    keys: "[inputs.repository.lowerAscii()]"
    entries: "inputs.?users.orValue([]).map(u, u.username.lowerAscii())"
  member:
    types: [github:index/repositoryCollaborator:RepositoryCollaborator]
    keys: "[inputs.repository.lowerAscii()]"
    entries: "[inputs.username.lowerAscii()]"
  fields: [users, teams, ignoreTeams]
  setting: "the repository's collaborators"
  fix: "list the user in the users of RepositoryCollaborators, or use only RepositoryCollaborator resources."

# teamId is an ID or a slug. Only two of the same form can be compared, so each form has a row.
- id: collaborators-team-id
  owner:
    types: [github:index/repositoryCollaborators:RepositoryCollaborators]
    when: "(inputs.?teams.orValue([]) + inputs.?ignoreTeams.orValue([])).all(t, t.teamId.matches('^[0-9]+$'))"
    keys: "[inputs.repository.lowerAscii()]"
    entries: "(inputs.?teams.orValue([]) + inputs.?ignoreTeams.orValue([])).map(t, t.teamId.lowerAscii())"
  member:
    types: [github:index/teamRepository:TeamRepository]
    when: "inputs.teamId.matches('^[0-9]+$')"
    keys: "[inputs.repository.lowerAscii()]"
    entries: "[inputs.teamId.lowerAscii()]"
  fields: [users, teams, ignoreTeams]
  setting: "the teams that have access to the repository"
  fix: &teamFix "list the team in the teams or ignoreTeams of RepositoryCollaborators."

- id: collaborators-team-slug
  owner:
    types: [github:index/repositoryCollaborators:RepositoryCollaborators]
    when: "!(inputs.?teams.orValue([]) + inputs.?ignoreTeams.orValue([])).exists(t, t.teamId.matches('^[0-9]+$'))"
    keys: "[inputs.repository.lowerAscii()]"
    entries: "(inputs.?teams.orValue([]) + inputs.?ignoreTeams.orValue([])).map(t, t.teamId.lowerAscii())"
  member:
    types: [github:index/teamRepository:TeamRepository]
    when: "!inputs.teamId.matches('^[0-9]+$')"
    keys: "[inputs.repository.lowerAscii()]"
    entries: "[inputs.teamId.lowerAscii()]"
  fields: [users, teams, ignoreTeams]
  setting: "the teams that have access to the repository"
  fix: *teamFix

- id: team-members
  owner:
    types: [github:index/teamMembers:TeamMembers]
    keys: "[inputs.?teamId.orValue(''), inputs.?teamSlug.orValue('')]"
    entries: "inputs.?members.orValue([]).map(m, m.username.lowerAscii())"
  member:
    types: [github:index/teamMembership:TeamMembership]
    keys: "[inputs.teamId]"
    entries: "[inputs.username.lowerAscii()]"
  fields: [members]
  setting: "the team's members"
  fix: "list the user in the members of TeamMembers, or use only TeamMembership resources."

- id: issue-labels
  owner:
    types: [github:index/issueLabels:IssueLabels]
    keys: "[inputs.repository.lowerAscii()]"
    entries: "inputs.?labels.orValue([]).map(l, l.name.lowerAscii())"
  member:
    types: [github:index/issueLabel:IssueLabel]
    keys: "[inputs.repository.lowerAscii()]"
    entries: "[inputs.name.lowerAscii()]"
  fields: [labels]
  setting: "the repository's issue labels"
  fix: "list the label in IssueLabels, or use only IssueLabel resources."

- id: topics-inline
  owner: &inlineTopics
    types: [github:index/repository:Repository]
    when: "has(inputs.topics)"
    keys: "[inputs.?name.orValue('').lowerAscii()]"
    entries: "inputs.topics"
  member: &standaloneTopics
    types: [github:index/repositoryTopics:RepositoryTopics]
    keys: "[inputs.repository.lowerAscii()]"
    entries: "inputs.topics"
  fields: [topics]
  setting: "the repository's topics"
  fix: &topicsFix "set the topics on either Repository or RepositoryTopics."

- id: topics-standalone
  owner: *standaloneTopics
  member: *inlineTopics
  fields: [topics]
  setting: "the repository's topics"
  fix: *topicsFix

- id: app-installation-repositories
  owner:
    types: [github:index/appInstallationRepositories:AppInstallationRepositories]
    keys: "[inputs.installationId]"
    entries: "inputs.selectedRepositories.map(r, r.lowerAscii())"
  member:
    types: [github:index/appInstallationRepository:AppInstallationRepository]
    keys: "[inputs.installationId]"
    entries: "[inputs.repository.lowerAscii()]"
  fields: [selectedRepositories]
  setting: "the repositories that the app is installed on"
  fix: "list the repository in selectedRepositories, or use only AppInstallationRepository resources."

- id: actions-secret-repositories
  owner:
    types:
      - github:index/actionsOrganizationSecretRepositories:ActionsOrganizationSecretRepositories
      - github:index/actionsOrganizationSecret:ActionsOrganizationSecret
    when: "has(inputs.selectedRepositoryIds)"
    keys: "[inputs.secretName]"
    entries: "inputs.selectedRepositoryIds.map(r, string(r))"
  member:
    types: [github:index/actionsOrganizationSecretRepository:ActionsOrganizationSecretRepository]
    keys: "[inputs.secretName]"
    entries: "[string(inputs.repositoryId)]"
  fields: [selectedRepositoryIds]
  setting: "the repositories that can read the secret"
  fix: &selectionFix "list the repository in selectedRepositoryIds, or use only resources that each add one repository."

- id: dependabot-secret-repositories
  owner:
    types:
      - github:index/dependabotOrganizationSecretRepositories:DependabotOrganizationSecretRepositories
      - github:index/dependabotOrganizationSecret:DependabotOrganizationSecret
    when: "has(inputs.selectedRepositoryIds)"
    keys: "[inputs.secretName]"
    entries: "inputs.selectedRepositoryIds.map(r, string(r))"
  member:
    types: [github:index/dependabotOrganizationSecretRepository:DependabotOrganizationSecretRepository]
    keys: "[inputs.secretName]"
    entries: "[string(inputs.repositoryId)]"
  fields: [selectedRepositoryIds]
  setting: "the repositories that can read the secret"
  fix: *selectionFix

- id: actions-variable-repositories
  owner:
    types:
      - github:index/actionsOrganizationVariableRepositories:ActionsOrganizationVariableRepositories
      - github:index/actionsOrganizationVariable:ActionsOrganizationVariable
    when: "has(inputs.selectedRepositoryIds)"
    keys: "[inputs.variableName]"
    entries: "inputs.selectedRepositoryIds.map(r, string(r))"
  member:
    types: [github:index/actionsOrganizationVariableRepository:ActionsOrganizationVariableRepository]
    keys: "[inputs.variableName]"
    entries: "[string(inputs.repositoryId)]"
  fields: [selectedRepositoryIds]
  setting: "the repositories that can read the variable"
  fix: *selectionFix
