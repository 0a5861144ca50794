spellings:
  mysql:index/database:Database:
    terraform: [mysql_database]
  mysql:index/grant:Grant:
    terraform: [mysql_grant]
