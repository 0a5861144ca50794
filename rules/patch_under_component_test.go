package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestPatchUnderComponent(t *testing.T) {
	patch, edited := setParent(newPatch("patch", "", ""), "app"), setParent(newPatch("patch", "team: a", ""), "app")
	buildProgram := func(version string, children ...ruletest.Resource) resources {
		return append(resources{component}, useProvider(newKubernetesProvider("version: "+version), children...)...)
	}
	affected, fixed, unversioned := buildProgram("4.5.5", patch), buildProgram("4.6.1", patch), buildProgram("null", patch)
	runCases(t, testCases{
		"created":                    {After: affected, Expected: expectBlocked("patch", `child of acme:index:App "app"`, "provider 4.5.5", "creates it", "to 4.5.6, or to 4.6.1")},
		"created on 4.6.0":           {After: buildProgram("4.6.0", patch), Expected: expectBlocked("patch", "provider to 4.6.1 or later")},
		"changed":                    {Before: affected, After: buildProgram("4.5.5", edited), Expected: expectBlocked("patch", "This update changes it")},
		"unchanged":                  {Before: affected, After: affected, Expected: expectAdvisory("patch", "takes it for the whole object")},
		"removed":                    {Before: affected, After: buildProgram("4.5.5"), Expected: expectBlocked("patch", "will be deleted", "Remove the Patch in a later update")},
		"removed with an upgrade":    {Before: affected, After: buildProgram("4.6.1")},
		"removed and retained":       {Before: buildProgram("4.5.5", setRetainOnDelete(patch)), After: buildProgram("4.5.5")},
		"no parent":                  {After: buildProgram("4.5.5", setParent(patch, ""))},
		"removed without a parent":   {Before: buildProgram("4.5.5", setParent(patch, "")), After: buildProgram("4.5.5")},
		"kind that ends in Patch":    {After: buildProgram("4.5.5", setParent(newObject("kubernetes:example.com/v1:OSPatch", "os", "os", "kind: OSPatch"), "app"))},
		"created on a fixed version": {After: fixed, Expected: expectAdvisory("patch", "safe on provider 4.6.1")},
		"changed on a fixed version": {Before: fixed, After: buildProgram("4.6.1", edited)},
		"anyVersion": {
			Before: fixed, After: fixed, Config: `{"patch-under-component": {"anyVersion": true}}`, Expected: expectAdvisory("patch", "safe on provider 4.6.1"),
		},
		"unknown version":            {After: unversioned, Expected: expectAdvisory("patch", "which provider version", "pin the provider")},
		"removed on unknown version": {Before: unversioned, After: buildProgram("null"), Expected: expectAdvisory("patch", "will be deleted", "which provider version")},
	}, rules.PatchUnderComponent)
}
