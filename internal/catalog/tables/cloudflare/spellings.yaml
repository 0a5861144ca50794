spellings:
  cloudflare:index/account:Account:
    terraform: [cloudflare_account]
  cloudflare:index/customHostnameFallbackOrigin:CustomHostnameFallbackOrigin:
    terraform: [cloudflare_custom_hostname_fallback_origin]
  cloudflare:index/d1Database:D1Database:
    terraform: [cloudflare_d1_database]
  cloudflare:index/list:List:
    terraform: [cloudflare_list]
  cloudflare:index/listItem:ListItem:
    terraform: [cloudflare_list_item]
  cloudflare:index/logpullRetention:LogpullRetention:
    terraform: [cloudflare_logpull_retention]
  cloudflare:index/pagesProject:PagesProject:
    terraform: [cloudflare_pages_project]
  cloudflare:index/queue:Queue:
    terraform: [cloudflare_queue]
  cloudflare:index/r2Bucket:R2Bucket:
    terraform: [cloudflare_r2_bucket]
  cloudflare:index/r2BucketCors:R2BucketCors:
    terraform: [cloudflare_r2_bucket_cors]
  cloudflare:index/r2BucketLifecycle:R2BucketLifecycle:
    terraform: [cloudflare_r2_bucket_lifecycle]
  cloudflare:index/r2BucketLock:R2BucketLock:
    terraform: [cloudflare_r2_bucket_lock]
  cloudflare:index/secretsStore:SecretsStore:
    terraform: [cloudflare_secrets_store]
  cloudflare:index/snippetRules:SnippetRules:
    terraform: [cloudflare_snippet_rules]
  cloudflare:index/workersCustomDomain:WorkersCustomDomain:
    terraform: [cloudflare_workers_custom_domain]
    aliases: [cloudflare:index/workerDomain:WorkerDomain, cloudflare:index/workersDomain:WorkersDomain]
  cloudflare:index/workersKv:WorkersKv:
    terraform: [cloudflare_workers_kv]
  cloudflare:index/workersKvNamespace:WorkersKvNamespace:
    terraform: [cloudflare_workers_kv_namespace]
  cloudflare:index/workersScript:WorkersScript:
    terraform: [cloudflare_workers_script]
    aliases: [cloudflare:index/workerScript:WorkerScript]
  cloudflare:index/zeroTrustTunnelCloudflared:ZeroTrustTunnelCloudflared:
    terraform: [cloudflare_zero_trust_tunnel_cloudflared]
    aliases: [cloudflare:index/tunnel:Tunnel]
  cloudflare:index/zone:Zone:
    terraform: [cloudflare_zone]
  cloudflare:index/zoneDnssec:ZoneDnssec:
    terraform: [cloudflare_zone_dnssec]
