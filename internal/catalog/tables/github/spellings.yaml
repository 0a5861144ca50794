spellings:
  github:index/actionsEnvironmentSecret:ActionsEnvironmentSecret:
    terraform: [github_actions_environment_secret]
  github:index/actionsOrganizationSecret:ActionsOrganizationSecret:
    terraform: [github_actions_organization_secret]
  github:index/actionsOrganizationSecretRepositories:ActionsOrganizationSecretRepositories:
    terraform: [github_actions_organization_secret_repositories]
  github:index/actionsOrganizationSecretRepository:ActionsOrganizationSecretRepository:
    terraform: [github_actions_organization_secret_repository]
  github:index/actionsOrganizationVariable:ActionsOrganizationVariable:
    terraform: [github_actions_organization_variable]
  github:index/actionsOrganizationVariableRepositories:ActionsOrganizationVariableRepositories:
    terraform: [github_actions_organization_variable_repositories]
  github:index/actionsOrganizationVariableRepository:ActionsOrganizationVariableRepository:
    terraform: [github_actions_organization_variable_repository]
  github:index/actionsSecret:ActionsSecret:
    terraform: [github_actions_secret]
  github:index/appInstallationRepositories:AppInstallationRepositories:
    terraform: [github_app_installation_repositories]
  github:index/appInstallationRepository:AppInstallationRepository:
    terraform: [github_app_installation_repository]
  github:index/branch:Branch:
    terraform: [github_branch]
  github:index/branchProtectionV3:BranchProtectionV3:
    terraform: [github_branch_protection_v3]
  github:index/codespacesSecret:CodespacesSecret:
    terraform: [github_codespaces_secret]
  github:index/dependabotOrganizationSecret:DependabotOrganizationSecret:
    terraform: [github_dependabot_organization_secret]
  github:index/dependabotOrganizationSecretRepositories:DependabotOrganizationSecretRepositories:
    terraform: [github_dependabot_organization_secret_repositories]
  github:index/dependabotOrganizationSecretRepository:DependabotOrganizationSecretRepository:
    terraform: [github_dependabot_organization_secret_repository]
  github:index/dependabotSecret:DependabotSecret:
    terraform: [github_dependabot_secret]
  github:index/enterpriseOrganization:EnterpriseOrganization:
    terraform: [github_enterprise_organization]
  github:index/issueLabel:IssueLabel:
    terraform: [github_issue_label]
  github:index/issueLabels:IssueLabels:
    terraform: [github_issue_labels]
  github:index/release:Release:
    terraform: [github_release]
  github:index/repository:Repository:
    terraform: [github_repository]
  github:index/repositoryCollaborator:RepositoryCollaborator:
    terraform: [github_repository_collaborator]
  github:index/repositoryCollaborators:RepositoryCollaborators:
    terraform: [github_repository_collaborators]
  github:index/repositoryEnvironment:RepositoryEnvironment:
    terraform: [github_repository_environment]
  github:index/repositoryTopics:RepositoryTopics:
    terraform: [github_repository_topics]
  github:index/team:Team:
    terraform: [github_team]
  github:index/teamMembers:TeamMembers:
    terraform: [github_team_members]
  github:index/teamMembership:TeamMembership:
    terraform: [github_team_membership]
  github:index/teamRepository:TeamRepository:
    terraform: [github_team_repository]
