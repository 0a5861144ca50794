package main

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

type fields = map[string]*schema.Schema

// A resourceType is one pulumi-aws resource type, with a subset of its properties.
type resourceType struct {
	terraformName string
	// token omits the package name.
	token  string
	fields fields
	// autoNameField and assetField are field names, or empty if the type has no such field.
	autoNameField, assetField string
	// idField is the field whose value is the ID. Without one, the ID is random.
	idField             string
	taggable            bool
	deleteBeforeReplace bool
	// taggingAction is the permission that AWS_TEST_DENY_TAGGING denies.
	taggingAction string
}

func listResourceTypes() []resourceType {
	return []resourceType{
		{
			terraformName: "aws_db_instance", token: "rds/instance:Instance",
			autoNameField: "identifier", idField: "identifier", taggable: true,
			fields: fields{
				"identifier": newStringField(forceNew, computed), "engine": newStringField(forceNew), "instance_class": newStringField(),
				"username": newStringField(forceNew), "password": newStringField(sensitive), "db_subnet_group_name": newStringField(forceNew),
				"allocated_storage": newField(schema.TypeInt), "storage_encrypted": newField(schema.TypeBool, forceNew),
				"skip_final_snapshot": newField(schema.TypeBool, withDefault(false)), "deletion_protection": newField(schema.TypeBool),
				"kms_key_id": newStringField(forceNew), "vpc_security_group_ids": newCollectionField(schema.TypeSet),
			},
		},
		{
			terraformName: "aws_s3_bucket", token: "s3/bucket:Bucket",
			autoNameField: "bucket", idField: "bucket", taggable: true,
			fields: fields{
				"bucket": newStringField(forceNew, computed), "force_destroy": newField(schema.TypeBool, withDefault(false)),
				"versioning": newBlockField(fields{"enabled": newField(schema.TypeBool, withDefault(false))}),
			},
		},
		{
			terraformName: "aws_s3_bucket_policy", token: "s3/bucketPolicy:BucketPolicy", idField: "bucket",
			fields: fields{"bucket": newStringField(forceNew), "policy": newStringField()},
		},
		{
			terraformName: "aws_s3_bucket_object", token: "s3/bucketObject:BucketObject",
			autoNameField: "key", idField: "key", assetField: "source", taggable: true,
			fields: fields{"bucket": newStringField(forceNew), "key": newStringField(forceNew), "source": newStringField(), "acl": newStringField(withDefault("private"))},
		},
		{
			terraformName: "aws_iam_role", token: "iam/role:Role",
			autoNameField: "name", idField: "name", taggable: true, taggingAction: "iam:TagRole",
			fields: fields{
				"name": newStringField(forceNew, computed), "path": newStringField(forceNew, withDefault("/")),
				"assume_role_policy": newStringField(), "description": newStringField(),
				"max_session_duration": newField(schema.TypeInt, withDefault(3600)),
			},
		},
		{
			terraformName: "aws_iam_role_policy_attachment", token: "iam/rolePolicyAttachment:RolePolicyAttachment",
			deleteBeforeReplace: true,
			fields:              fields{"role": newStringField(forceNew), "policy_arn": newStringField(forceNew)},
		},
		{
			terraformName: "aws_kms_key", token: "kms/key:Key", taggable: true, taggingAction: "kms:TagResource",
			fields: fields{"description": newStringField(), "key_usage": newStringField(forceNew, withDefault("ENCRYPT_DECRYPT"))},
		},
		{
			terraformName: "aws_launch_configuration", token: "ec2/launchConfiguration:LaunchConfiguration",
			autoNameField: "name", idField: "name",
			fields: fields{
				"name": newStringField(forceNew, computed), "image_id": newStringField(forceNew), "user_data": newStringField(forceNew, sensitive),
				"security_groups": newCollectionField(schema.TypeSet, forceNew),
				"root_block_device": newBlockField(fields{
					"volume_size":           newField(schema.TypeInt, forceNew),
					"delete_on_termination": newField(schema.TypeBool, forceNew, withDefault(true)),
				}, forceNew),
			},
		},
	}
}

type fieldOption func(*schema.Schema)

func forceNew(s *schema.Schema)  { s.ForceNew = true }
func computed(s *schema.Schema)  { s.Computed = true }
func sensitive(s *schema.Schema) { s.Sensitive = true }

func withDefault(value any) fieldOption { return func(s *schema.Schema) { s.Default = value } }

func newField(valueType schema.ValueType, options ...fieldOption) *schema.Schema {
	s := &schema.Schema{Type: valueType, Optional: true}
	for _, apply := range options {
		apply(s)
	}
	return s
}

func newStringField(options ...fieldOption) *schema.Schema {
	return newField(schema.TypeString, options...)
}

// newCollectionField returns a set or a map of strings.
func newCollectionField(valueType schema.ValueType, options ...fieldOption) *schema.Schema {
	s := newField(valueType, options...)
	s.Elem = &schema.Schema{Type: schema.TypeString}
	return s
}

func newBlockField(members fields, options ...fieldOption) *schema.Schema {
	s := newField(schema.TypeList, options...)
	s.MaxItems, s.Elem = 1, &schema.Resource{Schema: members}
	return s
}
