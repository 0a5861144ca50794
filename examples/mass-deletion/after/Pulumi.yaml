name: mass-deletion
runtime: yaml
resources: {}
