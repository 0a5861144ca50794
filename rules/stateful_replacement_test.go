package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestStatefulReplacement(t *testing.T) {
	before, after := resources{standardClaim}, resources{fastClaim}
	dependent := setInputSource(standardClaim, "spec", "settings")
	drifted, missing := kubernetes, kubernetes
	drifted.Live, missing.Missing = map[string]string{"data": fastClaim.Inputs}, []string{"data"}
	refresh := enableRefresh(forecast.RunOptions{})
	runCases(t, testCases{
		"replaced": {
			Before: before, After: after, Provider: kubernetes,
			Expected: expectBlocked("data", `spec.storageClassName changed ("standard" → "fast")`, "That loses its volume's data", "there is a safe way"),
		},
		"updated in place": {Before: before, After: after},
		"retained":         {Before: resources{setRetainOnDelete(standardClaim)}, After: after, Provider: kubernetes},
		"not stateful":     {Before: resources{blueConfigMap}, After: resources{greenConfigMap}, Provider: kubernetes},
		"untargeted":       {Before: before, After: after, Provider: kubernetes, RunOptions: forecast.RunOptions{Targets: []string{formatURN(blueConfigMap)}}},
		"cascade is reported at its root": {
			Before: resources{blueConfigMap, dependent}, After: resources{greenConfigMap, dependent}, Provider: kubernetes,
			Expected: expectBlocked("settings", `PersistentVolumeClaim "data" is stateful. Its live name is "apps/data". That loses`),
		},
		"unchanged but replaced by its provider": {
			Before: before, After: before,
			Provider: ruletest.Provider{Diffs: map[string]forecast.DiffResult{"data": {Status: forecast.DiffSome, ReplacingPaths: []string{"spec"}}}},
			Expected: expectBlocked("data", "spec no longer matches the stored state"),
		},
		"drift under a refresh": {
			Before: before, After: before, Provider: drifted, RunOptions: refresh, Expected: expectBlocked("data", "spec.storageClassName no longer matches"),
		},
		"drift without a refresh":       {Before: before, After: before, Provider: drifted},
		"program adopts the live value": {Before: before, After: after, Provider: drifted, RunOptions: refresh},
		"live object missing":           {Before: before, After: after, Provider: missing, RunOptions: refresh},
	}, rules.StatefulReplacement)
}

func TestStatefulReplacementYieldsOnlyToAsStrictAFinding(t *testing.T) {
	before, after := resources{setProtect(standardClaim)}, resources{setProtect(fastClaim)}
	runCases(t, testCases{
		"protected": {Before: before, After: after, Provider: kubernetes, Expected: []ruletest.Expected{{Rule: rules.ProtectedReplacement, Status: ruletest.Blocked}}},
		"protected-replacement is advisory": {
			Before: before, After: after, Provider: kubernetes, Config: `{"protected-replacement": "advisory"}`,
			Expected: []ruletest.Expected{{Rule: rules.ProtectedReplacement, Status: ruletest.Advisory}, {Rule: rules.StatefulReplacement, Status: ruletest.Blocked}},
		},
		"provider replaced": {
			Before: useProvider(newClusterProvider("k8s", "one.test"), standardClaim), After: useProvider(newClusterProvider("k8s", "two.test"), standardClaim),
			Provider: kubernetes, Expected: []ruletest.Expected{{Rule: rules.ProviderReplacement, Status: ruletest.Blocked}},
		},
	}, rules.StatefulReplacement, rules.ProtectedReplacement, rules.ProviderReplacement)
}
