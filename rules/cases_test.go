package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

type (
	resources = []ruletest.Resource
	testCases = map[string]ruletest.Case
)

// runCases runs each case as a subtest. A case without Expected asserts that there is no finding.
func runCases(t *testing.T, cases testCases, list ...*rules.Rule) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { ruletest.Run(t, c, list...) })
	}
}

func expectBlocked(resourceName string, substrings ...string) []ruletest.Expected {
	return []ruletest.Expected{{Resource: resourceName, Status: ruletest.Blocked, Contains: substrings}}
}

func expectAdvisory(resourceName string, substrings ...string) []ruletest.Expected {
	return []ruletest.Expected{{Resource: resourceName, Status: ruletest.Advisory, Contains: substrings}}
}

// omitText also requires that the first expected finding contains none of the substrings.
func omitText(expected []ruletest.Expected, substrings ...string) []ruletest.Expected {
	expected[0].Omits = substrings
	return expected
}

// enableRefresh returns options as the flag --refresh sets them.
func enableRefresh(options forecast.RunOptions) forecast.RunOptions {
	options.IsRefreshEnabled = func() bool { return true }
	return options
}

// formatURN returns the URN of a resource that has no parent.
func formatURN(r ruletest.Resource) string { return string(ruletest.BuildURN(string(r.Type), r.Name)) }
