probes:
  identity:
    token: core/getClientConfig:getClientConfig
    terraformToken: index/getClientConfig:getClientConfig
    arguments: "{}"

# A resource that is placed by the ID of a scope or parent can be in any subscription.
account:
  noun: subscription
  current: "live.identity.subscriptionId.lowerAscii()"
  stored: >-
    !has(inputs.location) || !has(inputs.resourceGroupName) && size(resource.id.split('/')) != 5 ? '' :
      regex.extract(resource.id.lowerAscii(), '^/subscriptions/([^/]+)/').orValue('')
