overwrites:

# Advisory, because the provider removes only the teams that are in its state, as after a refresh.
- id: project-teams
  owner:
    types: [mongodbatlas:index/project:Project]
    when: "has(inputs.teams)"
    keys: "[resource.id]"
    entries: "inputs.teams.map(t, t.teamId)"
  member:
    types: [mongodbatlas:index/teamProjectAssignment:TeamProjectAssignment]
    keys: "[inputs.projectId]"
    entries: "[inputs.teamId]"
    global: true
  fields: [teams]
  setting: "the project's teams"
  fix: "remove teams from the Project, and declare each as a TeamProjectAssignment."
  advisory: true
