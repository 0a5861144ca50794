package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestDefaultTagsFanoutOnEveryInputShape(t *testing.T) {
	const (
		own       = "{tags: {app: web}}"
		merged    = "{tags: {app: web, team: a}}"
		mergedAll = "{tags: {app: web, team: a}, tagsAll: {app: web, team: a}}"
		ownAndAll = "{tags: {app: web}, tagsAll: {app: web, team: a}}"
		untagged  = "{tags: {app: web}, tagsAll: {app: web}}"
		team      = "defaultTags: {tags: {team: a}}"
		none      = "region: x"
	)
	cases := testCases{}
	for name, row := range map[string]struct {
		version, oldConfig, config, oldInputs, outputs, inputs string
		isReported                                             bool
	}{
		"5.41 never applies them":       {"5.41.0", none, team, own, untagged, own, false},
		"5.42":                          {"5.42.0", team, team, own, untagged, own, true},
		"6.0":                           {"6.0.0", none, team, own, untagged, merged, true},
		"6.9":                           {"6.9.0", none, team, untagged, untagged, mergedAll, true},
		"7":                             {"v7.0.0-alpha.1", none, team, untagged, untagged, ownAndAll, true},
		"as JSON text":                  {"7.0.0", none, `defaultTags: '{"tags":{"team":"a"}}'`, untagged, untagged, ownAndAll, true},
		"already applied":               {"6.9.0", team, team, mergedAll, mergedAll, mergedAll, false},
		"6 to 7":                        {"7.0.0", team, team, mergedAll, mergedAll, ownAndAll, false},
		"removed":                       {"6.9.0", team, none, mergedAll, mergedAll, untagged, true},
		"removed after a denied update": {"7.0.0", none, none, ownAndAll, ownAndAll, untagged, true},
		"own tag removed":               {"7.0.0", none, none, mergedAll, mergedAll, untagged, false},
		"own tag added":                 {"7.0.0", none, team, untagged, untagged, mergedAll, false},
		"overridden on 6":               {"6.9.0", none, team, untagged, untagged, "{tags: {team: b}}", false},
		"ignored by prefix":             {"7.0.0", none, team + ", ignoreTags: {keyPrefixes: [te]}", own, untagged, own, false},
		"ignored by key":                {"7.0.0", none, team + ", ignoreTags: {keys: [team]}", own, untagged, own, false},
		"not taggable":                  {"7.0.0", none, team, "{}", "{}", "{}", false},
	} {
		buildProgram := func(config, inputs string) resources {
			return useProvider(newProvider("aws", "cloud", "version: "+row.version+", "+config),
				ruletest.Resource{Type: "aws:iam/role:Role", Name: "role", Inputs: inputs, Outputs: row.outputs})
		}
		c := ruletest.Case{Before: buildProgram(row.oldConfig, row.oldInputs), After: buildProgram(row.config, row.inputs)}
		if row.isReported {
			c.Expected = expectAdvisory(ruletest.StackName, `"team" will be changed on 1 existing resource: 1 iam`, "iam:Tag*")
		}
		cases[name] = c
	}
	runCases(t, cases, rules.DefaultTagsFanout)
}

func TestDefaultTagsFanoutOfLabels(t *testing.T) {
	buildProgram := func(defaults, storedValue string) resources {
		return useProvider(newProvider("gcp", "cloud", "defaultLabels: "+defaults), ruletest.Resource{
			Type: "gcp:storage/bucket:Bucket", Name: "logs",
			Outputs: `{labels: {}, pulumiLabels: !secret {goog-pulumi-provisioned: "true", team: ` + storedValue + "}}",
		})
	}
	stale, current := buildProgram("{team: a}", "marker"), buildProgram("{team: a}", "a")
	runCases(t, testCases{
		"stored value differs": {
			Before: stale, After: stale,
			Expected: omitText(expectAdvisory(ruletest.StackName,
				`defaultLabels of provider "cloud", "team" will be changed on 1 existing resource: 1 storage`), "marker"),
		},
		"stored value is equal": {Before: current, After: current},
		"new resource":          {After: stale},
		"unknown defaults":      {Before: stale, After: buildProgram("!unknown", "a")},
		"secret defaults": {
			Before: current, After: buildProgram("!secret {team: a, marker: b}", "a"),
			Expected: omitText(expectAdvisory(ruletest.StackName, "a secret key will be changed"), "marker"),
		},
		"update": {
			Before: current, After: buildProgram("{team: b, tier: c}", "a"), Mode: forecast.Deploy,
			Expected: expectAdvisory(ruletest.StackName, `"team" and "tier" were changed`),
		},
	}, rules.DefaultTagsFanout)
}
