package ruletest_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestProviderScriptsTheDiff(t *testing.T) {
	const stored, edited = "policy: {retries: 1}", "policy: {retries: 2}"
	for name, row := range map[string]struct {
		provider      ruletest.Provider
		inputs        string
		ignoreChanges []string
		expected      forecast.Operation
	}{
		"unchanged":              {inputs: stored, expected: forecast.Same},
		"zero value":             {inputs: edited, expected: forecast.Update},
		"exact path":             {provider: ruletest.Provider{Replaces: []string{"policy.retries"}}, inputs: edited, expected: forecast.Replace},
		"parent path":            {provider: ruletest.Provider{Replaces: []string{"policy"}}, inputs: edited, expected: forecast.Replace},
		"parent removed":         {provider: ruletest.Provider{Replaces: []string{"policy.retries"}}, expected: forecast.Replace},
		"prefix of a key":        {provider: ruletest.Provider{Replaces: []string{"pol"}}, inputs: edited, expected: forecast.Update},
		"ignoreChanges":          {inputs: edited, ignoreChanges: []string{"policy"}, expected: forecast.Same},
		"Diffs overrides inputs": {provider: ruletest.Provider{Diffs: map[string]forecast.DiffResult{"orders": {Status: forecast.DiffNone}}}, inputs: edited, expected: forecast.Same},
	} {
		t.Run(name, func(t *testing.T) {
			ruletest.Run(t, ruletest.Case{
				Before:   []ruletest.Resource{{Type: queueType, Name: "orders", Inputs: stored}},
				After:    []ruletest.Resource{{Type: queueType, Name: "orders", Inputs: row.inputs, IgnoreChanges: row.ignoreChanges}},
				Provider: row.provider, Expected: []ruletest.Expected{{Contains: []string{"The operation is " + string(row.expected)}}},
			}, operationRule)
		})
	}
}
