package provider

import (
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/resource/deploy/providers"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

func TestSettingsAreReadAsTheEngineWritesThem(t *testing.T) {
	pluginVersion, packageVersion := semver.MustParse("1.2.3"), semver.MustParse("6.46.0")
	spec := forecast.ProviderSpec{URN: "urn:pulumi:dev::shop::pulumi:providers:aws::default"}
	expected := workspace.PluginDescriptor{Kind: apitype.ResourcePlugin, Name: "aws"}
	checkSpec := func(expectedParameters ...*plugin.ParameterizeValue) {
		t.Helper()
		descriptor, err := DescribePlugin(spec)
		require.NoError(t, err)
		assert.Equal(t, expected, descriptor)
		parameters, err := listParameters(spec)
		require.NoError(t, err)
		assert.Equal(t, expectedParameters, parameters)
	}
	checkSpec()

	spec.Inputs = providers.SetProviderURL(providers.SetProviderVersion(property.Map{}, &pluginVersion), "https://example.test")
	expected.Version, expected.PluginDownloadURL = &pluginVersion, "https://example.test"
	checkSpec()

	spec.Inputs = providers.SetProviderName(spec.Inputs, "terraform-provider")
	spec.Inputs = providers.SetProviderParameterization(spec.Inputs, &workspace.Parameterization{Name: "aws", Version: packageVersion, Value: []byte("{}")})
	expected.Name = "terraform-provider"
	checkSpec(&plugin.ParameterizeValue{Name: "aws", Version: packageVersion, Value: []byte("{}")})

	spec.Inputs = providers.SetEnvironmentVariableMappings(spec.Inputs, map[string]string{"SOURCE": "TARGET"})
	assert.Equal(t, "TARGET", props.Text(getEngineSettings(spec), "envVarMappings", "SOURCE"))
}
