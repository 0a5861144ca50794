# What others hold of a resource, and its replacement does not get again. Whether that matters depends on intent.
stateful:

- types: [gcp:compute/instance:Instance, gcp:compute/instanceFromTemplate:InstanceFromTemplate]
  loses: "its root disk and its addresses, unless they are set to outlive it"
  safely: "Keep data on a disk of its own, or ignore changes to the input that forces the replacement."
  advisory: true

- types: [gcp:pubsub/topic:Topic]
  loses: "the subscriptions that other stacks have to it"
  advisory: true

- types: [gcp:serviceaccount/account:Account, gcp:serviceaccount/key:Key, gcp:storage/hmacKey:HmacKey]
  loses: "its generated ID or credential, which other systems hold"
  safely: "Create the new one beside it, and move its users before removing this one."
  advisory: true
  replacementOnly: true

- id: project-service
  types: [gcp:projects/service:Service]
  when: "outputs.?disableOnDestroy.or(inputs.?disableOnDestroy).orValue(false)"
  loses: "the API for the whole project, which can delete the resources that others have made with it"
  safely: "Deploy it with disableOnDestroy: false first."
  advisory: true

updates:

- id: sql-restore
  types: [gcp:sql/databaseInstance:DatabaseInstance]
  fields: [restoreBackupContext, backupdrBackup]
  when: >-
    has(new.restoreBackupContext) && new.?restoreBackupContext != old.?restoreBackupContext ||
    new.?backupdrBackup.orValue('') != '' && new.?backupdrBackup != old.?backupdrBackup
  does: "restore a backup over the instance"
  loses: "Everything that was written since that backup is lost."
  fix: "restore the backup into a new instance."

- id: project-owner
  types: [gcp:projects/iAMPolicy:IAMPolicy]
  fields: [policyData]
  when: >-
    cel.bind(owners, [old, new].map(side,
      parseYAML(side.policyData).?bindings.orValue([]).filter(b, b.role == 'roles/owner').map(b, b.members).flatten()),
      size(owners[0]) > 0 && !sets.intersects(owners[0], owners[1]))
  does: "remove every present owner of the project"
  loses: "They can no longer change its policy."
  fix: "keep one of them until the new owner has been tried."
  advisory: true
