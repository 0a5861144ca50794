package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
)

func TestHelmRefusal(t *testing.T) {
	installed, cluster := resources{newStore("values: {persistence: true}")}, newCluster("", "")
	refusing := replaceInput(installed[0], "chart: store", "chart: refusing")
	owned := cluster
	owned.Objects = []string{formatLive("v1", "PersistentVolumeClaim", "data",
		"labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: store, meta.helm.sh/release-namespace: apps}", "")}
	runCases(t, testCases{
		"a template fails":   {Before: installed, After: resources{refusing}, Provider: cluster, Expected: expectAdvisory("store", "Helm will refuse this upgrade", "a password is required")},
		"after another step": {Before: installed, After: resources{blueConfigMap, refusing}, Provider: cluster, Expected: expectAdvisory("store", "might refuse")},
		"an upgrade passes":  {Before: installed, After: resources{newStore("values: {persistence: true, color: blue}")}, Provider: cluster},
		"an object is taken": {After: installed, Provider: cluster, Expected: expectAdvisory("store", "refuse this install", `outside this release: PersistentVolumeClaim "apps/data"`)},
		"takeOwnership":      {After: resources{newStore("takeOwnership: true, values: {persistence: true}")}, Provider: cluster},
		"Helm's own marks":   {After: installed, Provider: owned},
		"no chart":           {After: resources{replaceInput(installed[0], "chart: store", "chart: missing")}, Provider: cluster},
	}, rules.HelmRefusal)
}
