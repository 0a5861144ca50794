package rules_test

import (
	"slices"
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestClusterIdentifierMissing(t *testing.T) {
	kubeconfig := formatKubeconfig("one.test", "authority")
	buildProgram := func(fields string) resources { return useProvider(newKubernetesProvider(fields), blueConfigMap) }
	eksResources := append(resources{{Type: "eks:index:Cluster", Name: "main", IsComponent: true}},
		useProvider(setParent(newKubernetesProvider(kubeconfig), "main"), setParent(blueConfigMap, "main"))...)
	runCases(t, testCases{
		"explicit provider": {
			After:    buildProgram(kubeconfig),
			Expected: expectAdvisory(ruletest.StackName, `no clusterIdentifier on provider "k8s"`, "replace 1 resource", "add `clusterIdentifier: VALUE`"),
		},
		"only a Pod": {After: useProvider(newKubernetesProvider(kubeconfig), newObject("kubernetes:core/v1:Pod", "probe", "probe", ""))},
		"default provider": {
			After:    useProvider(newClusterProvider("default", "one.test"), blueConfigMap),
			Expected: expectAdvisory(ruletest.StackName, "pulumi config set kubernetes:clusterIdentifier"),
		},
		"two providers share one finding": {
			After:    append(buildProgram(kubeconfig), useProvider(newClusterProvider("other", "two.test"), standardClaim)...),
			Expected: expectAdvisory(ruletest.StackName, `provider "k8s" and provider "other"`, "2 resources"),
		},
		"version without the setting": {
			After: buildProgram(kubeconfig + ", version: 4.15.0"), Expected: expectAdvisory(ruletest.StackName, "4.15.0", "upgrade to 4.17.1"),
		},
		"misspelled setting": {After: buildProgram(kubeconfig + ", clusterId: one"), Expected: expectAdvisory(ruletest.StackName, "ignores clusterId")},
		"identifier set":     {After: buildProgram(kubeconfig + ", clusterIdentifier: one")},
		"no kubeconfig":      {After: buildProgram("context: dev")},
		"render only":        {After: buildProgram(kubeconfig + ", renderYamlToDirectory: out")},
		"no resources":       {After: resources{newKubernetesProvider(kubeconfig)}},
		"eks provider with only its own resources": {After: eksResources},
		"eks provider with a user's resource": {
			After:    slices.Concat(eksResources, resources{setProvider(standardClaim, "k8s")}),
			Expected: expectAdvisory(ruletest.StackName, "replace 1 resource", "Provider of your own"),
		},
	}, rules.ClusterIdentifierMissing)
}
