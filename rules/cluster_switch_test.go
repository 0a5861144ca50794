package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
)

func TestClusterSwitch(t *testing.T) {
	buildProgram := func(host, authority string) resources {
		return useProvider(newKubernetesProvider("clusterIdentifier: main, "+formatKubeconfig(host, authority)), blueConfigMap)
	}
	before, switched := buildProgram("one.test", "first"), buildProgram("two.test", "second")
	staging := useProvider(newKubernetesProvider("context: staging"), blueConfigMap)
	runCases(t, testCases{
		"server and authority change": {
			Before: before, After: switched,
			Expected: expectAdvisory("k8s", "its server and its certificate authority both changed", "its 1 resource"),
		},
		"only the server changes":    {Before: before, After: buildProgram("two.test", "first")},
		"only the authority changes": {Before: before, After: buildProgram("one.test", "second")},
		"provider is replaced":       {Before: before, After: switched, Provider: kubernetes},
		"no resources":               {Before: before[:1], After: switched[:1]},
		"ambient context changes": {
			Before: staging, After: useProvider(newKubernetesProvider("context: production"), blueConfigMap),
			Expected: expectAdvisory("k8s", `ambient context changed ("staging" → "production")`),
		},
		"another setting changes": {Before: staging, After: useProvider(newKubernetesProvider("context: staging, namespace: apps"), blueConfigMap)},
	}, rules.ClusterSwitch)
}
