stateful:

- id: repository
  types: [github:index/repository:Repository]
  when: "!inputs.?archiveOnDestroy.orValue(false)"
  loses: "its code, issues, pull requests, releases and wiki"
  safely: "Change name to rename it in place. To stop using it, set archiveOnDestroy in an earlier update."

- types: [github:index/enterpriseOrganization:EnterpriseOrganization]
  loses: "all its repositories, packages and teams"
  safely: "Transfer the repositories to another organization before removing this one."

# The stack often declares all that these contain.

- types: [github:index/team:Team]
  loses: "its child teams, and the memberships and repository access that this stack does not manage"
  advisory: true

- types: [github:index/repositoryEnvironment:RepositoryEnvironment]
  loses: "its secrets, variables and protection rules"
  advisory: true

- types: [github:index/branch:Branch]
  loses: "the commits that no other branch or tag has"
  advisory: true

- types: [github:index/release:Release]
  loses: "its uploaded assets"
  advisory: true
