cloud-run-iam-policy:
  fires:
    - owner: {inputs: {project: app, location: us-east1, service: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {service: projects/app/locations/us-east1/services/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, service: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, member: 'user:a@example.com',
        condition: {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, service: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, location: us-east1, service: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, member: 'user:b@example.com'}}
cloud-run-iam-binding:
  fires:
    - owner: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {service: projects/app/locations/us-east1/services/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, location: us-east1, service: main, role: roles/viewer, member: 'user:b@example.com',
        condition: {title: never, expression: 'false'}}}
cloud-run-service-iam-policy:
  fires:
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {name: projects/app/locations/us-east1/services/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:a@example.com', condition:
        {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
cloud-run-service-iam-binding:
  fires:
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {name: projects/app/locations/us-east1/services/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com', condition:
        {title: never, expression: 'false'}}}
cloud-run-job-iam-policy:
  fires:
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {name: projects/app/locations/us-east1/jobs/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:a@example.com', condition:
        {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
cloud-run-job-iam-binding:
  fires:
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {name: projects/app/locations/us-east1/jobs/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com', condition:
        {title: never, expression: 'false'}}}
repository-iam-policy:
  fires:
    - owner: {inputs: {project: app, location: us-east1, repository: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {repository: projects/app/locations/us-east1/repositories/main, role: roles/viewer, member:
        'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, repository: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, member: 'user:a@example.com',
        condition: {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, repository: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, location: us-east1, repository: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, member: 'user:b@example.com'}}
repository-iam-binding:
  fires:
    - owner: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {repository: projects/app/locations/us-east1/repositories/main, role: roles/viewer, member:
        'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, location: us-east1, repository: main, role: roles/viewer, member: 'user:b@example.com',
        condition: {title: never, expression: 'false'}}}
function-iam-policy:
  fires:
    - owner: {inputs: {project: app, region: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {cloudFunction: projects/app/locations/us-east1/functions/main, role: roles/viewer, member:
        'user:b@example.com'}}
    - owner: {inputs: {project: app, region: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:a@example.com',
        condition: {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, region: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, region: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com'}}
function-iam-binding:
  fires:
    - owner: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {cloudFunction: projects/app/locations/us-east1/functions/main, role: roles/viewer, member:
        'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, region: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com',
        condition: {title: never, expression: 'false'}}}
function-v2-iam-policy:
  fires:
    - owner: {inputs: {project: app, location: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {cloudFunction: projects/app/locations/us-east1/functions/main, role: roles/viewer, member:
        'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:a@example.com',
        condition: {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, location: us-east1, cloudFunction: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com'}}
function-v2-iam-binding:
  fires:
    - owner: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, members:
        ['user:a@example.com']}}
      member: {inputs: {cloudFunction: projects/app/locations/us-east1/functions/main, role: roles/viewer, member:
        'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, members:
        ['user:a@example.com']}}
      member: {inputs: {project: app, location: us-east1, cloudFunction: main, role: roles/viewer, member: 'user:b@example.com',
        condition: {title: never, expression: 'false'}}}
task-queue-iam-policy:
  fires:
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {name: projects/app/locations/us-east1/queues/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:a@example.com', condition:
        {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, location: us-east1, name: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
task-queue-iam-binding:
  fires:
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {name: projects/app/locations/us-east1/queues/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, location: us-east1, name: main, role: roles/viewer, member: 'user:b@example.com', condition:
        {title: never, expression: 'false'}}}
subnetwork-iam-policy:
  fires:
    - owner: {inputs: {project: app, region: us-east1, subnetwork: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {subnetwork: projects/app/regions/us-east1/subnetworks/main, role: roles/viewer, member:
        'user:b@example.com'}}
    - owner: {inputs: {project: app, region: us-east1, subnetwork: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, member: 'user:a@example.com',
        condition: {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, region: us-east1, subnetwork: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, region: us-east1, subnetwork: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, member: 'user:b@example.com'}}
subnetwork-iam-binding:
  fires:
    - owner: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {subnetwork: projects/app/regions/us-east1/subnetworks/main, role: roles/viewer, member:
        'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, region: us-east1, subnetwork: main, role: roles/viewer, member: 'user:b@example.com',
        condition: {title: never, expression: 'false'}}}
instance-iam-policy:
  fires:
    - owner: {inputs: {project: app, zone: us-east1-b, instanceName: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {instanceName: projects/app/zones/us-east1-b/instances/main, role: roles/viewer, member:
        'user:b@example.com'}}
    - owner: {inputs: {project: app, zone: us-east1-b, instanceName: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, member: 'user:a@example.com',
        condition: {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, zone: us-east1-b, instanceName: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, zone: us-east1-b, instanceName: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, member: 'user:b@example.com'}}
instance-iam-binding:
  fires:
    - owner: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {instanceName: projects/app/zones/us-east1-b/instances/main, role: roles/viewer, member:
        'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, zone: us-east1-b, instanceName: main, role: roles/viewer, member: 'user:b@example.com',
        condition: {title: never, expression: 'false'}}}
