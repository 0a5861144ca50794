package analyzer

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestAnalyzeDecodesOptions(t *testing.T) {
	for name, test := range map[string]struct {
		options  *pulumirpc.AnalyzerResourceOptions
		expected forecast.Declaration
	}{
		"none": {nil, forecast.Declaration{Aliases: []resource.URN{}}},
		"all": {
			&pulumirpc.AnalyzerResourceOptions{
				Parent: otherURN, Aliases: []string{otherURN}, Protect: true, IgnoreChanges: []string{"tags"},
				DeleteBeforeReplace: true, DeleteBeforeReplaceDefined: true,
			},
			forecast.Declaration{
				Parent: otherURN, Aliases: []resource.URN{otherURN}, Protect: true, IgnoreChanges: []string{"tags"}, DeleteBeforeReplace: new(true),
			},
		},
		"deleteBeforeReplace false": {
			&pulumirpc.AnalyzerResourceOptions{DeleteBeforeReplaceDefined: true},
			forecast.Declaration{Aliases: []resource.URN{}, DeleteBeforeReplace: new(false)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			fake := &fakeHandler{}
			_, err := connectClient(t, fake).Analyze(t.Context(), &pulumirpc.AnalyzeRequest{
				Urn: resourceURN, Options: test.options,
				Provider: &pulumirpc.AnalyzerProviderResource{Urn: providerURN, Properties: parseStruct(t, `{"region": "a"}`)},
			})
			require.NoError(t, err)
			require.Len(t, fake.declarations, 1)
			test.expected.URN, test.expected.Provider, test.expected.Inputs = resourceURN, providerURN, fake.declarations[0].Inputs
			assert.Equal(t, test.expected, fake.declarations[0])
		})
	}
}

func assertInputs(t *testing.T, expectedText string, declaration forecast.Declaration) {
	t.Helper()
	expected, err := ruletest.ParseProperties(expectedText)
	require.NoError(t, err)
	actual, err := declaration.Inputs.Decode()
	require.NoError(t, err)
	assert.True(t, expected.Equals(actual), "expected %s, got %#v", expectedText, property.New(actual))
}

func TestAnalyzeDecodesInputs(t *testing.T) {
	wrapSecret := func(value string) string {
		return `{"` + resource.SigKey + `": "` + resource.SecretSig + `", "value": ` + value + `}`
	}
	for name, test := range map[string]struct{ remediated, analyzed, expected string }{
		"plain":                  {`{}`, `{"a": [1, true, "b"]}`, "a: [1, true, b]"},
		"secret":                 {`{}`, `{"a": ` + wrapSecret(`"b"`) + `}`, "a: !secret b"},
		"unknown":                {`{}`, `{"a": "04da6b54-80e4-46f7-96ec-b56ff0331ba9"}`, "a: !unknown"},
		"internal key":           {`{"__defaults": [], "a": []}`, `{"a": []}`, "{__defaults: [], a: []}"},
		"nested internal key":    {`{"a": [{"__b": 1}]}`, `{"a": [{}]}`, "a: [{__b: 1}]"},
		"internal key in secret": {`{"a": ` + wrapSecret(`{"__b": 1}`) + `}`, `{"a": ` + wrapSecret(`{}`) + `}`, "a: !secret {__b: 1}"},
		"remediation by another pack": {
			`{"__a": 1, "edited": 1, "removed": 1, "longer": [1], "shorter": [1, 2]}`, `{"edited": 2, "longer": [1, 2], "shorter": [1]}`,
			"{__a: 1, edited: 2, longer: [1, 2], shorter: [1]}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			fake := &fakeHandler{}
			client := connectClient(t, fake)
			response, err := client.Remediate(t.Context(), &pulumirpc.AnalyzeRequest{Urn: resourceURN, Properties: parseStruct(t, test.remediated)})
			require.NoError(t, err)
			assert.Empty(t, response.GetRemediations())
			for _, request := range []*pulumirpc.AnalyzeRequest{
				{Urn: otherURN}, {Urn: resourceURN, Properties: parseStruct(t, test.analyzed)}, {Urn: resourceURN},
			} {
				_, err = client.Analyze(t.Context(), request)
				require.NoError(t, err)
			}
			// Internal keys apply to one call for one URN, and the inputs outlive their request's buffer.
			assertInputs(t, "", fake.declarations[0])
			assertInputs(t, test.expected, fake.declarations[1])
			assertInputs(t, "", fake.declarations[2])
		})
	}
}

func TestAnalyzeStackDecodesResources(t *testing.T) {
	fake := &fakeHandler{}
	_, err := connectClient(t, fake).AnalyzeStack(t.Context(), &pulumirpc.AnalyzeStackRequest{Resources: []*pulumirpc.AnalyzerResource{
		{Urn: otherURN, Properties: parseStruct(t, `{"a": 1}`)},
		{Urn: resourceURN, PropertyDependencies: map[string]*pulumirpc.AnalyzerPropertyDependencies{"name": {Urns: []string{otherURN}}}},
	}})
	require.NoError(t, err)
	require.Len(t, fake.resources, 2)
	assert.EqualValues(t, otherURN, fake.resources[0].URN)
	assert.EqualValues(t, resourceURN, fake.resources[1].URN)
	assert.Equal(t, map[string][]resource.URN{"name": {otherURN}}, fake.resources[1].InputSources)
}
