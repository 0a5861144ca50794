stateful:

- types: [mysql:index/database:Database]
  loses: "its tables and their data"
  safely: "Restore a dump into a new database, and move the clients before removing this one."
