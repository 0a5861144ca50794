# The terraform-provider bridge pluralizes lists, and keeps a plugin-framework block as a list of one element.
spellings:
  aws:acmpca/certificateAuthority:CertificateAuthority: {terraform: [aws_acmpca_certificate_authority]}
  aws:amp/workspace:Workspace: {terraform: [aws_prometheus_workspace]}
  aws:apigateway/apiKey:ApiKey: {terraform: [aws_api_gateway_api_key]}
  aws:apigateway/restApi:RestApi: {terraform: [aws_api_gateway_rest_api]}
  aws:apigateway/restApiPolicy:RestApiPolicy: {terraform: [aws_api_gateway_rest_api_policy]}
  aws:appautoscaling/policy:Policy: {terraform: [aws_appautoscaling_policy]}
  aws:appautoscaling/target:Target: {terraform: [aws_appautoscaling_target]}
  aws:athena/database:Database: {terraform: [aws_athena_database]}
  aws:autoscaling/attachment:Attachment: {terraform: [aws_autoscaling_attachment]}
  aws:autoscaling/group:Group: {terraform: [aws_autoscaling_group]}
  aws:autoscaling/lifecycleHook:LifecycleHook: {terraform: [aws_autoscaling_lifecycle_hook]}
  aws:autoscaling/policy:Policy: {terraform: [aws_autoscaling_policy]}
  aws:backup/logicallyAirGappedVault:LogicallyAirGappedVault: {terraform: [aws_backup_logically_air_gapped_vault]}
  aws:backup/plan:Plan: {terraform: [aws_backup_plan]}
  aws:backup/selection:Selection: {terraform: [aws_backup_selection]}
  aws:backup/vault:Vault: {terraform: [aws_backup_vault]}
  aws:backup/vaultNotifications:VaultNotifications: {terraform: [aws_backup_vault_notifications]}
  aws:backup/vaultPolicy:VaultPolicy: {terraform: [aws_backup_vault_policy]}
  aws:cloudhsmv2/cluster:Cluster: {terraform: [aws_cloudhsm_v2_cluster]}
  aws:cloudtrail/eventDataStore:EventDataStore: {terraform: [aws_cloudtrail_event_data_store]}
  aws:cloudwatch/compositeAlarm:CompositeAlarm: {terraform: [aws_cloudwatch_composite_alarm]}
  aws:cloudwatch/dashboard:Dashboard: {terraform: [aws_cloudwatch_dashboard]}
  aws:cloudwatch/eventArchive:EventArchive: {terraform: [aws_cloudwatch_event_archive]}
  aws:cloudwatch/eventBusPolicy:EventBusPolicy: {terraform: [aws_cloudwatch_event_bus_policy]}
  aws:cloudwatch/eventRule:EventRule: {terraform: [aws_cloudwatch_event_rule]}
  aws:cloudwatch/eventTarget:EventTarget: {terraform: [aws_cloudwatch_event_target]}
  aws:cloudwatch/logGroup:LogGroup: {terraform: [aws_cloudwatch_log_group]}
  aws:cloudwatch/logMetricFilter:LogMetricFilter: {terraform: [aws_cloudwatch_log_metric_filter]}
  aws:cloudwatch/logResourcePolicy:LogResourcePolicy: {terraform: [aws_cloudwatch_log_resource_policy]}
  aws:cloudwatch/logSubscriptionFilter:LogSubscriptionFilter:
    terraform: [aws_cloudwatch_log_subscription_filter]
    properties:
      logGroupName: logGroup
  aws:cloudwatch/metricAlarm:MetricAlarm:
    terraform: [aws_cloudwatch_metric_alarm]
    properties:
      alarmName: name
  aws:codeartifact/repository:Repository: {terraform: [aws_codeartifact_repository]}
  aws:codecommit/repository:Repository: {terraform: [aws_codecommit_repository]}
  aws:cognito/identityPool:IdentityPool: {terraform: [aws_cognito_identity_pool]}
  aws:cognito/userPool:UserPool: {terraform: [aws_cognito_user_pool]}
  aws:directoryservice/directory:Directory: {terraform: [aws_directory_service_directory]}
  aws:dlm/lifecyclePolicy:LifecyclePolicy: {terraform: [aws_dlm_lifecycle_policy]}
  aws:docdb/cluster:Cluster: {terraform: [aws_docdb_cluster]}
  aws:docdb/clusterSnapshot:ClusterSnapshot: {terraform: [aws_docdb_cluster_snapshot]}
  aws:docdb/elasticCluster:ElasticCluster: {terraform: [aws_docdbelastic_cluster]}
  aws:docdb/globalCluster:GlobalCluster: {terraform: [aws_docdb_global_cluster]}
  aws:dsql/cluster:Cluster: {terraform: [aws_dsql_cluster]}
  aws:dynamodb/resourcePolicy:ResourcePolicy: {terraform: [aws_dynamodb_resource_policy]}
  aws:dynamodb/table:Table: {terraform: [aws_dynamodb_table]}
  aws:dynamodb/tableReplica:TableReplica: {terraform: [aws_dynamodb_table_replica]}
  aws:ebs/snapshot:Snapshot: {terraform: [aws_ebs_snapshot]}
  aws:ebs/snapshotCopy:SnapshotCopy: {terraform: [aws_ebs_snapshot_copy]}
  aws:ebs/snapshotImport:SnapshotImport: {terraform: [aws_ebs_snapshot_import]}
  aws:ebs/volume:Volume: {terraform: [aws_ebs_volume]}
  aws:ec2/ami:Ami: {terraform: [aws_ami]}
  aws:ec2/amiCopy:AmiCopy: {terraform: [aws_ami_copy]}
  aws:ec2/amiFromInstance:AmiFromInstance: {terraform: [aws_ami_from_instance]}
  aws:ec2/defaultNetworkAcl:DefaultNetworkAcl:
    terraform: [aws_default_network_acl]
    properties:
      ingresses: ingress
      egresses: egress
  aws:ec2/defaultRouteTable:DefaultRouteTable: {terraform: [aws_default_route_table]}
  aws:ec2/defaultSecurityGroup:DefaultSecurityGroup:
    terraform: [aws_default_security_group]
    properties:
      ingresses: ingress
      egresses: egress
  aws:ec2/eip:Eip: {terraform: [aws_eip]}
  aws:ec2/instance:Instance: {terraform: [aws_instance]}
  aws:ec2/managedPrefixList:ManagedPrefixList: {terraform: [aws_ec2_managed_prefix_list]}
  aws:ec2/managedPrefixListEntry:ManagedPrefixListEntry: {terraform: [aws_ec2_managed_prefix_list_entry]}
  aws:ec2/networkAcl:NetworkAcl:
    terraform: [aws_network_acl]
    properties:
      ingresses: ingress
      egresses: egress
  aws:ec2/networkAclRule:NetworkAclRule: {terraform: [aws_network_acl_rule]}
  aws:ec2/route:Route: {terraform: [aws_route]}
  aws:ec2/routeTable:RouteTable: {terraform: [aws_route_table]}
  aws:ec2/securityGroup:SecurityGroup:
    terraform: [aws_security_group]
    properties:
      ingresses: ingress
      egresses: egress
  aws:ec2/securityGroupRule:SecurityGroupRule: {terraform: [aws_security_group_rule]}
  aws:ec2/tag:Tag: {terraform: [aws_ec2_tag]}
  aws:ec2/vpcEndpoint:VpcEndpoint: {terraform: [aws_vpc_endpoint]}
  aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation:
    terraform: [aws_vpc_endpoint_route_table_association]
  aws:ec2/vpcEndpointSubnetAssociation:VpcEndpointSubnetAssociation: {terraform: [aws_vpc_endpoint_subnet_association]}
  aws:ec2/vpcSecurityGroupRulesExclusive:VpcSecurityGroupRulesExclusive: {terraform: [aws_vpc_security_group_rules_exclusive]}
  aws:ec2/vpnGatewayRoutePropagation:VpnGatewayRoutePropagation: {terraform: [aws_vpn_gateway_route_propagation]}
  aws:ecr/lifecyclePolicy:LifecyclePolicy: {terraform: [aws_ecr_lifecycle_policy]}
  aws:ecr/repository:Repository: {terraform: [aws_ecr_repository]}
  aws:ecr/repositoryPolicy:RepositoryPolicy: {terraform: [aws_ecr_repository_policy]}
  aws:ecrpublic/repository:Repository: {terraform: [aws_ecrpublic_repository]}
  aws:ecs/cluster:Cluster: {terraform: [aws_ecs_cluster]}
  aws:ecs/clusterCapacityProviders:ClusterCapacityProviders: {terraform: [aws_ecs_cluster_capacity_providers]}
  aws:efs/backupPolicy:BackupPolicy: {terraform: [aws_efs_backup_policy]}
  aws:efs/fileSystem:FileSystem: {terraform: [aws_efs_file_system]}
  aws:efs/fileSystemPolicy:FileSystemPolicy: {terraform: [aws_efs_file_system_policy]}
  aws:eks/accessEntry:AccessEntry: {terraform: [aws_eks_access_entry]}
  aws:eks/accessPolicyAssociation:AccessPolicyAssociation: {terraform: [aws_eks_access_policy_association]}
  aws:eks/cluster:Cluster: {terraform: [aws_eks_cluster]}
  aws:elasticache/cluster:Cluster: {terraform: [aws_elasticache_cluster]}
  aws:elasticache/replicationGroup:ReplicationGroup: {terraform: [aws_elasticache_replication_group]}
  aws:elasticache/serverlessCache:ServerlessCache: {terraform: [aws_elasticache_serverless_cache]}
  aws:elasticsearch/domain:Domain: {terraform: [aws_elasticsearch_domain]}
  aws:elb/attachment:Attachment: {terraform: [aws_elb_attachment]}
  aws:elb/loadBalancer:LoadBalancer: {terraform: [aws_elb]}
  aws:fsx/backup:Backup: {terraform: [aws_fsx_backup]}
  aws:fsx/lustreFileSystem:LustreFileSystem: {terraform: [aws_fsx_lustre_file_system]}
  aws:fsx/ontapFileSystem:OntapFileSystem: {terraform: [aws_fsx_ontap_file_system]}
  aws:fsx/ontapVolume:OntapVolume: {terraform: [aws_fsx_ontap_volume]}
  aws:fsx/openZfsFileSystem:OpenZfsFileSystem: {terraform: [aws_fsx_openzfs_file_system]}
  aws:fsx/openZfsSnapshot:OpenZfsSnapshot: {terraform: [aws_fsx_openzfs_snapshot]}
  aws:fsx/openZfsVolume:OpenZfsVolume: {terraform: [aws_fsx_openzfs_volume]}
  aws:fsx/windowsFileSystem:WindowsFileSystem: {terraform: [aws_fsx_windows_file_system]}
  aws:glacier/vault:Vault: {terraform: [aws_glacier_vault]}
  aws:globalaccelerator/accelerator:Accelerator: {terraform: [aws_globalaccelerator_accelerator]}
  aws:glue/catalogDatabase:CatalogDatabase: {terraform: [aws_glue_catalog_database]}
  aws:grafana/workspace:Workspace: {terraform: [aws_grafana_workspace]}
  aws:iam/groupMembership:GroupMembership: {terraform: [aws_iam_group_membership]}
  aws:iam/groupPoliciesExclusive:GroupPoliciesExclusive: {terraform: [aws_iam_group_policies_exclusive]}
  aws:iam/groupPolicy:GroupPolicy: {terraform: [aws_iam_group_policy]}
  aws:iam/groupPolicyAttachment:GroupPolicyAttachment: {terraform: [aws_iam_group_policy_attachment]}
  aws:iam/groupPolicyAttachmentsExclusive:GroupPolicyAttachmentsExclusive:
    terraform: [aws_iam_group_policy_attachments_exclusive]
  aws:iam/policyAttachment:PolicyAttachment: {terraform: [aws_iam_policy_attachment]}
  aws:iam/accessKey:AccessKey: {terraform: [aws_iam_access_key]}
  aws:iam/user:User: {terraform: [aws_iam_user]}
  aws:iam/role:Role: {terraform: [aws_iam_role]}
  aws:iam/rolePoliciesExclusive:RolePoliciesExclusive: {terraform: [aws_iam_role_policies_exclusive]}
  aws:iam/rolePolicy:RolePolicy: {terraform: [aws_iam_role_policy]}
  aws:iam/rolePolicyAttachment:RolePolicyAttachment: {terraform: [aws_iam_role_policy_attachment]}
  aws:iam/rolePolicyAttachmentsExclusive:RolePolicyAttachmentsExclusive:
    terraform: [aws_iam_role_policy_attachments_exclusive]
  aws:iam/userGroupMembership:UserGroupMembership: {terraform: [aws_iam_user_group_membership]}
  aws:iam/userPoliciesExclusive:UserPoliciesExclusive: {terraform: [aws_iam_user_policies_exclusive]}
  aws:iam/userPolicy:UserPolicy: {terraform: [aws_iam_user_policy]}
  aws:iam/userPolicyAttachment:UserPolicyAttachment: {terraform: [aws_iam_user_policy_attachment]}
  aws:iam/userPolicyAttachmentsExclusive:UserPolicyAttachmentsExclusive:
    terraform: [aws_iam_user_policy_attachments_exclusive]
  aws:keyspaces/keyspace:Keyspace: {terraform: [aws_keyspaces_keyspace]}
  aws:keyspaces/table:Table: {terraform: [aws_keyspaces_table]}
  aws:kinesis/resourcePolicy:ResourcePolicy: {terraform: [aws_kinesis_resource_policy]}
  aws:kinesis/stream:Stream: {terraform: [aws_kinesis_stream]}
  aws:kinesis/videoStream:VideoStream: {terraform: [aws_kinesis_video_stream]}
  aws:kms/externalKey:ExternalKey: {terraform: [aws_kms_external_key]}
  aws:kms/key:Key: {terraform: [aws_kms_key]}
  aws:kms/keyPolicy:KeyPolicy: {terraform: [aws_kms_key_policy]}
  aws:kms/replicaExternalKey:ReplicaExternalKey: {terraform: [aws_kms_replica_external_key]}
  aws:kms/replicaKey:ReplicaKey: {terraform: [aws_kms_replica_key]}
  aws:lambda/functionEventInvokeConfig:FunctionEventInvokeConfig: {terraform: [aws_lambda_function_event_invoke_config]}
  aws:lb/loadBalancer:LoadBalancer:
    aliases: [aws:alb/loadBalancer:LoadBalancer]
    terraform: [aws_lb, aws_alb]
  aws:lb/targetGroupAttachment:TargetGroupAttachment:
    aliases: [aws:alb/targetGroupAttachment:TargetGroupAttachment]
    terraform: [aws_lb_target_group_attachment, aws_alb_target_group_attachment]
  aws:lightsail/bucket:Bucket: {terraform: [aws_lightsail_bucket]}
  aws:lightsail/database:Database: {terraform: [aws_lightsail_database]}
  aws:lightsail/disk:Disk: {terraform: [aws_lightsail_disk]}
  aws:lightsail/staticIp:StaticIp: {terraform: [aws_lightsail_static_ip]}
  aws:memorydb/cluster:Cluster: {terraform: [aws_memorydb_cluster]}
  aws:memorydb/snapshot:Snapshot: {terraform: [aws_memorydb_snapshot]}
  aws:mq/broker:Broker: {terraform: [aws_mq_broker]}
  aws:msk/cluster:Cluster: {terraform: [aws_msk_cluster]}
  aws:msk/serverlessCluster:ServerlessCluster: {terraform: [aws_msk_serverless_cluster]}
  aws:msk/topic:Topic: {terraform: [aws_msk_topic]}
  aws:neptune/cluster:Cluster: {terraform: [aws_neptune_cluster]}
  aws:neptune/clusterSnapshot:ClusterSnapshot: {terraform: [aws_neptune_cluster_snapshot]}
  aws:neptune/globalCluster:GlobalCluster: {terraform: [aws_neptune_global_cluster]}
  aws:neptunegraph/graph:Graph: {terraform: [aws_neptunegraph_graph]}
  aws:opensearch/domain:Domain: {terraform: [aws_opensearch_domain]}
  aws:opensearch/domainPolicy:DomainPolicy: {terraform: [aws_opensearch_domain_policy]}
  aws:opensearch/serverlessCollection:ServerlessCollection: {terraform: [aws_opensearchserverless_collection]}
  aws:organizations/account:Account: {terraform: [aws_organizations_account]}
  aws:organizations/organization:Organization: {terraform: [aws_organizations_organization]}
  aws:qldb/ledger:Ledger: {terraform: [aws_qldb_ledger]}
  aws:rds/cluster:Cluster: {terraform: [aws_rds_cluster]}
  aws:rds/clusterSnapshot:ClusterSnapshot: {terraform: [aws_db_cluster_snapshot]}
  aws:rds/clusterSnapshotCopy:ClusterSnapshotCopy: {terraform: [aws_rds_cluster_snapshot_copy]}
  aws:rds/globalCluster:GlobalCluster: {terraform: [aws_rds_global_cluster]}
  aws:rds/instance:Instance: {terraform: [aws_db_instance]}
  aws:rds/snapshot:Snapshot: {terraform: [aws_db_snapshot]}
  aws:rds/snapshotCopy:SnapshotCopy: {terraform: [aws_db_snapshot_copy]}
  aws:redshift/cluster:Cluster: {terraform: [aws_redshift_cluster]}
  aws:redshift/clusterSnapshot:ClusterSnapshot: {terraform: [aws_redshift_cluster_snapshot]}
  aws:redshift/snapshotCopy:SnapshotCopy: {terraform: [aws_redshift_snapshot_copy]}
  aws:redshiftserverless/namespace:Namespace: {terraform: [aws_redshiftserverless_namespace]}
  aws:redshiftserverless/snapshot:Snapshot: {terraform: [aws_redshiftserverless_snapshot]}
  aws:route53/delegationSet:DelegationSet: {terraform: [aws_route53_delegation_set]}
  aws:route53/record:Record: {terraform: [aws_route53_record]}
  aws:route53/zone:Zone: {terraform: [aws_route53_zone]}
  aws:route53/zoneAssociation:ZoneAssociation: {terraform: [aws_route53_zone_association]}
  aws:route53domains/domain:Domain: {terraform: [aws_route53domains_domain]}
  aws:s3/analyticsConfiguration:AnalyticsConfiguration: {terraform: [aws_s3_bucket_analytics_configuration]}
  aws:s3/bucket:Bucket:
    aliases: [aws:s3/bucketV2:BucketV2]
    terraform: [aws_s3_bucket]
  aws:s3/bucketAccelerateConfiguration:BucketAccelerateConfiguration:
    aliases: [aws:s3/bucketAccelerateConfigurationV2:BucketAccelerateConfigurationV2]
    terraform: [aws_s3_bucket_accelerate_configuration]
  aws:s3/bucketAcl:BucketAcl:
    aliases: [aws:s3/bucketAclV2:BucketAclV2]
    terraform: [aws_s3_bucket_acl]
  aws:s3/bucketCorsConfiguration:BucketCorsConfiguration:
    aliases: [aws:s3/bucketCorsConfigurationV2:BucketCorsConfigurationV2]
    terraform: [aws_s3_bucket_cors_configuration]
  aws:s3/bucketIntelligentTieringConfiguration:BucketIntelligentTieringConfiguration:
    terraform: [aws_s3_bucket_intelligent_tiering_configuration]
  aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration:
    aliases: [aws:s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2]
    terraform: [aws_s3_bucket_lifecycle_configuration]
    properties:
      filters[0]: filter
      ands[0]: and
      expirations[0]: expiration
      noncurrentVersionExpirations[0]: noncurrentVersionExpiration
  aws:s3/bucketLogging:BucketLogging:
    aliases: [aws:s3/bucketLoggingV2:BucketLoggingV2]
    terraform: [aws_s3_bucket_logging]
  aws:s3/bucketMetric:BucketMetric: {terraform: [aws_s3_bucket_metric]}
  aws:s3/bucketNotification:BucketNotification: {terraform: [aws_s3_bucket_notification]}
  aws:s3/bucketObject:BucketObject: {terraform: [aws_s3_bucket_object]}
  aws:s3/bucketObjectLockConfiguration:BucketObjectLockConfiguration:
    aliases: [aws:s3/bucketObjectLockConfigurationV2:BucketObjectLockConfigurationV2]
    terraform: [aws_s3_bucket_object_lock_configuration]
  aws:s3/bucketObjectv2:BucketObjectv2: {terraform: [aws_s3_object]}
  aws:s3/bucketOwnershipControls:BucketOwnershipControls: {terraform: [aws_s3_bucket_ownership_controls]}
  aws:s3/bucketPolicy:BucketPolicy: {terraform: [aws_s3_bucket_policy]}
  aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock: {terraform: [aws_s3_bucket_public_access_block]}
  aws:s3/bucketReplicationConfig:BucketReplicationConfig: {terraform: [aws_s3_bucket_replication_configuration]}
  aws:s3/bucketRequestPaymentConfiguration:BucketRequestPaymentConfiguration:
    aliases: [aws:s3/bucketRequestPaymentConfigurationV2:BucketRequestPaymentConfigurationV2]
    terraform: [aws_s3_bucket_request_payment_configuration]
  aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration:
    aliases: [aws:s3/bucketServerSideEncryptionConfigurationV2:BucketServerSideEncryptionConfigurationV2]
    terraform: [aws_s3_bucket_server_side_encryption_configuration]
  aws:s3/bucketVersioning:BucketVersioning:
    aliases: [aws:s3/bucketVersioningV2:BucketVersioningV2]
    terraform: [aws_s3_bucket_versioning]
  aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration:
    aliases: [aws:s3/bucketWebsiteConfigurationV2:BucketWebsiteConfigurationV2]
    terraform: [aws_s3_bucket_website_configuration]
    properties: {routingRule: routingRules, routingRules: routingRuleDetails}
  aws:s3/directoryBucket:DirectoryBucket: {terraform: [aws_s3_directory_bucket]}
  aws:s3/inventory:Inventory: {terraform: [aws_s3_bucket_inventory]}
  aws:s3/vectorsIndex:VectorsIndex: {terraform: [aws_s3vectors_index]}
  aws:s3/vectorsVectorBucket:VectorsVectorBucket: {terraform: [aws_s3vectors_vector_bucket]}
  aws:s3tables/table:Table: {terraform: [aws_s3tables_table]}
  aws:s3tables/tableBucket:TableBucket: {terraform: [aws_s3tables_table_bucket]}
  aws:sagemaker/featureGroup:FeatureGroup: {terraform: [aws_sagemaker_feature_group]}
  aws:secretsmanager/secret:Secret: {terraform: [aws_secretsmanager_secret]}
  aws:secretsmanager/secretPolicy:SecretPolicy: {terraform: [aws_secretsmanager_secret_policy]}
  aws:secretsmanager/secretRotation:SecretRotation: {terraform: [aws_secretsmanager_secret_rotation]}
  aws:sns/topic:Topic: {terraform: [aws_sns_topic]}
  aws:sns/topicPolicy:TopicPolicy: {terraform: [aws_sns_topic_policy]}
  aws:sns/topicSubscription:TopicSubscription:
    terraform: [aws_sns_topic_subscription]
    properties:
      topicArn: topic
  aws:sqs/queue:Queue: {terraform: [aws_sqs_queue]}
  aws:sqs/queuePolicy:QueuePolicy: {terraform: [aws_sqs_queue_policy]}
  aws:sqs/redriveAllowPolicy:RedriveAllowPolicy: {terraform: [aws_sqs_queue_redrive_allow_policy]}
  aws:sqs/redrivePolicy:RedrivePolicy: {terraform: [aws_sqs_queue_redrive_policy]}
  aws:ssm/parameter:Parameter: {terraform: [aws_ssm_parameter]}
  aws:timestreaminfluxdb/dbCluster:DbCluster: {terraform: [aws_timestreaminfluxdb_db_cluster]}
  aws:timestreaminfluxdb/dbInstance:DbInstance: {terraform: [aws_timestreaminfluxdb_db_instance]}
  aws:timestreamwrite/table:Table: {terraform: [aws_timestreamwrite_table]}
  aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule: {terraform: [aws_vpc_security_group_egress_rule]}
  aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule: {terraform: [aws_vpc_security_group_ingress_rule]}
  aws:wafv2/webAclAssociation:WebAclAssociation: {terraform: [aws_wafv2_web_acl_association]}
  aws:wafv2/webAclLoggingConfiguration:WebAclLoggingConfiguration: {terraform: [aws_wafv2_web_acl_logging_configuration]}
