package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestPatchUnsafeProvider(t *testing.T) {
	patch := newPatch("patch", "", "")
	custom := newObject("kubernetes:gateway.networking.k8s.io/v1:GatewayPatch", "patch", "g", "kind: Gateway")
	builtIn := newObject("kubernetes:networking.k8s.io/v1:GatewayPatch", "patch", "g", "kind: Gateway")
	buildProgram := func(version string, list ...ruletest.Resource) resources {
		return useProvider(newKubernetesProvider("version: "+version), list...)
	}
	affected := buildProgram("4.5.1", patch)
	runCases(t, testCases{
		"created":   {After: affected, Expected: expectBlocked("patch", "On Kubernetes provider 4.5.1", "creates it", "to 4.5.6")},
		"unchanged": {Before: affected, After: affected, Expected: expectAdvisory("patch", "takes over the fields")},
		"unknown replacing field": {
			Before: affected, After: buildProgram("4.5.1", newPatch("patch", "", "data: !unknown ")), Provider: kubernetes,
			Expected: expectAdvisory("patch", "might change it"),
		},
		"removed":                    {Before: affected, After: buildProgram("4.5.1"), Expected: expectBlocked("patch", "will be deleted", "4.5.1")},
		"removed on a fixed version": {Before: buildProgram("4.5.2", patch), After: buildProgram("4.5.2")},
		"fixed version":              {After: buildProgram("4.5.2", patch)},
		"installed version":          {After: resources{patch}, Provider: ruletest.Provider{Version: "4.5.1"}, Expected: expectBlocked("patch", "4.5.1")},
		"plugin without a version":   {After: resources{patch}},
		"custom resource on 4.15.0": {
			After: buildProgram("4.15.0", custom), Expected: expectBlocked("patch", "custom resource for the whole object", "creates it", "to 4.16.0"),
		},
		"custom resource on 4.16.0": {After: buildProgram("4.16.0", custom)},
		"custom resource on 3.29.0": {After: buildProgram("3.29.0", custom)},
		"built-in group on 4.15.0":  {After: buildProgram("4.15.0", builtIn)},
	}, rules.PatchUnsafeProvider)
}
