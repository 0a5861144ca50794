stateful:

- id: project
  types: [gitlab:index/project:Project]
  when: "!inputs.?archiveOnDestroy.orValue(false)"
  loses: "its repository, issues, merge requests, packages and container images"
  safely: "Change its name, path or namespaceId in place. To stop using it, set archiveOnDestroy in an earlier update."
  additionalLosses:
    - when: "inputs.?permanentlyDeleteOnDestroy.orValue(false)"
      description: "there is no period in which to restore it (permanentlyDeleteOnDestroy)"

- id: group
  types: [gitlab:index/group:Group]
  when: "!inputs.?archiveOnDestroy.orValue(false)"
  loses: "all its subgroups and projects"
  safely: "Transfer its projects to another group before removing this one."
  additionalLosses:
    - when: "inputs.?permanentlyRemoveOnDelete.orValue(false)"
      description: "there is no period in which to restore it (permanentlyRemoveOnDelete)"
