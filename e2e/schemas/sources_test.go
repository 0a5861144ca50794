package schemas

// sdkVersions are the versions of @pulumi/PACKAGE: the current major version, then the previous one.
var sdkVersions = map[string][]string{
	"aws":          {"7.48.0", "6.83.4"},
	"aws-native":   {"1.79.0"},
	"azure":        {"6.40.0", "5.89.2"},
	"azure-native": {"3.28.0", "2.92.3"},
	"cloudflare":   {"6.22.1", "5.49.1"},
	"digitalocean": {"4.80.1"},
	"gcp":          {"10.1.0", "9.37.0"},
	"github":       {"6.15.0"},
	"kafka":        {"3.13.2"},
	"kubernetes":   {"4.34.2"},
	"mongodbatlas": {"4.16.0", "3.20.3"},
	"mysql":        {"3.3.2"},
	"postgresql":   {"3.18.1"},
	"random":       {"4.21.6"},
	"tls":          {"5.6.1"},
	"snowflake":    {"1.3.0"},
	"vault":        {"7.8.0"},
}

// packagesWithoutSDK have tables, but no SDK that the test can install.
var packagesWithoutSDK = []string{"gitlab"}

// terraformProviders are conda-forge's builds, by Pulumi package.
var terraformProviders = map[string]terraformProvider{
	"aws":        {name: "aws", version: "6.46.0", isInTestbed: true},
	"azure":      {name: "azurerm", version: "4.74.0"},
	"gcp":        {name: "google", version: "7.33.0"},
	"github":     {name: "github", version: "5.45.0"},
	"postgresql": {name: "postgresql", version: "1.26.0"},
}

const openTofuPackage = "opentofu=1.11.5"

// absentFromTerraform are the resources, and RESOURCE.PATH properties, that the catalog names and those builds lack.
var absentFromTerraform = []string{
	// Newer than the build.
	"github_actions_organization_secret_repository",
	"github_actions_organization_variable_repositories",
	"github_actions_organization_variable_repository",
	"github_dependabot_organization_secret_repository",
	"github_repository_collaborators.ignoreTeams",
	"github_team_members.teamSlug",
	"google_firestore_field.ttlConfig.expirationOffset",
	// Only in google-beta.
	"google_compute_machine_image",
	"google_firebase_database_instance",
	// The rows read the bridge's name too, because a rename would also apply to a nested property of that name.
	"aws_s3_bucket_lifecycle_configuration.rules[].filter.tag",
	"google_bigquery_dataset_access.authorizedDataset",
	// The bridge has the single object alias, which the row reads too.
	"aws_route53_record.aliases",
}

// crdDirectoryVariable names a directory of operators' CRD manifests, for which there is no package to install.
const crdDirectoryVariable = "HOLDFAST_CRDS"
