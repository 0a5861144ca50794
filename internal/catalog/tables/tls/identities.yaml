stateful:

- types: [tls:index/privateKey:PrivateKey]
  loses: "its generated key, which others may trust or have encrypted data with"
  safely: "Create the new one beside it, and move its users before removing this one."
  advisory: true
  replacementOnly: true
