package pack_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	pack "github.com/holdfast-policy/holdfast/policy-pack"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// verifyingRule is a team's rule that verifies every resource and reports nothing.
var verifyingRule = &rules.Rule{
	Name: "team-verified", Level: apitype.Advisory,
	Resource: func(_ *rules.Pass, c *forecast.Change) {
		c.Verified()
		c.Casualties()
	},
}

// outcomeRule is a team's rule that reports each resource's Outcome, when it is declared and again at the end.
var outcomeRule = &rules.Rule{
	Name: "team-outcome", Level: apitype.Advisory,
	Resource: reportOutcome,
	Stack: func(p *rules.Pass) {
		for _, c := range p.Stack.Changes() {
			reportOutcome(p, c)
		}
	},
}

func reportOutcome(p *rules.Pass, c *forecast.Change) {
	outcome := c.Outcome()
	p.Report(rules.Finding{URN: c.URN, Message: fmt.Sprintf("%s, cause %d, doubt %d", outcome.Op, outcome.Cause, outcome.Doubt)})
}

// orderCase is a case with the rules that must have findings in its preview, so that it cannot pass vacuously.
type orderCase struct {
	ruletest.Case
	expectedRules []*rules.Rule
}

func buildOrderCases() map[string]orderCase {
	type (
		resources = []ruletest.Resource
		ruleList  = []*rules.Rule
	)
	const claimType = "kubernetes:core/v1:PersistentVolumeClaim"
	newObject := func(typ tokens.Type, name, value string) ruletest.Resource {
		return ruletest.Resource{Type: typ, Name: name, Provider: "k8s", Inputs: fmt.Sprintf("{metadata: {name: %s, namespace: apps}, data: %s }", name, value)}
	}
	// buildStack has a cascade from "root" to a stateful and a protected resource, and "plain", which is unguarded.
	buildStack := func(kubeconfig, rootValue string, extra ...ruletest.Resource) resources {
		claim, secret := newObject(claimType, "claim", "a"), newObject(kube.SecretType, "secret", "a")
		claim.InputSources, secret.InputSources = map[string][]string{"data": {"root"}}, map[string][]string{"data": {"claim"}}
		secret.Protect = true
		return append(resources{
			{Type: kube.ProviderType, Name: "k8s", Inputs: "kubeconfig: " + kubeconfig},
			newObject(kube.ConfigMapType, "plain", "a"), newObject(kube.ConfigMapType, "root", rootValue), claim, secret,
		}, extra...)
	}
	formatKubeconfig := func(host string) string {
		return strconv.Quote(`{"current-context": "c", "contexts": [{"name": "c", "context": {"cluster": "c"}}],
"clusters": [{"name": "c", "cluster": {"server": "https://` + host + `"}}]}`)
	}
	newRelease := func(name string) ruletest.Resource {
		return ruletest.Resource{Type: kube.ReleaseType, Name: name, Provider: "k8s", Inputs: "{chart: web, version: 1.0.0, namespace: apps, name: " + name + "}"}
	}
	kubeconfig := formatKubeconfig("one.test")
	base, edited := buildStack(kubeconfig, "a"), buildStack(kubeconfig, "b")
	provider := ruletest.Provider{
		Replaces: []string{"data", "kubeconfig"}, DeletesFirst: true,
		Charts: map[string]ruletest.Chart{"web": {Objects: []string{"{apiVersion: v1, kind: ConfigMap, metadata: {name: shared, namespace: apps}}"}}},
	}
	replacing, drifted, failing := provider, provider, provider
	replacement := forecast.DiffResult{Status: forecast.DiffSome, ReplacingPaths: []string{"data"}, DeleteBeforeReplace: true}
	replacing.Diffs = map[string]forecast.DiffResult{"plain": replacement, "claim": replacement}
	drifted.Live = map[string]string{"plain": newObject(kube.ConfigMapType, "plain", "b").Inputs, "root": newObject(kube.ConfigMapType, "root", "b").Inputs}
	failing.Err = errors.New("deadline exceeded")
	volume := newObject(claimType, "volume", "a")
	renamed := volume
	renamed.Name = "renamed"
	withVolume := buildStack(kubeconfig, "a", volume)
	namespace := ruletest.Resource{Type: kube.NamespaceType, Name: "apps", Provider: "k8s", Inputs: "metadata: {name: apps}"}
	return map[string]orderCase{
		"provider replacement": {
			ruletest.Case{Before: base, After: buildStack(formatKubeconfig("two.test"), "a"), Provider: provider},
			ruleList{rules.ProviderReplacement, rules.ProtectedReplacement, rules.ClusterIdentifierMissing},
		},
		"unknown provider":       {ruletest.Case{Before: base, After: buildStack("!unknown", "a"), Provider: provider}, ruleList{rules.ProviderReplacement}},
		"cascade":                {ruletest.Case{Before: base, After: edited, Provider: provider}, ruleList{rules.ProtectedReplacement}},
		"unchanged but replaced": {ruletest.Case{Before: base, After: base, Provider: replacing}, ruleList{rules.ProtectedReplacement}},
		"refresh drift": {
			ruletest.Case{Before: withVolume, After: base, Provider: drifted, RunOptions: forecast.RunOptions{IsRefreshEnabled: func() bool { return true }}},
			ruleList{rules.ProtectedReplacement, rules.StatefulDeletion},
		},
		"collision and Namespace deletion": {
			ruletest.Case{Before: buildStack(kubeconfig, "a", volume, namespace), After: buildStack(kubeconfig, "a", renamed), Provider: provider},
			ruleList{rules.ObjectCollision, rules.CascadeDeletion, rules.StatefulDeletion},
		},
		"Releases": {
			ruletest.Case{Before: base, After: buildStack(kubeconfig, "a", newRelease("one"), newRelease("two"), newObject(kube.ConfigMapType, "shared", "a")), Provider: provider},
			ruleList{rules.HelmCollision},
		},
		"provider failure": {ruletest.Case{Before: base, After: buildStack(kubeconfig, "b", newRelease("one")), Provider: failing}, ruleList{rules.ForecastUnavailable}},
		"change budget": {
			ruletest.Case{Before: withVolume, After: edited, Provider: replacing, Config: `{"change-budget": {"max": 1}}`},
			ruleList{rules.ChangeBudget, rules.StatefulDeletion},
		},
	}
}

// evaluateRules returns each finding with its text, code and affected resources, in the order of reporting.
func evaluateRules(t *testing.T, c ruletest.Case, list []*rules.Rule) (formatted []string) {
	t.Helper()
	findings, err := ruletest.Evaluate(c, list...)
	require.NoError(t, err)
	for _, finding := range findings {
		formatted = append(formatted, fmt.Sprintf("%s\ncode %q, affected %q", finding, finding.Code, finding.Affected))
	}
	return formatted
}

// runInEachMode runs a preview, an update that stops at its first block, and an update that nothing blocks.
func runInEachMode(t *testing.T, c ruletest.Case, test func(*testing.T, ruletest.Case)) {
	t.Helper()
	t.Run("preview", func(t *testing.T) { test(t, c) })
	c.Mode = forecast.Deploy
	t.Run("update", func(t *testing.T) { test(t, c) })
	c.Config = `{"all": "advisory", "change-budget": {"max": 1}}`
	t.Run("advisory update", func(t *testing.T) { test(t, c) })
}

func TestOrderCasesTriggerTheirRules(t *testing.T) {
	for name, c := range buildOrderCases() {
		findings, err := ruletest.Evaluate(c.Case, pack.Rules...)
		require.NoError(t, err)
		for _, rule := range c.expectedRules {
			assert.True(t, slices.ContainsFunc(findings, func(f ruletest.Finding) bool { return f.Rule == rule }), "%s: no finding of %s", name, rule.Name)
		}
	}
}

func TestFindingsAreIndependentOfRuleOrder(t *testing.T) {
	shuffleCount := 25
	if testing.Short() {
		shuffleCount = 3
	}
	for name, c := range buildOrderCases() {
		t.Run(name, func(t *testing.T) {
			runInEachMode(t, c.Case, func(t *testing.T, c ruletest.Case) {
				t.Helper()
				// Seeding by name gives each subtest its own reproducible permutations.
				random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(t.Name()))), 0))
				// verifyingRule could mask a dependency among the shipped rules, so they also run without it.
				for _, teamRules := range [][]*rules.Rule{{outcomeRule}, {outcomeRule, verifyingRule}} {
					list := slices.Concat(pack.Rules, teamRules)
					expected := evaluateRules(t, c, list)
					for iteration := range shuffleCount {
						random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
						require.Equal(t, expected, evaluateRules(t, c, list), "shuffle %d with %d team rules", iteration, len(teamRules))
					}
				}
			})
		})
	}
}

func TestVerifiedDoesNotChangeOtherFindings(t *testing.T) {
	for name, c := range buildOrderCases() {
		if c.Provider.Err != nil {
			continue // Each further request that fails adds its resource to forecast-unavailable.
		}
		t.Run(name, func(t *testing.T) {
			runInEachMode(t, c.Case, func(t *testing.T, c ruletest.Case) {
				t.Helper()
				list := append([]*rules.Rule{verifyingRule, outcomeRule}, pack.Rules...)
				assert.Equal(t, evaluateRules(t, c, list[1:]), evaluateRules(t, c, list))
			})
		})
	}
}

func TestOutcomeStaysPresumedAfterVerified(t *testing.T) {
	var verified, presumed forecast.Operation
	rule := &rules.Rule{Name: "team-both", Level: apitype.Advisory, Resource: func(_ *rules.Pass, c *forecast.Change) {
		if c.URN.Name() == "plain" {
			verified, presumed = c.Verified().Op, c.Outcome().Op
		}
	}}
	evaluateRules(t, buildOrderCases()["unchanged but replaced"].Case, append([]*rules.Rule{rule}, pack.Rules...))
	assert.Equal(t, forecast.Replace, verified)
	assert.Equal(t, forecast.Same, presumed)
}
