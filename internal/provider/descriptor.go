package provider

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// getEngineSettings returns what the engine keeps among a provider's inputs. Pulumi's own accessors are in a package
// whose initialization adds a quarter to every start, so only a test imports them.
func getEngineSettings(spec forecast.ProviderSpec) property.Map {
	if settings := spec.Inputs.Get("__internal"); settings.IsMap() {
		return settings.AsMap()
	}
	return spec.Inputs
}

// DescribePlugin returns which plugin serves the provider.
func DescribePlugin(spec forecast.ProviderSpec) (workspace.PluginDescriptor, error) {
	settings, versionText := getEngineSettings(spec), props.Text(spec.Inputs, "version")
	descriptor := workspace.PluginDescriptor{
		Kind: apitype.ResourcePlugin, PluginDownloadURL: props.Text(settings, "pluginDownloadURL"),
		Name: cmp.Or(props.Text(settings, "name"), string(providers.GetProviderPackage(spec.URN.Type()))),
	}
	// The outer version is then that of the package which the plugin generates.
	if !settings.Get("parameterization").IsNull() {
		versionText = props.Text(settings, "version")
	}
	if versionText == "" {
		return descriptor, nil
	}
	version, err := semver.ParseTolerant(versionText)
	if err != nil {
		return descriptor, fmt.Errorf("parsing the provider's version: %w", err)
	}
	descriptor.Version = &version
	return descriptor, nil
}

func listParameters(spec forecast.ProviderSpec) ([]*plugin.ParameterizeValue, error) {
	var values []*plugin.ParameterizeValue
	var errs []error
	addValue := func(name, versionText string, value []byte) {
		version, err := semver.ParseTolerant(versionText)
		values, errs = append(values, &plugin.ParameterizeValue{Name: name, Version: version, Value: value}), append(errs, err)
	}
	if encoded := getEngineSettings(spec).Get("parameterization"); encoded.IsString() {
		value, err := base64.StdEncoding.DecodeString(encoded.AsString())
		addValue(string(providers.GetProviderPackage(spec.URN.Type())), props.Text(spec.Inputs, "version"), value)
		errs = append(errs, err)
	}
	for _, extension := range spec.Extensions {
		addValue(extension.Name, extension.Version, extension.Value)
	}
	return values, errors.Join(errs...)
}
