# What others hold of a resource, and its replacement does not get again. Whether that matters depends on intent.
stateful:

- types: [azure-native:compute:VirtualMachine]
  loses: "its root disk and its addresses, unless they are set to outlive it"
  safely: "Keep data on a disk of its own, or ignore changes to the input that forces the replacement."
  advisory: true

- types: [azure-native:servicebus:Topic]
  loses: "the subscriptions that other stacks have to it"
  advisory: true

- types: [azure-native:managedidentity:UserAssignedIdentity]
  loses: "its generated ID or credential, which other systems hold"
  safely: "Create the new one beside it, and move its users before removing this one."
  advisory: true
  replacementOnly: true
