package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestGhostUpdate(t *testing.T) {
	role := ruletest.Resource{Type: "aws:iam/role:Role", Name: "role", Inputs: "{name: app}"}
	editedRole := ruletest.Resource{Type: role.Type, Name: "role", Inputs: "{name: web}"}
	oldProvider, upgraded := newProvider("aws", "cloud", "version: 5.41.0"), newProvider("aws", "cloud", "version: 5.42.0")
	before := useProvider(oldProvider, role)
	inRegion := useProvider(newProvider("aws", "cloud", "version: 5.41.0, region: west"), role)
	updatesRole := ruletest.Provider{Diffs: map[string]forecast.DiffResult{"role": {Status: forecast.DiffSome}}}
	runCases(t, testCases{
		"provider upgraded": {
			Before: before, After: useProvider(upgraded, role), Provider: updatesRole,
			Expected: expectAdvisory(ruletest.StackName, "1 resource with unchanged inputs will be changed", "from 5.41.0 to 5.42.0: 1 aws:iam/role:Role", "stay on 5.41.0"),
		},
		"upgrade without a diff": {Before: before, After: useProvider(upgraded, role)},
		"inputs changed too":     {Before: before, After: useProvider(upgraded, editedRole), Provider: updatesRole},
		"setting changed": {
			Before: before, After: inRegion, Provider: updatesRole, Expected: expectAdvisory(ruletest.StackName, `region changed on aws provider "cloud"`),
		},
		"setting replaces the provider": {
			Before: before, After: inRegion, Provider: ruletest.Provider{Replaces: []string{"region"}},
			Expected: expectAdvisory(ruletest.StackName, "1 aws:iam/role:Role (replaced)"),
		},
		"moved to another provider": {
			Before: before, After: useProvider(setName(oldProvider, "other"), role), Provider: updatesRole,
			Expected: expectAdvisory(ruletest.StackName, `they move to aws provider "other"`),
		},
		"failed create is retried": {
			Before: resources{setInitErrors(role, "timeout")}, After: resources{role}, Mode: forecast.Deploy,
			Expected: expectAdvisory(ruletest.StackName, "was changed", "an earlier create or update of them failed"),
		},
		"Kubernetes provider replaced": {
			Before: useProvider(newClusterProvider("k8s", "one.test"), blueConfigMap), After: useProvider(newClusterProvider("k8s", "two.test"), blueConfigMap),
			Provider: kubernetes,
		},
	}, rules.GhostUpdate)
}
