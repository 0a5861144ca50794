project-iam-policy:
  fires:
    - owner: {inputs: {project: app, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: projects/app, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, role: roles/viewer, member: 'user:a@example.com', condition: {title: never, expression:
        'false'}}}
    - owner: {inputs: {project: app, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {type: 'gcp:projects/iAMBinding:IAMBinding', inputs: {project: app, role: roles/viewer, members:
        ['user:a@example.com', 'user:b@example.com']}}
    - owner: {inputs: {project: app, policyData: '{}'}}
      member: {inputs: {project: app, role: roles/viewer, member: 'user:a@example.com'}}
  silent:
    - owner: {inputs: {project: app, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, role: roles/viewer, member: 'user:b@example.com'}}
project-iam-binding:
  fires:
    - owner: {inputs: {project: app, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: projects/app, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, role: roles/viewer, members: ['user:a@example.com']}}
      member: {type: 'gcp:projects/iAMBinding:IAMBinding', inputs: {project: app, role: roles/viewer, members:
        ['user:b@example.com']}}
    - owner: {inputs: {project: app, role: roles/viewer, members: ['user:a@example.com'], condition: {title: never, expression:
        'false'}}}
      member: {inputs: {project: app, role: roles/viewer, member: 'user:b@example.com', condition: {title: never, expression:
        'false'}}}
  silent:
    - owner: {inputs: {project: app, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {project: app, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, role: roles/viewer, member: 'user:b@example.com', condition: {title: never, expression:
        'false'}}}
    - owner: {inputs: {project: app, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, role: roles/editor, member: 'user:b@example.com'}}
folder-iam-policy:
  fires:
    - owner: {inputs: {folder: main, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {folder: folders/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {folder: main, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {folder: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never, expression:
        'false'}}}
  silent:
    - owner: {inputs: {folder: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {folder: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {folder: other, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {folder: main, role: roles/viewer, member: 'user:b@example.com'}}
folder-iam-binding:
  fires:
    - owner: {inputs: {folder: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {folder: folders/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {folder: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {folder: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {folder: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {folder: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never, expression:
        'false'}}}
organization-iam-policy:
  fires:
    - owner: {inputs: {orgId: main, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {orgId: organizations/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {orgId: main, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {orgId: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never, expression:
        'false'}}}
  silent:
    - owner: {inputs: {orgId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {orgId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {orgId: other, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {orgId: main, role: roles/viewer, member: 'user:b@example.com'}}
organization-iam-binding:
  fires:
    - owner: {inputs: {orgId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {orgId: organizations/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {orgId: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {orgId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {orgId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {orgId: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never, expression:
        'false'}}}
billing-account-iam-policy:
  fires:
    - owner: {inputs: {billingAccountId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {billingAccountId: billingAccounts/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {billingAccountId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {billingAccountId: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {billingAccountId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {billingAccountId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {billingAccountId: other, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {billingAccountId: main, role: roles/viewer, member: 'user:b@example.com'}}
billing-account-iam-binding:
  fires:
    - owner: {inputs: {billingAccountId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {billingAccountId: billingAccounts/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {billingAccountId: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {billingAccountId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {billingAccountId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {billingAccountId: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
bucket-iam-policy:
  fires:
    - owner: {inputs: {bucket: main, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {bucket: b/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {bucket: main, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {bucket: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never, expression:
        'false'}}}
  silent:
    - owner: {inputs: {bucket: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {bucket: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {bucket: other, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {bucket: main, role: roles/viewer, member: 'user:b@example.com'}}
bucket-iam-binding:
  fires:
    - owner: {inputs: {bucket: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {bucket: b/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {bucket: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {bucket: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {bucket: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {bucket: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never, expression:
        'false'}}}
service-account-iam-policy:
  fires:
    - owner: {inputs: {serviceAccountId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {serviceAccountId: projects/app/serviceAccounts/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {serviceAccountId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {serviceAccountId: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {serviceAccountId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {serviceAccountId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {serviceAccountId: other, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {serviceAccountId: main, role: roles/viewer, member: 'user:b@example.com'}}
service-account-iam-binding:
  fires:
    - owner: {inputs: {serviceAccountId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {serviceAccountId: projects/app/serviceAccounts/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {serviceAccountId: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {serviceAccountId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {serviceAccountId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {serviceAccountId: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
key-ring-iam-policy:
  fires:
    - owner: {inputs: {keyRingId: app/us/ring, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {keyRingId: projects/app/locations/us/keyRings/ring, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {keyRingId: app/us/ring, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {keyRingId: app/us/ring, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {keyRingId: app/us/ring, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {keyRingId: app/us/ring, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {keyRingId: other, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {keyRingId: app/us/ring, role: roles/viewer, member: 'user:b@example.com'}}
key-ring-iam-binding:
  fires:
    - owner: {inputs: {keyRingId: app/us/ring, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {keyRingId: projects/app/locations/us/keyRings/ring, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {keyRingId: app/us/ring, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {keyRingId: app/us/ring, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {keyRingId: app/us/ring, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {keyRingId: app/us/ring, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
crypto-key-iam-policy:
  fires:
    - owner: {inputs: {cryptoKeyId: app/us/ring/key, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {cryptoKeyId: projects/app/locations/us/keyRings/ring/cryptoKeys/key, role: roles/viewer, member:
        'user:b@example.com'}}
    - owner: {inputs: {cryptoKeyId: app/us/ring/key, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {cryptoKeyId: app/us/ring/key, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {cryptoKeyId: other, policyData: '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, member: 'user:b@example.com'}}
crypto-key-iam-binding:
  fires:
    - owner: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {cryptoKeyId: projects/app/locations/us/keyRings/ring/cryptoKeys/key, role: roles/viewer, member:
        'user:b@example.com'}}
  silent:
    - owner: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {cryptoKeyId: app/us/ring/key, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
