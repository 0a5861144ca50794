package forecast_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

// buildMove declares the resource "db" with the given provider. It is stored with "provider".
func buildMove(provider, config, inputs string, aliases ...string) scenario {
	return scenario{
		state: entries{buildEntry("db", "name: a")},
		program: declarations{
			buildDeclaration(provider, config, forecast.Declaration{Aliases: buildURNs(aliases...)}),
			buildDeclaration("db", inputs, forecast.Declaration{Provider: buildURN(provider)}),
		},
	}
}

func TestProviderMoves(t *testing.T) {
	byProvider := func(root string, doubt forecast.Doubt) summary {
		return summary{Op: forecast.Replace, Cause: forecast.ByProvider, Doubt: doubt, Paths: "region", Root: root}
	}
	flagged := buildMove("provider", "region: a", "name: a")
	flagged.options.Replaces = buildFlag("provider")
	checkOutcomes(t, outcomeCases{
		"updated provider":            {buildMove("provider", "{region: a, retries: 2}", "name: a"), summary{Op: forecast.Same}},
		"replaced provider":           {buildMove("provider", "region: b", "name: a"), byProvider("provider", forecast.Certain)},
		"replaced with equal config":  {flagged, summary{Op: forecast.Same}},
		"unknown replacing config":    {buildMove("provider", "region: !unknown", "name: a"), byProvider("provider", forecast.UnknownValue)},
		"compatible provider":         {buildMove("provider2", "region: a", "name: a"), summary{Op: forecast.Same}},
		"compatible provider, edit":   {buildMove("provider2", "region: a", "name: b"), summary{Op: forecast.Replace, Paths: "name"}},
		"incompatible provider":       {buildMove("provider2", "region: b", "name: a"), byProvider("provider2", forecast.Certain)},
		"aliased provider is trusted": {buildMove("provider2", "region: b", "name: a", "provider"), summary{Op: forecast.Same}},
		"unknown config": {
			buildMove("provider", "region: a\nretries: !unknown", "name: a"), summary{Op: forecast.Update, Doubt: forecast.UnknownProvider, Root: "provider"},
		},
	})
}

func TestDiffConfigOmitsInternalEntry(t *testing.T) {
	run := buildMove("provider2", "{region: b, __internal: {name: test}}", "name: a")
	assert.True(t, findChange(run.buildStack(), "db").Outcome().MayReplace())
	require.Len(t, run.provider.configRequests, 1)
	assert.Equal(t, property.Map(parseProperties("region: b")), run.provider.configRequests[0].NewInputs)
}

func TestProviderLinks(t *testing.T) {
	for name, test := range map[string]struct {
		config                                 string
		expectedChanged, isDeclarationInEffect bool
	}{
		"unchanged": {"region: a", false, true},
		"updated":   {"{region: a, retries: 2}", true, true},
		"replaced":  {"region: b", true, false},
	} {
		t.Run(name, func(t *testing.T) {
			run := buildMove("provider", test.config, "name: a")
			stack := run.buildStack()
			db := findChange(stack, "db")
			stored, declared := db.Old.Provider, db.Provider
			assert.Equal(t, test.expectedChanged, db.HasProviderChanged())
			assert.Equal(t, test.isDeclarationInEffect, stored.FindEffective() == declared)
			assert.Same(t, stored, declared.Previous())
			assert.Nil(t, stored.Previous())
			assert.Same(t, declared, stored.Declaration().AsProvider())
			assert.Same(t, findChange(stack, "provider"), declared.Declaration())
			assert.Equal(t, []string{"db"}, listNames(stored.StoredResources()))
			assert.Equal(t, []string{"db"}, listNames(declared.DeclaredResources()))
			assert.Equal(t, test.expectedChanged, !stored.BuildSpec().Inputs.Equals(declared.BuildSpec().Inputs))
		})
	}
}

func TestFindRunningVersion(t *testing.T) {
	for name, test := range map[string]struct {
		mode             forecast.Mode
		config, expected string
	}{
		"overridden":            {forecast.Preview, "version: v4.2.0", "9.0.0"},
		"declared, in an audit": {forecast.Audit, "version: v4.2.0", "4.2.0"},
		"installed":             {forecast.Preview, "", "9.0.0"},
		"audit":                 {forecast.Audit, "", "0.0.0"},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{mode: test.mode, program: declarations{buildDeclaration("default", test.config)}}
			provider := findChange(run.buildStack(), "default").AsProvider()
			version, isFound := provider.FindRunningVersion()
			assert.Equal(t, test.expected, version.String())
			assert.Equal(t, test.expected != "0.0.0", isFound)
			assert.True(t, provider.IsDefault())
		})
	}
}

func TestBuildSpec(t *testing.T) {
	extension, extended := apitype.Extension{Name: "crds", Version: "1.0.0"}, forecast.Entry{ExtensionRef: "ref"}
	stack := forecast.NewStack(forecast.Preview, forecast.RunOptions{}, forecast.Evidence{Snapshot: &forecast.Snapshot{
		Entries:    entries{buildEntry("provider", ""), buildEntry("a", "", extended), buildEntry("b", "", extended), buildEntry("c", "")},
		Extensions: map[apitype.ExtensionRef]apitype.Extension{"ref": extension},
	}}, forecast.Sources{IsGuarded: func(*forecast.Stored) bool { return false }})
	const inputs = "__internal: {name: test}"
	assert.Equal(t, forecast.ProviderSpec{
		URN: buildURN("provider"), ID: "provider-id", Inputs: property.Map(parseProperties(inputs)), Extensions: []apitype.Extension{extension},
	}, stack.Declare(buildDeclaration("provider", inputs)).AsProvider().BuildSpec())
	assert.EqualValues(t, providers.UnknownID, stack.Declare(buildDeclaration("provider2", "")).AsProvider().BuildSpec().ID)
}
