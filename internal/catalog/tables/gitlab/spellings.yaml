spellings:
  gitlab:index/group:Group:
    terraform: [gitlab_group]
  gitlab:index/project:Project:
    terraform: [gitlab_project]
