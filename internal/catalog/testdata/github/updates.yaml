repository-made-private:
  fires:
    - {old: {visibility: public}, new: {visibility: private}}
    - {old: {}, new: {visibility: internal}, outputs: {visibility: public}}
    - {old: {private: false}, new: {private: true}}
  silent:
    - {old: {visibility: private}, new: {visibility: public}}
    - {old: {visibility: internal}, new: {visibility: private}}
    - {old: {private: true}, new: {visibility: private}}
    - {old: {visibility: public}, new: {}}
    - {old: {}, new: {visibility: private}, outputs: {visibility: private}}
archive-on-destroy-off:
  fires: [{old: {archiveOnDestroy: true}, new: {}}]
  silent: [{old: {}, new: {archiveOnDestroy: true}}, {old: {archiveOnDestroy: false}, new: {}}]
labels-removed:
  fires: [{old: {labels: [{name: bug}]}, new: {labels: [{name: defect}]}}, {old: {labels: [{name: bug}]}, new: {}}]
  silent: [{old: {labels: [{name: bug}]}, new: {labels: [{name: docs}, {name: Bug}]}}]
