package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestTheCodeOfANamespaceApprovesItsContents(t *testing.T) {
	namespace := ruletest.Resource{Type: kube.NamespaceType, Name: "home", Inputs: "metadata: {name: apps}"}
	before := resources{namespace, newClaim("a", "standard"), newClaim("b", "standard")}
	var renamed resources
	for _, r := range before {
		renamed = append(renamed, replaceInput(r, "apps", "shop"))
	}
	evaluate := func(c ruletest.Case) (statuses map[string]ruletest.Status, findings []ruletest.Finding) {
		c.Before, c.Provider = before, createFirstKubernetes
		findings, err := ruletest.Evaluate(c, rules.StatefulReplacement, rules.StatefulDeletion)
		require.NoError(t, err)
		statuses = map[string]ruletest.Status{}
		for _, finding := range findings {
			statuses[finding.URN.Name()] = finding.Status
		}
		return statuses, findings
	}
	approved := map[string]ruletest.Status{"home": ruletest.Approved, "a": ruletest.Approved, "b": ruletest.Approved}
	for _, after := range []resources{renamed, nil} {
		_, findings := evaluate(ruletest.Case{After: after})
		require.Len(t, findings, 3)
		assert.Contains(t, findings[0].Text, `It takes along 2 resources of this stack, which its code approves too: PersistentVolumeClaim "a" and`)
		for _, mode := range []forecast.Mode{forecast.Preview, forecast.Deploy} {
			statuses, _ := evaluate(ruletest.Case{After: after, Mode: mode, ApproveOnce: findings[0].Code})
			assert.Equal(t, approved, statuses)
		}

		// Alone in its stack, the Namespace has the code that 0.1.0 printed for it.
		own := ruletest.Run(t, ruletest.Case{Before: before[:1], After: after[:min(len(after), 1)], Provider: createFirstKubernetes, Expected: expectBlocked("home")},
			rules.StatefulReplacement, rules.StatefulDeletion)[0].Code
		statuses, _ := evaluate(ruletest.Case{After: after, ApproveOnce: own})
		assert.Equal(t, map[string]ruletest.Status{"home": ruletest.Approved, "a": ruletest.Blocked, "b": ruletest.Blocked}, statuses)
		statuses, _ = evaluate(ruletest.Case{After: after, ApproveOnce: strings.Join([]string{own, findings[1].Code, findings[2].Code}, ",")})
		assert.Equal(t, approved, statuses)
	}
}

func TestNoCodeIsPrintedWherePulumiRefusesTheStep(t *testing.T) {
	before, after := resources{setProtect(blueConfigMap)}, resources{setProtect(greenConfigMap)}
	runCases(t, testCases{
		"protected":        {Before: before, After: after, Provider: kubernetes, Expected: omitText(expectBlocked("settings", "lift protect first", "Then make this change"), "approve")},
		"protect is new":   {Before: resources{blueConfigMap}, After: after, Provider: kubernetes, Expected: expectBlocked("settings", "holdfast:approve")},
		"--ignore-protect": {Before: before, After: after, Provider: kubernetes, RunOptions: forecast.RunOptions{IgnoreProtect: true}, Expected: expectBlocked("settings", "holdfast:approve")},
	}, rules.ProtectedReplacement)
}
