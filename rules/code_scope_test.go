package rules_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestACodeCoversOnlyWhatItsFindingListed(t *testing.T) {
	namespace := ruletest.Resource{Type: kube.NamespaceType, Name: "apps", Inputs: "metadata: {name: apps}"}
	first, second := setInputSource(standardClaim, "spec", "settings"), setInputSource(newClaim("more", "standard"), "spec", "settings")
	one, other := newClusterProvider("k8s", "one"), newClusterProvider("k8s", "other")
	for name, test := range map[string]struct {
		rule           *rules.Rule
		listed, joined ruletest.Case
	}{
		"cascade": {
			rules.StatefulReplacement,
			ruletest.Case{Before: resources{blueConfigMap, first}, After: resources{greenConfigMap, first}},
			ruletest.Case{Before: resources{blueConfigMap, first, second}, After: resources{greenConfigMap, first, second}},
		},
		"provider": {
			rules.ProviderReplacement,
			ruletest.Case{Before: useProvider(one, blueConfigMap), After: useProvider(other, blueConfigMap)},
			ruletest.Case{Before: useProvider(one, blueConfigMap, standardClaim), After: useProvider(other, blueConfigMap, standardClaim)},
		},
		"namespace": {
			rules.CascadeDeletion,
			ruletest.Case{Before: resources{namespace, blueConfigMap}, After: resources{blueConfigMap}},
			ruletest.Case{Before: resources{namespace, blueConfigMap, standardClaim}, After: resources{blueConfigMap, standardClaim}},
		},
		"collision": {
			rules.ObjectCollision,
			ruletest.Case{Before: resources{blueConfigMap}, After: resources{setName(blueConfigMap, "renamed")}},
			ruletest.Case{Before: resources{blueConfigMap}, After: resources{setName(blueConfigMap, "another")}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			listed, joined := test.listed, test.joined
			listed.Provider, joined.Provider, listed.Expected, joined.Expected = kubernetes, kubernetes, expectBlocked(""), expectBlocked("")
			code := ruletest.Run(t, listed, test.rule)[0].Code
			listed.ApproveOnce, joined.ApproveOnce, listed.Expected = code, code, []ruletest.Expected{{Status: ruletest.Approved}}
			ruletest.Run(t, listed, test.rule)
			ruletest.Run(t, joined, test.rule)
		})
	}
}

func TestACodeCoversOnlyTheValuesThatItsFindingShowed(t *testing.T) {
	newLogGroup := func(days string) resources {
		return resources{{Type: "aws:cloudwatch/logGroup:LogGroup", Name: "logs", Inputs: "retentionInDays: " + days}}
	}
	newStatefulSet := func(template, size string) resources {
		return resources{newObject("kubernetes:apps/v1:StatefulSet", "db", "db", "spec: {volumeClaimTemplates: [{metadata: {name: "+template+"}, spec: {size: "+size+"}}]}")}
	}
	const shortRetention = `{"custom-rules": {"rules": [{"name": "short", "deny": "new.retentionInDays < 400"}]}}`
	for name, test := range map[string]struct {
		rule                    *rules.Rule
		before, reviewed, worse resources
		reviewedText            string
	}{
		"a retention":      {rules.DestructiveUpdate, newLogGroup("400"), newLogGroup("365"), newLogGroup("1"), "'update LogGroup logs, with retentionInDays=365'"},
		"a claim template": {rules.StatefulReplacement, newStatefulSet("data", "1"), newStatefulSet("data", "2"), newStatefulSet("store", "1"), "--cascade=orphan"},
		"a custom rule":    {rules.CustomRules, newLogGroup("400"), newLogGroup("365"), newLogGroup("1"), "retentionInDays changed (400 → 365)"},
	} {
		t.Run(name, func(t *testing.T) {
			c := ruletest.Case{
				Before: test.before, After: test.reviewed, Provider: ruletest.Provider{Replaces: []string{"spec"}},
				Config: map[bool]string{true: shortRetention}[test.rule == rules.CustomRules], Expected: expectBlocked("", test.reviewedText),
			}
			c.ApproveOnce, c.Expected = ruletest.Run(t, c, test.rule)[0].Code, []ruletest.Expected{{Status: ruletest.Approved}}
			ruletest.Run(t, c, test.rule)
			c.After, c.Expected = test.worse, omitText(expectBlocked(""), test.reviewedText)
			ruletest.Run(t, c, test.rule)
		})
	}
}

func TestACodeCoversOnlyItsOwnCustomRule(t *testing.T) {
	c := ruletest.Case{
		Before: resources{blueConfigMap}, After: resources{greenConfigMap}, Expected: slices.Repeat(expectBlocked("settings"), 2),
		Config: `{"custom-rules": {"rules": [{"name": "first", "deny": "true"}, {"name": "second", "deny": "true"}]}}`,
	}
	c.ApproveOnce = ruletest.Run(t, c, rules.CustomRules)[0].Code
	c.Expected = append(expectBlocked("settings"), ruletest.Expected{Status: ruletest.Approved})
	ruletest.Run(t, c, rules.CustomRules)
}

func TestANamespaceAndItsContentsHaveACodeForEachRule(t *testing.T) {
	namespace := ruletest.Resource{Type: kube.NamespaceType, Name: "apps", Inputs: "metadata: {name: apps}"}
	c := ruletest.Case{Before: resources{namespace, blueConfigMap}, After: resources{blueConfigMap}, Expected: slices.Repeat(expectBlocked("apps"), 2)}
	findings := ruletest.Run(t, c, rules.StatefulDeletion, rules.CascadeDeletion)
	assert.NotEqual(t, findings[0].Code, findings[1].Code)
	c.Approve, c.Expected = findings[0].Code+","+findings[1].Code, slices.Repeat([]ruletest.Expected{{Status: ruletest.Approved}}, 2)
	ruletest.Run(t, c, rules.StatefulDeletion, rules.CascadeDeletion)
}

// 0.1.0 gave a cascade the code that its root has alone.
func TestACodeForTheRootAlone(t *testing.T) {
	const rootIsStateful = `{"stateful-replacement": {"types": ["*:ConfigMap"]}}`
	const code = "hvkw4dkf09"
	dependent := setInputSource(standardClaim, "spec", "settings")
	before, after := resources{blueConfigMap, dependent}, resources{greenConfigMap, dependent}
	runCases(t, testCases{
		"can only be from 0.1.0, and still counts": {
			Before: before, After: after, Provider: kubernetes, ApproveOnce: code, Expected: []ruletest.Expected{{Status: ruletest.Approved}},
		},
		"may be from before the dependent existed": {
			Before: before, After: after, Provider: kubernetes, ApproveOnce: code, Config: rootIsStateful,
			Expected: expectBlocked("settings", "The code "+code+" approves this resource alone", "To approve this one change"),
		},
	}, rules.StatefulReplacement)
}
