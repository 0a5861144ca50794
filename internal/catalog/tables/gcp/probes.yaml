probes:
  identity:
    token: organizations/getClientConfig:getClientConfig
    terraformToken: index/getClientConfig:getClientConfig
    arguments: "{}"

# Only a resource that names no project has its provider's.
account:
  noun: project
  current: "live.identity.project"
  stored: "has(inputs.project) || !has(outputs.selfLink) ? '' : outputs.?project.orValue('')"
