updates:

- id: drop-cascade-on
  types: [postgresql:index/schema:Schema, postgresql:index/extension:Extension]
  fields: [dropCascade]
  when: "new.?dropCascade.orValue(false)"
  does: "turn on dropCascade"
  loses: "Removing the resource then drops everything that depends on it."
  fix: "leave dropCascade off unless that data is to be deleted."
  advisory: true
