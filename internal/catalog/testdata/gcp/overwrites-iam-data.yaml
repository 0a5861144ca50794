dataset-iam-policy:
  fires:
    - owner: {inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {datasetId: projects/app/datasets/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, role: roles/viewer, member: 'user:b@example.com'}}
dataset-iam-binding:
  fires:
    - owner: {inputs: {project: app, datasetId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {datasetId: projects/app/datasets/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, datasetId: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {project: app, datasetId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, datasetId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, datasetId: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
bigquery-table-iam-policy:
  fires:
    - owner: {inputs: {project: app, datasetId: main, tableId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {tableId: projects/app/datasets/main/tables/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, datasetId: main, tableId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, member: 'user:a@example.com', condition:
        {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, datasetId: main, tableId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, datasetId: main, tableId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, member: 'user:b@example.com'}}
bigquery-table-iam-binding:
  fires:
    - owner: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {tableId: projects/app/datasets/main/tables/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, datasetId: main, tableId: main, role: roles/viewer, member: 'user:b@example.com', condition:
        {title: never, expression: 'false'}}}
topic-iam-policy:
  fires:
    - owner: {inputs: {project: app, topic: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {topic: projects/app/topics/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, topic: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, topic: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
    - owner: {inputs: {project: app, topic: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {type: 'gcp:pubsub/topicIAMBinding:TopicIAMBinding', inputs: {project: app, topic: main, role: roles/viewer,
        members: ['user:a@example.com', 'user:b@example.com']}}
    - owner: {inputs: {project: app, topic: main, policyData: '{}'}}
      member: {inputs: {project: app, topic: main, role: roles/viewer, member: 'user:a@example.com'}}
    - owner: {outputs: {project: app}, inputs: {topic: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {topic: projects/app/topics/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, topic: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, topic: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, topic: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, topic: main, role: roles/viewer, member: 'user:b@example.com'}}
topic-iam-binding:
  fires:
    - owner: {inputs: {project: app, topic: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {topic: projects/app/topics/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, topic: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {project: app, topic: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, topic: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, topic: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
subscription-iam-policy:
  fires:
    - owner: {inputs: {project: app, subscription: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {subscription: projects/app/subscriptions/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, subscription: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, subscription: main, role: roles/viewer, member: 'user:a@example.com', condition: {title:
        never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, subscription: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, subscription: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, subscription: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, subscription: main, role: roles/viewer, member: 'user:b@example.com'}}
subscription-iam-binding:
  fires:
    - owner: {inputs: {project: app, subscription: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {subscription: projects/app/subscriptions/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, subscription: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, subscription: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, subscription: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, subscription: main, role: roles/viewer, member: 'user:b@example.com', condition: {title:
        never, expression: 'false'}}}
secret-iam-policy:
  fires:
    - owner: {inputs: {project: app, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {secretId: projects/app/secrets/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, secretId: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, secretId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, secretId: main, role: roles/viewer, member: 'user:b@example.com'}}
secret-iam-binding:
  fires:
    - owner: {inputs: {project: app, secretId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {secretId: projects/app/secrets/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, secretId: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {project: app, secretId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, secretId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, secretId: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
regional-secret-iam-policy:
  fires:
    - owner: {inputs: {project: app, location: us-east1, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {secretId: projects/app/locations/us-east1/secrets/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, member: 'user:a@example.com',
        condition: {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, location: us-east1, secretId: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, member: 'user:b@example.com'}}
regional-secret-iam-binding:
  fires:
    - owner: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {secretId: projects/app/locations/us-east1/secrets/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, location: us-east1, secretId: main, role: roles/viewer, member: 'user:b@example.com',
        condition: {title: never, expression: 'false'}}}
spanner-instance-iam-policy:
  fires:
    - owner: {inputs: {project: app, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {instance: projects/app/instances/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com'}}
spanner-instance-iam-binding:
  fires:
    - owner: {inputs: {project: app, instance: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {instance: projects/app/instances/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, instance: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, instance: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
spanner-database-iam-policy:
  fires:
    - owner: {inputs: {project: app, instance: main, database: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {database: projects/app/instances/main/databases/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, instance: main, database: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, database: main, role: roles/viewer, member: 'user:a@example.com', condition:
        {title: never, expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, instance: main, database: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, database: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, instance: main, database: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, database: main, role: roles/viewer, member: 'user:b@example.com'}}
spanner-database-iam-binding:
  fires:
    - owner: {inputs: {project: app, instance: main, database: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {database: projects/app/instances/main/databases/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, instance: main, database: main, role: roles/viewer, members: ['user:a@example.com',
        'user:b@example.com']}}
      member: {inputs: {project: app, instance: main, database: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, instance: main, database: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, instance: main, database: main, role: roles/viewer, member: 'user:b@example.com', condition:
        {title: never, expression: 'false'}}}
bigtable-instance-iam-policy:
  fires:
    - owner: {inputs: {project: app, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {instance: projects/app/instances/main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:a@example.com', condition: {title: never,
        expression: 'false'}}}
  silent:
    - owner: {inputs: {project: app, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com","user:b@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: other, instance: main, policyData:
        '{"bindings":[{"role":"roles/viewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com'}}
bigtable-instance-iam-binding:
  fires:
    - owner: {inputs: {project: app, instance: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {instance: projects/app/instances/main, role: roles/viewer, member: 'user:b@example.com'}}
  silent:
    - owner: {inputs: {project: app, instance: main, role: roles/viewer, members: ['user:a@example.com', 'user:b@example.com']}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com'}}
    - owner: {inputs: {project: app, instance: main, role: roles/viewer, members: ['user:a@example.com']}}
      member: {inputs: {project: app, instance: main, role: roles/viewer, member: 'user:b@example.com', condition: {title: never,
        expression: 'false'}}}
