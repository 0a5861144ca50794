package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestPlannedOutputsShowAReplacementByAnOption(t *testing.T) {
	newAutoNamed := func(label, generatedName string) resources {
		return resources{{
			Type: standardClaim.Type, Name: "data",
			Inputs:  `metadata: {name: data-1, labels: {tier: ` + label + `}, annotations: {pulumi.com/autonamed: "true"}}`,
			Outputs: "metadata: {name: " + generatedName + "}",
		}}
	}
	newBucket := func(tag, id string, replaceOnChanges ...string) resources {
		return resources{{
			Type: "aws:s3/bucket:Bucket", Name: "logs", Inputs: "tag: " + tag, Outputs: "{id: " + id + " }", ReplaceOnChanges: replaceOnChanges,
		}}
	}
	triggered := newAutoNamed("a", "data-1")
	triggered[0].HasReplacementTrigger = true
	runCases(t, testCases{
		"a new generated name": {
			Before: newAutoNamed("a", "data-1"), After: newAutoNamed("b", "data-2"), Expected: expectBlocked("data", "will be replaced", "replaceOnChanges"),
		},
		"the same generated name":          {Before: newAutoNamed("a", "data-1"), After: newAutoNamed("b", "data-1")},
		"a trigger":                        {Before: triggered, After: newAutoNamed("a", "data-2"), Expected: expectBlocked("data", "replacementTrigger")},
		"an unchanged trigger":             {Before: triggered, After: newAutoNamed("a", "data-1")},
		"an unknown ID":                    {Before: newBucket("a", "logs"), After: newBucket("b", "!unknown"), Expected: expectAdvisory("logs", "might be replaced")},
		"a kept ID":                        {Before: newBucket("a", "logs"), After: newBucket("b", "logs")},
		"a stored option that was dropped": {Before: newBucket("a", "logs", "tag"), After: newBucket("b", "logs")},
		"a stored option that no preview has decided": {
			Before: newBucket("a", "logs", "tag"), After: newBucket("b", "logs"), Mode: forecast.Deploy,
			Expected: expectBlocked("logs", "might be replaced", "A second run will decide"),
		},
	}, rules.StatefulReplacement)
}

func TestIgnoreProtect(t *testing.T) {
	protected, ignoreProtect := resources{setProtect(blueConfigMap)}, forecast.RunOptions{IgnoreProtect: true}
	runCases(t, testCases{
		"removed":                     {Before: protected, RunOptions: ignoreProtect, Expected: expectBlocked("settings", "will be deleted", "--ignore-protect")},
		"removed, which Pulumi stops": {Before: protected},
		"removed, but retained":       {Before: resources{setRetainOnDelete(protected[0])}, RunOptions: ignoreProtect},
		"removed, but not protected":  {Before: resources{blueConfigMap}, RunOptions: ignoreProtect},
		"replaced": {
			Before: protected, After: resources{setProtect(greenConfigMap)}, Provider: kubernetes, RunOptions: ignoreProtect,
			Expected: expectBlocked("settings", "Pulumi itself will not stop that"),
		},
	}, rules.ProtectedReplacement)
}

func TestAnUnchangedRootOfACascadeIsVerified(t *testing.T) {
	program := resources{blueConfigMap, setInputSource(standardClaim, "spec", "settings")}
	provider := kubernetes
	provider.Diffs = map[string]forecast.DiffResult{"settings": {Status: forecast.DiffSome, ReplacingPaths: []string{"data"}, DeleteBeforeReplace: true}}
	runCases(t, testCases{
		"its provider would replace it": {Before: program, After: program, Provider: provider, Expected: expectBlocked("settings", `"data" is stateful`)},
		"its provider would not":        {Before: program, After: program, Provider: kubernetes},
	}, rules.StatefulReplacement)
}

func TestTheCauseOfAForcedCreateFirstIsNamed(t *testing.T) {
	ruletest.Run(t, ruletest.Case{
		Before: resources{blueConfigMap}, After: resources{setDeleteBeforeReplace(greenConfigMap, false)}, Provider: kubernetes,
		Expected: expectBlocked("settings", "registerResourceTransform", "Fix: give it the resource option deleteBeforeReplace: true", "Approving this finding does not"),
	}, rules.ObjectCollision)
}
