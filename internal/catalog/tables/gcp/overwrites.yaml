overwrites:

- id: dataset-accesses
  owner:
    types: [gcp:bigquery/dataset:Dataset]
    when: "size(inputs.?accesses.orValue([])) > 0"
    keys: >-
      [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')].map(project, project + '/' +
      inputs.datasetId)
    <<: &accesses
      entries: >-
        (has(inputs.accesses) ? inputs.accesses :
            has(inputs.policyData) ? parseYAML(inputs.policyData).?bindings.orValue([]) : [inputs]).map(access,
          cel.bind(role, access.?role.orValue(''),
            (access.?members.orValue([]) +
              ['member', 'userByEmail', 'groupByEmail', 'domain', 'specialGroup', 'iamMember']
                .map(key, access[?key].orValue('')).filter(name, name != '') +
              [?access.?view, ?access.?routine, ?access.?dataset.?dataset, ?access.?authorizedDataset.?dataset].map(object,
                ['projectId', 'datasetId', 'tableId', 'routineId'].map(key, object[?key].orValue('')).join('.'))
            ).map(name, {
              'roles/bigquery.dataOwner': 'OWNER', 'roles/bigquery.dataEditor': 'WRITER', 'roles/bigquery.dataViewer': 'READER'
            }[?role].orValue(role) + ' ' + name.split(':').reverse()[0].lowerAscii()))).flatten()
  member:
    types:
      - gcp:bigquery/datasetAccess:DatasetAccess
      - gcp:bigquery/datasetIamMember:DatasetIamMember
      - gcp:bigquery/datasetIamBinding:DatasetIamBinding
      - gcp:bigquery/datasetIamPolicy:DatasetIamPolicy
    keys: >-
      [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')].map(project, project + '/' +
      inputs.datasetId)
    <<: *accesses
  fields: [accesses]
  setting: "the access list of one dataset"
  fix: "add the grant to accesses, or remove accesses and use only standalone resources."

- id: dataset-policy-accesses
  owner: &dataset-policy-accesses
    types: [gcp:bigquery/datasetIamPolicy:DatasetIamPolicy]
    keys: >-
      [inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')].map(project, project + '/' +
      inputs.datasetId)
    <<: &policy-accesses
      entries: >-
        (has(inputs.policyData) ? parseYAML(inputs.policyData).?bindings.orValue([]) : [inputs]).map(access,
          cel.bind(role, access.?role.orValue(''),
            (access.?members.orValue([]) +
              ['member', 'userByEmail', 'groupByEmail', 'domain', 'specialGroup', 'iamMember']
                .map(key, access[?key].orValue('')).filter(name, name != '') +
              [?access.?view, ?access.?routine, ?access.?dataset.?dataset, ?access.?authorizedDataset.?dataset].map(object,
                ['projectId', 'datasetId', 'tableId', 'routineId'].map(key, object[?key].orValue('')).join('.'))
            ).map(name, {
              'roles/bigquery.dataOwner': 'OWNER', 'roles/bigquery.dataEditor': 'WRITER', 'roles/bigquery.dataViewer': 'READER'
            }[?role].orValue(role) + ' ' + name.split(':').reverse()[0].lowerAscii()))).flatten()
  member:
    <<: *dataset-policy-accesses
    types: [gcp:bigquery/datasetAccess:DatasetAccess]
  fields: [policyData]
  setting: "the access list of one dataset"
  fix: "replace the IAM policy resource with DatasetAccess resources."

- id: project-metadata
  owner:
    types: [gcp:compute/projectMetadata:ProjectMetadata]
    keys: "[inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')].map(project, 'projects/' + project)"
    entries: "inputs.?metadata.orValue({}).map(key, key)"
  member:
    types: [gcp:compute/projectMetadataItem:ProjectMetadataItem]
    keys: "[inputs.?project.orValue(''), inputs.?project.or(outputs.?project).orValue('')].map(project, 'projects/' + project)"
    entries: "[inputs.key]"
  fields: [metadata]
  setting: "the Compute Engine metadata of one project"
  fix: "add the key to metadata, or use only ProjectMetadataItem resources."
