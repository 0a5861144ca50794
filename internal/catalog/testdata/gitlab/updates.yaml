pipeline-retention:
  fires:
    - {old: {}, new: {ciDeletePipelinesInSeconds: 86400}}
    - {old: {ciDeletePipelinesInSeconds: 604800}, new: {ciDeletePipelinesInSeconds: 86400}}
  silent:
    - {old: {ciDeletePipelinesInSeconds: 86400}, new: {}}
    - {old: {}, new: {ciDeletePipelinesInSeconds: 86400}, outputs: {ciDeletePipelinesInSeconds: 86400}}
archive-on-destroy-off:
  fires: [{old: {archiveOnDestroy: true}, new: {}}]
  silent: [{old: {}, new: {archiveOnDestroy: true}}]
