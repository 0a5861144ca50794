# Tokens of version 2, whose modules version 3 renamed.
spellings:
  azure-native:applicationinsights:Component:
    aliases: [azure-native:insights:Component]
  azure-native:cosmosdb:CassandraCluster:
    aliases: [azure-native:documentdb:CassandraCluster]
  azure-native:cosmosdb:CassandraResourceCassandraKeyspace:
    aliases: [azure-native:documentdb:CassandraResourceCassandraKeyspace]
  azure-native:cosmosdb:CassandraResourceCassandraTable:
    aliases: [azure-native:documentdb:CassandraResourceCassandraTable]
  azure-native:cosmosdb:DatabaseAccount:
    aliases: [azure-native:documentdb:DatabaseAccount]
  azure-native:cosmosdb:GremlinResourceGremlinDatabase:
    aliases: [azure-native:documentdb:GremlinResourceGremlinDatabase]
  azure-native:cosmosdb:GremlinResourceGremlinGraph:
    aliases: [azure-native:documentdb:GremlinResourceGremlinGraph]
  azure-native:cosmosdb:MongoDBResourceMongoDBCollection:
    aliases: [azure-native:documentdb:MongoDBResourceMongoDBCollection]
  azure-native:cosmosdb:MongoDBResourceMongoDBDatabase:
    aliases: [azure-native:documentdb:MongoDBResourceMongoDBDatabase]
  azure-native:cosmosdb:SqlResourceSqlContainer:
    aliases: [azure-native:documentdb:SqlResourceSqlContainer]
  azure-native:cosmosdb:SqlResourceSqlDatabase:
    aliases: [azure-native:documentdb:SqlResourceSqlDatabase]
  azure-native:cosmosdb:TableResourceTable:
    aliases: [azure-native:documentdb:TableResourceTable]
  azure-native:dns:Zone:
    aliases: [azure-native:network:Zone]
  azure-native:iothub:IotHubResource:
    aliases: [azure-native:devices:IotHubResource]
  azure-native:mongocluster:MongoCluster:
    aliases: [azure-native:documentdb:MongoCluster]
  azure-native:privatedns:PrivateZone:
    aliases: [azure-native:network:PrivateZone]
  azure-native:redis:Redis:
    aliases: [azure-native:cache:Redis]
  azure-native:redisenterprise:Database:
    aliases: [azure-native:cache:Database]
  azure-native:redisenterprise:RedisEnterprise:
    aliases: [azure-native:cache:RedisEnterprise]
