package rules_test

import (
	"strings"
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestProviderReplacement(t *testing.T) {
	first, second := formatKubeconfig("one.test", "authority"), formatKubeconfig("two.test", "authority")
	managed := resources{blueConfigMap, setProtect(standardClaim)}
	buildProgram := func(fields string) resources { return useProvider(newKubernetesProvider(fields), managed...) }
	before, provider := buildProgram(first), newKubernetesProvider(first)
	renamed, retained := newClusterProvider("renamed", "two.test"), setRetainOnDelete(blueConfigMap)
	replacesDirectory := ruletest.Provider{Replaces: []string{"renderYamlToDirectory"}}
	runCases(t, testCases{
		"server changes": {
			Before: before, After: buildProgram(second), Provider: kubernetes,
			Expected: expectBlocked("k8s", `differs in server ("https://one.test" → "https://two.test")`, "2 resources", "1 ConfigMap and 1 PersistentVolumeClaim",
				`Protected among them: PersistentVolumeClaim "data"`, "take two updates", `ignoreChanges: ["kubeconfig"]`),
		},
		"authority changes in an update": {
			Before: before, After: buildProgram(formatKubeconfig("one.test", "rotated")), Provider: kubernetes, Mode: forecast.Deploy,
			Expected: expectBlocked("k8s", "differs in certificate-authority-data."),
		},
		"secret kubeconfig": {
			Before: before, After: buildProgram(strings.Replace(second, ": ", ": !secret ", 1)), Provider: kubernetes,
			Expected: omitText(expectBlocked("k8s", "differs in server."), "two.test"),
		},
		"unknown kubeconfig": {
			Before: before, After: buildProgram("kubeconfig: !unknown"), Provider: kubernetes,
			Expected: expectAdvisory("k8s", "might be replaced, because kubeconfig is unknown in this preview"),
		},
		"updated in place":        {Before: buildProgram(first + ", clusterIdentifier: one"), After: buildProgram(second + ", clusterIdentifier: one")},
		"no resources":            {Before: before[:1], After: buildProgram(second)[:1], Provider: kubernetes},
		"only retained resources": {Before: useProvider(provider, retained), After: useProvider(newKubernetesProvider(second), retained), Provider: kubernetes},
		"identifier removed": {
			Before: buildProgram(first + ", clusterIdentifier: one"), After: buildProgram(second), Provider: kubernetes,
			Expected: expectBlocked("k8s", "put clusterIdentifier back"),
		},
		"identifier and server change": {
			Before: buildProgram(first + ", clusterIdentifier: one"), After: buildProgram(second + ", clusterIdentifier: two"),
			Provider: ruletest.Provider{Replaces: []string{"clusterIdentifier"}},
			Expected: expectAdvisory("k8s", `clusterIdentifier changed ("one" → "two")`),
		},
		"tainted": {Before: useProvider(setTaint(provider), managed...), After: before, Provider: kubernetes},
		"tainted and deleted first": {
			Before: useProvider(setTaint(provider), managed...), After: useProvider(setDeleteBeforeReplace(provider, true), managed...), Provider: kubernetes,
			Expected: expectBlocked("k8s", "because it is tainted", "2 resources"),
		},
		"move is reported once": {
			Before: before, After: useProvider(renamed, managed...), Provider: kubernetes,
			Expected: expectBlocked("settings", `moves from provider "k8s" to provider "renamed"`, "differs in server", "the same clusterIdentifier"),
		},
		"move with an equal kubeconfig": {Before: before, After: useProvider(setName(provider, "renamed"), managed...), Provider: kubernetes},
		"aliased":                       {Before: before, After: useProvider(setAliases(renamed, "k8s"), managed...), Provider: kubernetes},
		"old provider is render-only": {
			Before: buildProgram("renderYamlToDirectory: out"), After: before, Provider: replacesDirectory, Expected: expectAdvisory("k8s", "no live object is deleted"),
		},
		"new provider is render-only": {
			Before: before, After: buildProgram("renderYamlToDirectory: out"), Provider: replacesDirectory, Expected: expectBlocked("k8s", "the live objects are deleted"),
		},
	}, rules.ProviderReplacement)
}
