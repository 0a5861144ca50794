config: holdfast.json

cases:
- name: a scale-down from 10 to 4 is blocked
  before: [{type: kubernetes:apps/v1:Deployment, name: web, inputs: {spec: {replicas: 10}}}]
  after: [{type: kubernetes:apps/v1:Deployment, name: web, inputs: {spec: {replicas: 4}}}]
  expected: [{rule: sharp-scale-down, resource: web, status: blocked, contains: in steps}]
- name: a scale-down by half passes
  before: [{type: kubernetes:apps/v1:Deployment, name: web, inputs: {spec: {replicas: 10}}}]
  after: [{type: kubernetes:apps/v1:Deployment, name: web, inputs: {spec: {replicas: 5}}}]
  expected: []
- name: an unknown count is left to the update
  before: [{type: kubernetes:apps/v1:Deployment, name: web, inputs: {spec: {replicas: 10}}}]
  after: [{type: kubernetes:apps/v1:Deployment, name: web, inputs: {spec: {replicas: !unknown null}}}]
  expected: [{rule: sharp-scale-down, status: advisory, contains: might}]

- name: a major upgrade is blocked
  before: &database [{type: aws:rds/instance:Instance, name: db, inputs: {engineVersion: "16"}, outputs: {engineVersionActual: "16.4"}}]
  after: [{type: aws:rds/instance:Instance, name: db, inputs: {engineVersion: "17.1"}}]
  expected: [{rule: major-version-upgrade, status: blocked}]
- name: a minor upgrade passes
  before: *database
  after: [{type: aws:rds/instance:Instance, name: db, inputs: {engineVersion: "16.6"}}]
  expected: []

- name: opening a bucket is blocked
  before: &closed [{type: aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock, name: access, inputs: {bucket: files, blockPublicPolicy: true}}]
  after: &open [{type: aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock, name: access, inputs: {bucket: files}}]
  expected: [{rule: bucket-made-public, status: blocked, contains: Self-approval is off}]
- name: closing a bucket passes
  before: *open
  after: *closed
  expected: []

- name: removing an Ingress in production is blocked
  stack: {name: prod-eu}
  before: &ingress [{type: kubernetes:networking.k8s.io/v1:Ingress, name: shop, inputs: {spec: {rules: [{host: shop.example}]}}}]
  expected: [{rule: production-ingress-removed, status: blocked}]
- name: adding a host in production passes
  stack: {name: prod-eu}
  before: *ingress
  after: [{type: kubernetes:networking.k8s.io/v1:Ingress, name: shop, inputs: {spec: {rules: [{host: www.example}, {host: shop.example}]}}}]
  expected: []
- name: removing an Ingress elsewhere passes
  before: *ingress
  expected: []

- name: removing the owner tag is advisory
  before: &owned [{type: aws:sns/topic:Topic, name: events, inputs: {tags: {owner: shop}}}]
  after: [{type: aws:sns/topic:Topic, name: events}]
  expected: [{rule: owner-tag-removed, status: advisory}]
- name: changing the owner passes
  before: *owned
  after: [{type: aws:sns/topic:Topic, name: events, inputs: {tags: {owner: billing}}}]
  expected: []
