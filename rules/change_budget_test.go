package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestChangeBudget(t *testing.T) {
	const maxOne, maxTwo = `{"change-budget": {"max": 1}}`, `{"change-budget": {"max": 2}}`
	before := resources{blueConfigMap, standardClaim}
	dependent := setInputSource(standardClaim, "spec", "settings")
	runCases(t, testCases{
		"max not set":      {Before: before},
		"count equals max": {Before: before, Config: maxTwo},
		"deletions": {
			Before: before, Config: maxOne,
			Expected: expectBlocked(ruletest.StackName, "replaces or deletes 2 resources, and the budget is 1", "2 removed from the program"),
		},
		"deletions under a refresh": {
			Before: before, Config: maxOne, RunOptions: enableRefresh(forecast.RunOptions{}), Expected: expectBlocked(ruletest.StackName, "2 resources"),
		},
		"retained resources are not counted": {Before: resources{blueConfigMap, setRetainOnDelete(standardClaim)}, Config: maxOne},
		"component removed": {
			Before: resources{component, setParent(blueConfigMap, "app"), setParent(standardClaim, "app")}, Config: maxOne,
			Expected: expectBlocked(ruletest.StackName, "2 resources", `2 removed with App "app"`),
		},
		"replacements by cause": {
			Before: resources{blueConfigMap, setTaint(standardClaim)}, After: resources{greenConfigMap, standardClaim}, Provider: kubernetes, Config: maxOne,
			Expected: expectBlocked(ruletest.StackName, "1 replaced as tainted", "1 replaced by ConfigMap data.color"),
		},
		"cascade": {
			Before: resources{blueConfigMap, dependent}, After: resources{greenConfigMap, dependent}, Provider: kubernetes, Config: maxOne,
			Expected: expectBlocked(ruletest.StackName, `2 replaced with ConfigMap "settings"`),
		},
		"updates are not counted": {Before: before, After: resources{greenConfigMap, fastClaim}, Config: maxOne},
		"exceeded only by an unknown value": {
			Before: before, After: resources{newConfigMap("settings", "!unknown")}, Provider: kubernetes, Config: maxOne,
			Expected: expectAdvisory(ruletest.StackName, "might replace or delete 2 resources"),
		},
	}, rules.ChangeBudget)
}

func TestChangeBudgetCodeCoversOnlyTheListedOperations(t *testing.T) {
	c := ruletest.Case{
		Before: resources{blueConfigMap, standardClaim, newConfigMap("extra", "blue")}, After: resources{newConfigMap("extra", "blue")},
		Config: `{"change-budget": {"max": 1}, "approval-spent": "disabled"}`, Expected: expectBlocked(ruletest.StackName, "2 resources"),
	}
	c.Approve = ruletest.Run(t, c, rules.ChangeBudget)[0].Code
	c.Expected = []ruletest.Expected{{Status: ruletest.Approved}}
	ruletest.Run(t, c, rules.ChangeBudget)
	c.After, c.Expected = nil, expectBlocked(ruletest.StackName, "3 resources")
	ruletest.Run(t, c, rules.ChangeBudget)
}
