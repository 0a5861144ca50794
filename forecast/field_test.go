package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

func diffField(t *testing.T, run scenario, path string) forecast.Field {
	t.Helper()
	run.provider.diffResult = &forecast.DiffResult{Status: forecast.DiffSome, ReplacingPaths: []string{path}}
	fields := findChange(run.buildStack(), "db").Verified().Fields
	require.Len(t, fields, 1)
	return fields[0]
}

func TestFieldRedaction(t *testing.T) {
	for name, test := range map[string]struct {
		before, after, outputs, path string
		traits                       forecast.Traits
		expectedPath                 string
		expectedSecret               bool
	}{
		"plain":                {before: "spec: [{size: a}]", after: "spec: [{size: b}]", path: "spec[0].size", expectedPath: "spec[0].size"},
		"malformed path":       {before: "'a[': a", after: "'a[': b", path: "a[", expectedPath: `["a["]`},
		"old secret":           {before: "size: !secret a", after: "size: b", path: "size", expectedPath: "size", expectedSecret: true},
		"new secret":           {before: "size: a", after: "size: !secret b", path: "size", expectedPath: "size", expectedSecret: true},
		"secret output":        {before: "size: a", after: "size: b", outputs: "size: !secret a", path: "size", expectedPath: "size", expectedSecret: true},
		"confidential key":     {before: "password: a", after: "password: b", path: "password", expectedPath: "password", expectedSecret: true},
		"confidential parent":  {before: "data: {url: a}", after: "data: {url: b}", path: "data.url", expectedPath: "data.url", expectedSecret: true},
		"key inside a secret":  {before: "spec: !secret {key: a}", after: "spec: {key: b}", path: "spec.key", expectedPath: "spec", expectedSecret: true},
		"HasPublicKeys trait":  {before: "spec: !secret {key: a}", after: "spec: {key: b}", path: "spec.key", traits: forecast.Traits{HasPublicKeys: true}, expectedPath: "spec.key", expectedSecret: true},
		"PublicProperty trait": {before: "data: {size: a}", after: "data: {size: b}", path: "data.size", traits: forecast.Traits{PublicProperty: "data"}, expectedPath: "data.size"},
		"confidential key under PublicProperty": {
			before: "data: {token: a}", after: "data: {token: b}", path: "data.token", traits: forecast.Traits{PublicProperty: "data"},
			expectedPath: "data.token", expectedSecret: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			run := buildEdit(test.before, test.after, forecast.Entry{Outputs: parseProperties(test.outputs)})
			run.traits = test.traits
			field := diffField(t, run, test.path)
			assert.Equal(t, test.expectedPath, field.Path)
			assert.Equal(t, []string{"a", "b"}, []string{field.Old.AsString(), field.New.AsString()})
			assert.Equal(t, test.expectedSecret, field.Old.IsSecret())
			assert.Equal(t, test.expectedSecret, field.New.IsSecret())
		})
	}
}

func TestFieldOfUnknownAliasInputIsUnknown(t *testing.T) {
	run := buildEdit("stringData: {key: a}", "stringData: !unknown")
	run.traits.AliasInput = "stringData"
	assert.True(t, diffField(t, run, "data.key").New.IsComputed())
}

func TestAnUnconvertedAliasInputMakesNoReplacementCertain(t *testing.T) {
	run := buildEdit("data: {key: YQ==}", "{stringData: {key: a}, label: !unknown null}")
	run.traits.AliasInput = "stringData"
	run.provider.diffResult = &forecast.DiffResult{Status: forecast.DiffSome, ReplacingPaths: []string{"data", "stringData"}}
	assert.Equal(t, forecast.UnknownValue, findChange(run.buildStack(), "db").Outcome().Doubt)
}
