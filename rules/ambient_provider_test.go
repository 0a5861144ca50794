package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestAmbientProvider(t *testing.T) {
	explicit := newClusterProvider("k8s", "one.test")
	runCases(t, testCases{
		"provider option is missing": {
			After:    resources{explicit, blueConfigMap},
			Expected: expectAdvisory(ruletest.StackName, `The stack has provider "k8s"`, `serves 1 resource: ConfigMap "settings"`),
		},
		"audit": {
			Mode: forecast.Audit, After: resources{explicit, blueConfigMap, standardClaim},
			Expected: expectAdvisory(ruletest.StackName, "serves 2 resources"),
		},
		"provider option is set":         {After: useProvider(explicit, blueConfigMap)},
		"no explicit provider":           {After: resources{blueConfigMap}},
		"default provider has a context": {After: append(useProvider(newProvider("kubernetes", "default", "context: dev"), blueConfigMap), explicit)},
		"only a Chart uses the default":  {After: resources{explicit, {Type: kube.ChartV4Type, Name: "chart"}}},
	}, rules.AmbientProvider)
}
