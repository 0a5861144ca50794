package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
)

func TestStatefulUnprotected(t *testing.T) {
	const enabled = `{"stateful-unprotected": "mandatory"}`
	claim, might := resources{standardClaim}, expectAdvisory("data", "has no protect, and might have no retainOnDelete", "pulumi destroy")
	runCases(t, testCases{
		"off by default":             {After: claim},
		"not turned on by all":       {After: claim, Config: `{"all": "mandatory"}`},
		"turned on beside all":       {After: claim, Config: `{"all": "mandatory", "stateful-unprotected": "mandatory"}`, Expected: might},
		"turned on by its own scope": {After: claim, Config: `{"all": "advisory", "stateful-unprotected": {"mandatoryFor": [{"stack": "*"}]}}`, Expected: might},
		"new":                        {After: claim, Config: enabled, Expected: might},
		"stored without the option":  {Before: claim, After: claim, Config: enabled, Expected: might},
		"protected":                  {After: resources{setProtect(standardClaim)}, Config: enabled},
		"retained":                   {Before: resources{setRetainOnDelete(standardClaim)}, After: claim, Config: enabled},
		"not stateful":               {After: resources{blueConfigMap}, Config: enabled},
	}, rules.StatefulUnprotected)
}
