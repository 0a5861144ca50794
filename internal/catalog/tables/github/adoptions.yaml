# Variables, rulesets and BranchProtection are left out, because their create fails on an existing object.
# Membership is left out, because downgradeOnDestroy can make its deletion harmless.
adoptions:

- types: [github:index/teamMembership:TeamMembership]
  identity: [teamId, username]

- types: [github:index/teamMembers:TeamMembers]
  identity: [teamId]

- types: [github:index/teamRepository:TeamRepository]
  identity: [teamId, repository]

- types: [github:index/repositoryCollaborator:RepositoryCollaborator]
  identity: [repository, username]

- types: [github:index/repositoryCollaborators:RepositoryCollaborators]
  identity: [repository]

- types: [github:index/repositoryTopics:RepositoryTopics]
  identity: [repository]

- types: [github:index/repositoryEnvironment:RepositoryEnvironment]
  identity: [repository, environment]

- types: [github:index/issueLabel:IssueLabel]
  identity: [repository, name]

- types: [github:index/issueLabels:IssueLabels]
  identity: [repository]

- types: [github:index/branchProtectionV3:BranchProtectionV3]
  identity: [repository, branch]

- types: [github:index/appInstallationRepository:AppInstallationRepository]
  identity: [installationId, repository]

- types: [github:index/actionsSecret:ActionsSecret]
  identity: [repository, secretName]

- types: [github:index/actionsEnvironmentSecret:ActionsEnvironmentSecret]
  identity: [repository, environment, secretName]

- types: [github:index/actionsOrganizationSecret:ActionsOrganizationSecret]
  identity: [secretName]

- types: [github:index/dependabotSecret:DependabotSecret]
  identity: [repository, secretName]

- types: [github:index/dependabotOrganizationSecret:DependabotOrganizationSecret]
  identity: [secretName]

- types: [github:index/codespacesSecret:CodespacesSecret]
  identity: [repository, secretName]
