updates:

- id: pipeline-retention
  types: [gitlab:index/project:Project]
  fields: [ciDeletePipelinesInSeconds]
  when: >-
    cel.bind(before, old.?ciDeletePipelinesInSeconds.or(outputs.?ciDeletePipelinesInSeconds).orValue(0),
    cel.bind(after, new.?ciDeletePipelinesInSeconds.orValue(0), after > 0 && (before == 0 || after < before)))
  does: "shorten the retention of pipelines"
  loses: "Older pipelines are deleted, with their job logs and artifacts."
  fix: "keep the previous value, or download the artifacts that are needed first."

- id: archive-on-destroy-off
  types: [gitlab:index/project:Project, gitlab:index/group:Group]
  fields: [archiveOnDestroy]
  when: "old.?archiveOnDestroy.orValue(false) && !new.?archiveOnDestroy.orValue(false)"
  does: "turn off archiveOnDestroy"
  loses: "Removing the resource then deletes it from GitLab."
  fix: "keep archiveOnDestroy unless it is to be deleted."
  advisory: true
