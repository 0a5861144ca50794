durable-objects:
  fires:
    - {inputs: {scriptName: app, bindings: [{type: durable_object_namespace, name: ROOM, className: Room}]}}
    - {inputs: {scriptName: app, bindings: [{type: durable_object_namespace, name: ROOM, className: Room, scriptName: app}]}}
  silent:
    - {inputs: {scriptName: app}}
    - {inputs: {scriptName: app, bindings: [{type: kv_namespace, name: CACHE}]}}
    - {inputs: {scriptName: app, bindings: [{type: durable_object_namespace, name: ROOM, className: Room, scriptName: chat}]}}
secrets-store:
  fires: [{inputs: {force: true}}]
  silent: [{inputs: {}}]
