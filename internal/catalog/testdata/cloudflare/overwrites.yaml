list-items:
  fires:
    - {owner: {id: l1, inputs: {items: [{ip: 192.0.2.1}]}}, member: {inputs: {listId: l1, ip: 192.0.2.2}}}
    - {owner: {id: l1, inputs: {items: [{asn: 64496}]}}, member: {inputs: {listId: l1, asn: 64497}}}
    - {owner: {id: l1, inputs: {items: []}}, member: {inputs: {listId: l1, redirect: {sourceUrl: example.com/a}}}}
  silent:
    - {owner: {id: l1, inputs: {}}, member: {inputs: {listId: l1, ip: 192.0.2.2}}}
    - owner: {id: l1, inputs: {items: [{hostname: {urlHostname: example.com}}]}}
      member: {inputs: {listId: l1, hostname: {urlHostname: example.com}}}
