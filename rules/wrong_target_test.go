package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestWrongTarget(t *testing.T) {
	stored, added := blueConfigMap, newConfigMap("added", "blue")
	stored.Outputs = "metadata: {uid: first}"
	other := ruletest.Provider{Objects: []string{formatLive("v1", "ConfigMap", "settings", "uid: second", "")}, Replaces: []string{"clusterIdentifier"}}
	without := func(names ...string) ruletest.Provider { return ruletest.Provider{Objects: []string{}, Missing: names} }
	identified := func(name string, list ...ruletest.Resource) resources {
		return useProvider(newKubernetesProvider("clusterIdentifier: "+name), list...)
	}
	wrong := expectBlocked("", "holds none of this stack's objects", `looked for ConfigMap "settings"`)
	runCases(t, testCases{
		"the same cluster":         {Before: resources{stored}, After: resources{blueConfigMap, added}, Provider: withLive()},
		"an empty cluster":         {Before: resources{stored}, After: resources{blueConfigMap, added}, Provider: without("settings"), Expected: wrong},
		"the same names":           {Before: resources{stored}, After: resources{greenConfigMap}, Provider: other, Expected: wrong},
		"a removal":                {Before: resources{stored}, Provider: other, Expected: wrong},
		"no change":                {Before: resources{stored}, After: resources{blueConfigMap}, Provider: other},
		"no change, a refresh":     {Before: resources{stored}, After: resources{blueConfigMap}, Provider: other, RunOptions: enableRefresh(forecast.RunOptions{}), Expected: wrong},
		"no preview":               {Before: resources{stored}, After: resources{blueConfigMap}, Provider: other, Mode: forecast.Deploy, Expected: wrong},
		"with an identifier":       {Before: identified("a", stored), After: identified("a", greenConfigMap), Provider: other, Expected: wrong},
		"the provider is replaced": {Before: identified("a", stored), After: identified("b", greenConfigMap), Provider: other},
		"a forbidden read":         {Before: resources{stored}, After: resources{greenConfigMap}, Provider: forbidden},
		"no cluster":               {Before: resources{stored}, After: resources{greenConfigMap}},
		"a new stack":              {After: resources{added}, Provider: without()},
		"only a Release":           {Before: resources{newStore("")}, After: resources{newStore(""), added}, Provider: without("store"), Expected: expectBlocked("", `Release "store"`)},
	}, rules.WrongTarget)
}
