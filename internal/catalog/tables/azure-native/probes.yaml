probes:
  identity:
    token: authorization:getClientConfig
    arguments: "{}"

# A resource that is placed by the ID of a scope or subscription can be in any.
account:
  noun: subscription
  current: "live.identity.subscriptionId.lowerAscii()"
  stored: >-
    !has(inputs.resourceGroupName) || has(inputs.subscriptionId) ? '' :
      regex.extract(resource.id.lowerAscii(), '^/subscriptions/([^/]+)/').orValue('')
