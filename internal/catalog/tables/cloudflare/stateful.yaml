stateful:

- types: [cloudflare:index/account:Account]
  loses: "all its zones, Workers and stored data"
  safely: "Move the zones and the data to another account before removing this one."

- types: [cloudflare:index/zone:Zone]
  loses: "all its DNS records, certificates and settings, and possibly its name servers"
  safely: "Export its records first. A new zone serves nothing until the registrar has its name servers."

- types: [cloudflare:index/r2Bucket:R2Bucket]
  loses: "its objects"
  safely: &copy "Create the new one beside it, copy the data, and move the clients before removing this one."

- types: [cloudflare:index/d1Database:D1Database]
  loses: "its tables and their Time Travel history"
  safely: "Run `wrangler d1 export`, import into a new database, and move the Workers before removing this one."

- types: [cloudflare:index/workersKvNamespace:WorkersKvNamespace]
  loses: "all its keys and values"
  safely: *copy

- types: [cloudflare:index/queue:Queue]
  loses: "its unconsumed messages"
  safely: "Add the new queue beside it, move the producers, and let the consumers drain this one before removing it."

# A binding with scriptName refers to another Worker's class.
- id: durable-objects
  types: [cloudflare:index/workersScript:WorkersScript]
  when: >-
    inputs.?bindings.orValue([]).exists(b, b.type == 'durable_object_namespace' && has(b.className) &&
    (!has(b.scriptName) || b.scriptName == inputs.?scriptName.orValue('')))
  loses: "the storage of the Durable Objects that it implements"
  safely: "Move the classes to the new Worker with a transferredClasses migration before removing this one."

# Without force, the deletion of a store that has secrets fails.
- id: secrets-store
  types: [cloudflare:index/secretsStore:SecretsStore]
  when: "inputs.?force.orValue(false)"
  loses: "all its secrets"
  safely: "Create the secrets in the new store, and move the bindings before removing this one."

- types: [cloudflare:index/pagesProject:PagesProject]
  loses: "its deployments and its pages.dev subdomain"
  advisory: true

- types: [cloudflare:index/zeroTrustTunnelCloudflared:ZeroTrustTunnelCloudflared]
  loses: "its ID and credentials, which its connectors and DNS records use"
  advisory: true
