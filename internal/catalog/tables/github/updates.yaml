updates:

# visibility overrides private. With neither, the repository keeps its visibility.
- id: repository-made-private
  types: [github:index/repository:Repository]
  fields: [visibility, private]
  when: >-
    outputs.?visibility.orValue(old.?visibility.orValue(old.?private.orValue(false) ? 'private' : 'public')) == 'public' &&
    (has(new.visibility) ? new.visibility != 'public' : new.?private.orValue(false))
  does: "make a public repository private"
  loses: "GitHub permanently erases its stars and watchers, and detaches its public forks."
  fix: "keep the repository public, or approve the change."

- id: archive-on-destroy-off
  types: [github:index/repository:Repository]
  fields: [archiveOnDestroy]
  when: "old.?archiveOnDestroy.orValue(false) && !new.?archiveOnDestroy.orValue(false)"
  does: "turn off archiveOnDestroy"
  loses: "Removing the resource then deletes the repository."
  fix: "keep archiveOnDestroy unless the repository is to be deleted."
  advisory: true

- id: labels-removed
  types: [github:index/issueLabels:IssueLabels]
  fields: [labels]
  when: "old.?labels.orValue([]).exists(o, !new.?labels.orValue([]).exists(n, n.name.lowerAscii() == o.name.lowerAscii()))"
  removed: "old.labels.map(o, o.name).filter(o, !new.?labels.orValue([]).exists(n, n.name.lowerAscii() == o.lowerAscii()))"
  does: "delete issue labels"
  loses: "Each is removed from every issue and pull request that has it."
  fix: "to rename a label, rename it on GitHub first and refresh."
  advisory: true
