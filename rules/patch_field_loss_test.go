package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
)

func TestPatchFieldLoss(t *testing.T) {
	const manager, force, replicas = "pulumi.com/patchFieldManager: shared", `pulumi.com/patchForce: "true"`, "spec: {replicas: 2}"
	one, two, forced := newPatch("one", manager, ""), newPatch("two", manager, ""), newPatch("forced", force, replicas)
	storedManager := newPatch("one", "", "")
	storedManager.Outputs = "__fieldManager: shared"
	runCases(t, testCases{
		"shared field manager": {
			After: resources{one, two}, Expected: omitText(expectAdvisory("two", `its field manager with DeploymentPatch "one"`), "aliases"),
		},
		"stored field manager": {Before: resources{storedManager}, After: resources{storedManager, two}, Expected: expectAdvisory("two", `DeploymentPatch "one"`)},
		"own field managers":   {After: resources{one, newPatch("two", "", "")}},
		"renamed":              {Before: resources{one}, After: resources{two}, Expected: expectAdvisory("two", `aliases: [{name: "one"}]`)},
		"aliased":              {Before: resources{one}, After: resources{setAliases(two, "one")}},
		"retained and renamed": {Before: resources{setRetainOnDelete(one)}, After: resources{two}},
		"forced fields":        {Before: resources{forced}, After: resources{forced}, Expected: expectAdvisory("forced", "forces fields under spec", "retainOnDelete: true")},
		"forced by the provider": {
			After: useProvider(newKubernetesProvider("enablePatchForce: true"), newPatch("one", "", replicas)), Expected: expectAdvisory("one", "forces fields under spec"),
		},
		"new Patch never blocks": {After: resources{forced}, Config: `{"patch-field-loss": "mandatory"}`, Expected: expectAdvisory("forced", "only once it is stored")},
		"forced and retained":    {Before: resources{setRetainOnDelete(forced)}, After: resources{forced}},
		"forced labels":          {After: resources{newPatch("one", force, "spec: {template: {metadata: {labels: {team: a}}}}")}},
		"not forced":             {After: resources{newPatch("one", "", replicas)}},
	}, rules.PatchFieldLoss)
}
