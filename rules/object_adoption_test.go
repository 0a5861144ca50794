package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestACreateMeetsALiveObject(t *testing.T) {
	writtenBy := func(manager, version string) ruletest.Provider {
		provider := withLive(formatLive("v1", "ConfigMap", "settings", "uid: first, managedFields: [{manager: "+manager+"}]", ""))
		provider.Version = version
		return provider
	}
	created, otherStack := resources{blueConfigMap}, writtenBy("pulumi-kubernetes-0123abcd", "4.24.0")
	imported := blueConfigMap
	imported.Outputs = "metadata: {uid: first, managedFields: [{manager: pulumi-kubernetes-0123abcd}]}"
	upserting := useProvider(newKubernetesProvider("upsertExistingObjects: true"), blueConfigMap)
	runCases(t, testCases{
		"another stack's":       {After: created, Provider: otherStack, Expected: expectBlocked("settings", `ConfigMap "apps/settings", which exists already and was written by a Pulumi stack`, "adopts")},
		"made by hand":          {After: created, Provider: writtenBy("kubectl-create", "4.24.0"), Expected: expectAdvisory("settings", `"kubectl-create"`)},
		"a provider that fails": {After: created, Provider: writtenBy("kubectl-create", "4.35.0"), Expected: expectAdvisory("settings", "already exists")},
		"upsertExistingObjects": {After: upserting, Provider: writtenBy("kubectl-create", "4.35.0"), Expected: expectAdvisory("settings", "The create adopts")},
		"an import":             {After: resources{imported}, Provider: otherStack},
		"perhaps an import":     {After: created, Provider: otherStack, Mode: forecast.Deploy, Expected: expectAdvisory("settings")},
		"no such object":        {After: created, Provider: withLive()},
		"a forbidden read":      {After: created, Provider: forbidden},
	}, rules.ObjectCollision)
}

func TestAReleaseTakesOverAnObject(t *testing.T) {
	release, cluster := newStore("takeOwnership: true, values: {persistence: true}"), newCluster("", "")
	lost := expectBlocked("store", `will adopt PersistentVolumeClaim "apps/data", which the removal of PersistentVolumeClaim "data" then deletes`)
	runCases(t, testCases{
		"its owner is removed": {Before: resources{standardClaim}, After: resources{release}, Provider: cluster, Expected: lost},
		"in the update":        {Before: resources{standardClaim}, After: resources{release}, Provider: cluster, Mode: forecast.Deploy, Expected: lost},
		"it is retained":       {Before: resources{setRetainOnDelete(standardClaim)}, After: resources{release}, Provider: cluster},
		"it stays":             {Before: resources{standardClaim}, After: resources{release, standardClaim}, Provider: cluster},
	}, rules.ObjectCollision)
}
