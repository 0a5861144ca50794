package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
)

func TestProtectedReplacement(t *testing.T) {
	blue, green := setProtect(blueConfigMap), setProtect(greenConfigMap)
	before, after := resources{blue}, resources{green}
	dependent := setProtect(setInputSource(newConfigMap("dependent", "red"), "data", "settings"))
	ordered := setProtect(setDependsOn(newConfigMap("ordered", "red"), "settings"))
	runCases(t, testCases{
		"delete-first": {
			Before: before, After: after, Provider: kubernetes,
			Expected: expectBlocked("settings", `protected ConfigMap will be deleted and then re-created, because data.color changed ("blue" → "green")`,
				`ignoreChanges: ["data.color"]`, "enableConfigMapMutable: true", "lift protect"),
		},
		"create-first in an update": {
			Before: before, After: after, Provider: createFirstKubernetes, Mode: forecast.Deploy, Expected: expectBlocked("settings", "a new one is created"),
		},
		"updated in place": {Before: before, After: after},
		"created":          {After: after, Provider: kubernetes},
		"unchanged":        {Before: before, After: before, Provider: kubernetes},
		"unprotected":      {Before: resources{blueConfigMap}, After: resources{greenConfigMap}, Provider: kubernetes},
		"ignoreChanges":    {Before: before, After: resources{setIgnoreChanges(green, "data.color")}, Provider: kubernetes},
		"already deleted":  {Before: resources{setPendingReplacement(blue)}, After: after, Provider: kubernetes},
		"aliased":          {Before: before, After: resources{setAliases(setName(green, "renamed"), "settings")}, Provider: kubernetes, Expected: expectBlocked("renamed", "data.color")},
		"protect is new":   {Before: resources{blueConfigMap}, After: after, Provider: kubernetes, Expected: expectBlocked("settings", "protect is new in this update")},
		"protect is inherited": {
			Before: resources{setProtect(component), setParent(blue, "app")}, After: resources{setProtect(component), setParent(green, "app")}, Provider: kubernetes,
			Expected: expectBlocked("settings", `inherits protect from acme:index:App "app"`),
		},
		"unknown value": {
			Before: before, After: resources{setProtect(newConfigMap("settings", "!unknown"))}, Provider: kubernetes,
			Expected: expectAdvisory("settings", "might be", "data.color is unknown in this preview"),
		},
		"cascade is reported at its root": {
			Before: resources{blueConfigMap, dependent, ordered}, After: resources{greenConfigMap, dependent, ordered}, Provider: kubernetes,
			Expected: omitText(expectBlocked("settings", "deletes 1 resource", `Protected among them: ConfigMap "dependent".`), "ordered"),
		},
		"create-first has no cascade": {Before: resources{blueConfigMap, dependent}, After: resources{greenConfigMap, dependent}, Provider: createFirstKubernetes},
		"dependsOn has no cascade":    {Before: resources{blueConfigMap, ordered}, After: resources{greenConfigMap, ordered}, Provider: kubernetes},
	}, rules.ProtectedReplacement)
}
