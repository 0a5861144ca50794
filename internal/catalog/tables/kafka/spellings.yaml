spellings:
  kafka:index/acl:Acl:
    terraform: [kafka_acl]
    properties: {resourceName: aclResourceName, resourceType: aclResourceType}
  kafka:index/quota:Quota:
    terraform: [kafka_quota]
  kafka:index/topic:Topic:
    terraform: [kafka_topic]
  kafka:index/userScramCredential:UserScramCredential:
    terraform: [kafka_user_scram_credential]
