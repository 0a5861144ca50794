stateful:

- types: [kafka:index/topic:Topic]
  loses: "its messages and its consumers' offsets"
  safely: "Add the new topic beside it, move the producers, and let the consumers drain this one before removing it."
