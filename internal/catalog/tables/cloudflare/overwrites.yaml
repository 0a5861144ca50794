overwrites:

# Version 5 has each item's fields under `value`, where they cannot be compared.
- id: list-items
  owner:
    types: [cloudflare:index/list:List]
    when: "has(inputs.items)"
    keys: "[resource.id]"
    entries: "inputs.items.map(i, string(i.?ip.or(i.?asn).or(i.?hostname.?urlHostname).or(i.?redirect.?sourceUrl).orValue('')))"
  member:
    types: [cloudflare:index/listItem:ListItem]
    keys: "[inputs.listId]"
    entries: "[string(inputs.?ip.or(inputs.?asn).or(inputs.?hostname.?urlHostname).or(inputs.?redirect.?sourceUrl).orValue(''))]"
  fields: [items]
  setting: "the list's items"
  fix: "remove items from the List, and declare each item as a ListItem."
