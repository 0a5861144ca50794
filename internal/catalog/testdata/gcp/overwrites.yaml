dataset-accesses:
  fires:
    - owner: {inputs: {project: app, datasetId: main, accesses: [{role: READER, userByEmail: a@example.com}]}}
      member: {inputs: {project: app, datasetId: main, role: READER, groupByEmail: b@example.com}}
    - owner: {inputs: {project: app, datasetId: main, accesses: [{role: READER, userByEmail: a@example.com}]}}
      member: {inputs: {project: app, datasetId: main, view: {projectId: app, datasetId: views, tableId: sales}}}
    - owner: {inputs: {project: app, datasetId: main, accesses: [{role: READER, userByEmail: a@example.com}]}}
      member: {inputs: {project: app, datasetId: main, routine: {projectId: app, datasetId: views, routineId: mask}}}
  silent:
    - owner: {inputs: {project: app, datasetId: main}}
      member: {inputs: {project: app, datasetId: main, role: READER, userByEmail: a@example.com}}
    - owner: {inputs: {project: app, datasetId: main, accesses: [{role: READER, userByEmail: a@example.com}, {view: {projectId:
        app, datasetId: views, tableId: sales}}]}}
      member: {inputs: {project: app, datasetId: main, view: {projectId: app, datasetId: views, tableId: sales}}}
    - owner: {inputs: {project: app, datasetId: main, accesses: [{dataset: {dataset: {projectId: app, datasetId: views}}}]}}
      member: {inputs: {project: app, datasetId: main, authorizedDataset: {dataset: {projectId: app, datasetId: views}}}}
    - owner: {inputs: {project: app, datasetId: main, accesses: [{role: READER, userByEmail: a@example.com}]}}
      member: {type: 'gcp:bigquery/datasetIamBinding:DatasetIamBinding', inputs: {project: app, datasetId: main, role:
        roles/bigquery.dataViewer, members: ['user:a@example.com']}}
    - owner: {inputs: {project: app, datasetId: main, accesses: [{role: READER, userByEmail: a@example.com}]}}
      member: {type: 'gcp:bigquery/datasetIamPolicy:DatasetIamPolicy', inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/bigquery.dataViewer","members":["user:a@example.com"]}]}'}}
dataset-policy-accesses:
  fires:
    - owner: {inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/bigquery.dataViewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, view: {projectId: app, datasetId: views, tableId: sales}}}
    - owner: {inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/bigquery.dataViewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, routine: {projectId: app, datasetId: views, routineId: mask}}}
    - owner: {inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/bigquery.dataViewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, authorizedDataset: {dataset: {projectId: app, datasetId: views}}}}
  silent:
    - owner: {inputs: {project: app, datasetId: main, policyData:
        '{"bindings":[{"role":"roles/bigquery.dataViewer","members":["user:a@example.com"]}]}'}}
      member: {inputs: {project: app, datasetId: main, role: READER, userByEmail: a@example.com}}
project-metadata:
  fires:
    - {owner: {inputs: {metadata: {a: x}}}, member: {inputs: {key: b, value: x}}}
  silent:
    - {owner: {inputs: {metadata: {a: x}}}, member: {inputs: {key: a, value: x}}}
    - {owner: {inputs: {project: other, metadata: {a: x}}}, member: {inputs: {project: app, key: b, value: x}}}
