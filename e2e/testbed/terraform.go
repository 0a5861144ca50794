package testbed

import (
	"context"
	"encoding/base64"
	"encoding/json/v2"
	"fmt"
	"path/filepath"
	"runtime"
)

const (
	awsProviderName    = "terraform-provider-aws"
	awsProviderVersion = "6.46.0"
)

// awsResourceTypes are the Terraform types in the package. Generating the schema of all types would slow every run.
var awsResourceTypes = []string{
	"aws_cloudwatch_log_group", "aws_dynamodb_table", "aws_ebs_volume", "aws_iam_role", "aws_s3_bucket",
	"aws_s3_bucket_lifecycle_configuration", "aws_s3_bucket_versioning", "aws_security_group", "aws_security_group_rule", "aws_sqs_queue",
	"aws_sqs_queue_policy", "aws_ssm_parameter", "aws_vpc_security_group_ingress_rule",
	"aws_ecr_repository", "aws_iam_policy", "aws_iam_policy_attachment", "aws_iam_role_policy_attachment", "aws_iam_role_policy_attachments_exclusive",
	"aws_instance", "aws_route53_record", "aws_route53_zone", "aws_s3_bucket_notification", "aws_s3_bucket_policy",
	"aws_backup_vault", "aws_s3_bucket_accelerate_configuration", "aws_s3_bucket_acl", "aws_s3_bucket_object_lock_configuration",
	"aws_s3_bucket_ownership_controls", "aws_s3_bucket_public_access_block",
	"aws_s3_bucket_server_side_encryption_configuration", "aws_s3_bucket_website_configuration", "aws_secretsmanager_secret",
	"aws_s3_bucket_cors_configuration", "aws_sqs_queue_redrive_policy",
	"aws_ecr_lifecycle_policy", "aws_ecr_repository_policy", "aws_secretsmanager_secret_version",
	// The functions that the catalog's probes call.
	"aws_caller_identity", "aws_ecr_images", "aws_s3_objects", "aws_secretsmanager_secret_versions",
}

// A Package is a parameterization of a plugin.
type Package struct {
	PluginName, PluginVersion string
	Name, Version             string
	Parameter                 []byte
}

// AddTerraformAWS installs the real AWS provider as the package aws, as `pulumi package add terraform-provider` does.
// Its tokens have the form aws:index/s3Bucket:S3Bucket. Programs need the environment of a [Moto].
func (w *Workspace) AddTerraformAWS(ctx context.Context) (Package, error) {
	directory, err := terraformAWSEnvironment.ensureInstalled(ctx)
	if err != nil {
		return Package{}, err
	}
	// The bridge searches the directory of path for an executable whose name starts with the last element.
	matches, _ := filepath.Glob(filepath.Join(directory, "plugins", "*", "hashicorp", "aws", awsProviderVersion, runtime.GOOS+"_*"))
	if len(matches) != 1 {
		return Package{}, fmt.Errorf("expected one provider directory under %s, found %q", directory, matches)
	}
	parameter, err := json.Marshal(map[string]any{
		"local": map[string]string{"path": filepath.Join(matches[0], awsProviderName)}, "includes": awsResourceTypes,
	}, json.Deterministic(true))
	if err != nil {
		return Package{}, err
	}
	// The bridge gives every local provider the version 0.0.0.
	aws := Package{PluginName: "terraform-provider", PluginVersion: dynamicBridge.Version, Name: "aws", Version: "0.0.0", Parameter: parameter}
	if err := w.addPlugin(ctx, dynamicBridge, dynamicBridge.Version); err != nil {
		return Package{}, err
	}
	return aws, writeFile(filepath.Join(w.ProjectDirectory, "sdks", aws.Name, aws.Name+"-"+aws.Version+".yaml"), aws.formatDeclaration(), 0o600)
}

// formatDeclaration returns the file that declares the package to the YAML host.
func (p Package) formatDeclaration() string {
	return fmt.Sprintf("packageDeclarationVersion: 1\nname: %s\nversion: %s\nparameterization: {name: %s, version: %s, value: %s}\n",
		p.PluginName, p.PluginVersion, p.Name, p.Version, base64.StdEncoding.EncodeToString(p.Parameter))
}
