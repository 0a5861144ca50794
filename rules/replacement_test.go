package rules_test

import (
	"strings"
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestReplacementCauseAndFix(t *testing.T) {
	claim := resources{standardClaim}
	one := useProvider(newClusterProvider("k8s", "one.test"), standardClaim)
	bucket := ruletest.Resource{Type: "aws:s3/bucket:Bucket", Name: "logs"}
	runCases(t, testCases{
		"taint": {Before: resources{setTaint(standardClaim)}, After: claim, Expected: expectBlocked("data", "it is tainted", "pulumi state untaint "+formatURN(standardClaim))},
		"replace flag": {
			Before: claim, After: claim, RunOptions: forecast.RunOptions{Replaces: []string{formatURN(standardClaim)}},
			Expected: expectBlocked("data", "--replace or --target-replace names it", "leave it out"),
		},
		"conversion to a component": {
			Before: claim, After: resources{setAliases(component, "data")}, Expected: expectBlocked("app", "between a custom resource and a component", "remove the alias"),
		},
		"Kubernetes provider replaced": {
			Before: one, After: useProvider(newClusterProvider("k8s", "two.test"), standardClaim), Provider: kubernetes,
			Expected: expectBlocked("data", `its provider "k8s" is being replaced`, "clusterIdentifier"),
		},
		"moved to another provider": {
			Before: useProvider(newProvider("aws", "east", "region: east"), bucket), After: useProvider(newProvider("aws", "west", "region: west"), bucket),
			Provider: ruletest.Provider{Replaces: []string{"region"}},
			Expected: expectBlocked("logs", `moves from provider "east" to provider "west"`, "region changed", "configured as before"),
		},
		"unknown provider configuration": {
			Before: one, After: useProvider(newKubernetesProvider("kubeconfig: !unknown"), standardClaim),
			Expected: expectAdvisory("data", `might be replaced, like any other resource of provider "k8s"`),
		},
		"deletedWith": {
			Before: resources{blueConfigMap, setDeletedWith(standardClaim, "settings")}, After: resources{greenConfigMap, standardClaim}, Provider: createFirstKubernetes,
			// The status is left open: the pack cannot see whether the program still sets the option.
			Expected: []ruletest.Expected{{Resource: "data", Contains: []string{`deletedWith option names ConfigMap "settings"`, "remove the deletedWith option"}}},
		},
	}, rules.StatefulReplacement)
}

func TestReplacementShowsOnlyShortPublicValues(t *testing.T) {
	cases := testCases{}
	for name, row := range map[string]struct{ before, after, expected string }{
		"string":            {"a", "b", `size changed ("a" → "b").`},
		"number":            {"1", "2.5", "size changed (1 → 2.5)."},
		"boolean":           {"null", "true", "size changed (unset → true)."},
		"secret":            {"!secret a", "!secret b", "size changed."},
		"list":              {"a", "[b]", "size changed."},
		"URL":               {"postgres://app:one@db/shop", "postgres://app:two@db/shop", "size changed."},
		"connection string": {"a", "Server=db;Pwd=two", "size changed."},
		"random token":      {"a", "ghp_0123456789abcdefghijklmn", "size changed."},
		"long string":       {"a", strings.Repeat("b", 81), "size changed."},
	} {
		buildProgram := func(size string) resources {
			return resources{{Type: "aws:rds/instance:Instance", Name: "db", Inputs: "size: " + size}}
		}
		cases[name] = ruletest.Case{
			Before: buildProgram(row.before), After: buildProgram(row.after), Provider: ruletest.Provider{Replaces: []string{"size"}},
			Expected: expectBlocked("db", row.expected),
		}
	}
	runCases(t, cases, rules.StatefulReplacement)
}
