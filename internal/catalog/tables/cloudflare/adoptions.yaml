# Settings whose deletion calls no API, such as ZoneSetting and R2BucketLifecycle, are left out.
adoptions:

# Version 5 has name for scriptName.
- types: [cloudflare:index/workersScript:WorkersScript]
  identity: [accountId]
  optional: [scriptName, name, dispatchNamespace]
  global: true

- types: [cloudflare:index/workersKv:WorkersKv]
  identity: [namespaceId]
  optional: [keyName, key]
  global: true

- types: [cloudflare:index/workersCustomDomain:WorkersCustomDomain]
  identity: [accountId, hostname]
  global: true

- types: [cloudflare:index/r2BucketCors:R2BucketCors]
  identity: [accountId, bucketName]
  optional: [jurisdiction]
  global: true

- types: [cloudflare:index/customHostnameFallbackOrigin:CustomHostnameFallbackOrigin]
  identity: [zoneId]
  global: true

- types: [cloudflare:index/snippetRules:SnippetRules]
  identity: [zoneId]
  global: true

- types: [cloudflare:index/zoneDnssec:ZoneDnssec]
  identity: [zoneId]
  global: true
