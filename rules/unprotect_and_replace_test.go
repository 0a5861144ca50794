package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
)

func TestUnprotectAndReplace(t *testing.T) {
	before := resources{setProtect(blueConfigMap)}
	runCases(t, testCases{
		"unprotected and replaced": {
			Before: before, After: resources{greenConfigMap}, Provider: kubernetes,
			Expected: omitText(expectAdvisory("settings", "data.color changed", "this update lifts protect"), "inherits"),
		},
		"moved out of a protected parent": {
			Before: resources{setProtect(component), setParent(before[0], "app")}, After: resources{setProtect(component), setAliases(greenConfigMap, "settings")},
			Provider: kubernetes, Expected: expectAdvisory("settings", `inherits protect from acme:index:App "app"`),
		},
		"only unprotected": {Before: before, After: resources{blueConfigMap}, Provider: kubernetes},
		"updated in place": {Before: before, After: resources{greenConfigMap}},
		"still protected":  {Before: before, After: resources{setProtect(greenConfigMap)}, Provider: kubernetes},
	}, rules.UnprotectAndReplace)
}
