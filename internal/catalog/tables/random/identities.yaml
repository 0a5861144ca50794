stateful:

- types: [random:index/randomBytes:RandomBytes, random:index/randomPassword:RandomPassword]
  loses: "its generated value, which may still be the password or key of something that this update does not change"
  safely: "Ignore changes to the inputs that force a new value."
  advisory: true
  replacementOnly: true
