package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// buildConfigMaps returns count ConfigMaps, each passed through edit.
func buildConfigMaps(count int, edit func(ruletest.Resource) ruletest.Resource) (list resources) {
	for index := range count {
		list = append(list, edit(newConfigMap(fmt.Sprint("tenant-", index), "blue")))
	}
	return list
}

func keepAsIs(r ruletest.Resource) ruletest.Resource { return r }

func TestMassDeletion(t *testing.T) {
	plain := func(count int) resources { return buildConfigMaps(count, keepAsIs) }
	children := buildConfigMaps(10, func(r ruletest.Resource) ruletest.Resource { return setParent(r, "chart") })
	runCases(t, testCases{
		"an empty program":  {Before: plain(25), Expected: expectBlocked(ruletest.StackName, "25 of the stack's 25 resources will be deleted", "25 ConfigMap")},
		"10 of 19":          {Before: plain(19), After: plain(9), Expected: expectBlocked(ruletest.StackName, "10 of the stack's 19")},
		"exactly half":      {Before: plain(20), After: plain(10)},
		"9 of 9":            {Before: plain(9)},
		"lower thresholds":  {Before: plain(10), After: plain(7), Config: `{"mass-deletion": {"minCount": 3, "maxPercent": 25}}`, Expected: expectBlocked("")},
		"higher thresholds": {Before: plain(12), After: plain(2), Config: `{"mass-deletion": {"maxPercent": 90}}`},
		"retained":          {Before: buildConfigMaps(12, setRetainOnDelete)},
		"aliased": {Before: plain(12), After: buildConfigMaps(12, func(r ruletest.Resource) ruletest.Resource {
			return setAliases(setName(r, "new-"+r.Name), r.Name)
		})},
		"a chart that may not have been rendered": {
			Before: append(resources{blueConfigMap, chartComponent}, children...), After: resources{greenConfigMap, chartComponent},
			Expected: expectAdvisory(ruletest.StackName, "might be deleted"),
		},
	}, rules.MassDeletion)
}

func TestAMassDeletionCodeCoversExactlyItsDeletions(t *testing.T) {
	c := ruletest.Case{Before: buildConfigMaps(12, keepAsIs), After: buildConfigMaps(1, keepAsIs), Expected: expectBlocked("")}
	findings := ruletest.Run(t, c, rules.MassDeletion)
	assert.Len(t, findings[0].Affected, 11)

	c.ApproveOnce, c.Expected = findings[0].Code, []ruletest.Expected{{Status: ruletest.Approved}}
	ruletest.Run(t, c, rules.MassDeletion)
	c.After, c.Expected = nil, expectBlocked("")
	ruletest.Run(t, c, rules.MassDeletion)
}
