package ruletest_test

import (
	"fmt"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

const queueType = "aws:sqs/queue:Queue"

// operationRule reports the operation of each queue.
var operationRule = &rules.Rule{
	Name: "operation", Level: apitype.Mandatory,
	AppliesTo: func(typ tokens.Type) bool { return typ == queueType },
	Resource: func(p *rules.Pass, c *forecast.Change) {
		p.Report(rules.Finding{Headline: "The operation is " + string(c.Verified().Op)})
	},
}

// failureRecorder records the failures of [ruletest.Run] instead of failing the test.
type failureRecorder struct {
	testing.TB
	messages []string
}

func (r *failureRecorder) Errorf(format string, args ...any) {
	r.messages = append(r.messages, fmt.Sprintf(format, args...))
}

func (r *failureRecorder) Fatal(args ...any) { r.Errorf("fatal: %s", fmt.Sprint(args...)) }

func TestRunComparesFindings(t *testing.T) {
	const unexpected = "unexpected finding: [blocked] operation on orders\nThe operation is create."
	type expectations = []ruletest.Expected
	for name, row := range map[string]struct {
		expected expectations
		failures []string
	}{
		"every field matches": {expectations{{Rule: operationRule, Resource: "orders", Status: ruletest.Blocked, Contains: []string{"create"}, Omits: []string{"replace"}}}, nil},
		"zero value matches":  {expectations{{}}, nil},
		"unexpected finding":  {nil, []string{unexpected}},
		"missing finding":     {expectations{{}, {}}, []string{"missing finding: [any status] any rule on any resource"}},
		"Rule differs":        {expectations{{Rule: rules.GhostUpdate}}, []string{"missing finding: [any status] ghost-update", unexpected}},
		"Resource differs":    {expectations{{Resource: "other"}}, []string{"on other", unexpected}},
		"Status differs":      {expectations{{Status: ruletest.Advisory}}, []string{"[advisory]", unexpected}},
		"Contains differs":    {expectations{{Contains: []string{"create", "replace"}}}, []string{`containing ["create" "replace"]`, unexpected}},
		"Omits differs":       {expectations{{Omits: []string{"replace", "create"}}}, []string{`omitting ["replace" "create"]`, unexpected}},
	} {
		t.Run(name, func(t *testing.T) {
			recorder := &failureRecorder{TB: t}
			findings := ruletest.Run(recorder, ruletest.Case{After: []ruletest.Resource{{Type: queueType, Name: "orders"}}, Expected: row.expected}, operationRule)
			assert.Len(t, findings, 1)
			require.Len(t, recorder.messages, len(row.failures))
			for i, failure := range row.failures {
				assert.Contains(t, recorder.messages[i], failure)
			}
		})
	}
}

func TestRunRejectsInvalidCase(t *testing.T) {
	declare := func(r ruletest.Resource) ruletest.Case { return ruletest.Case{After: []ruletest.Resource{r}} }
	for expected, c := range map[string]ruletest.Case{
		`in Before: resource "": it needs a Name`:            {Before: []ruletest.Resource{{Type: queueType}}},
		`a Type such as pkg:module:Kind in place of "Queue"`: declare(ruletest.Resource{Type: "Queue", Name: "a"}),
		`in After: resource "a": the properties are not an`:  declare(ruletest.Resource{Type: queueType, Name: "a", Inputs: "[]"}),
		`resource "b": the properties are not an object`:     declare(ruletest.Resource{Type: queueType, Name: "b", Outputs: "[]"}),
		`no earlier resource is named "parent"`:              declare(ruletest.Resource{Type: queueType, Name: "a", Parent: "parent"}),
		`no earlier resource is named "provider"`:            declare(ruletest.Resource{Type: queueType, Name: "a", Provider: "provider"}),
		`no earlier resource is named "dependency"`:          declare(ruletest.Resource{Type: queueType, Name: "a", DependsOn: []string{"dependency"}}),
		`no earlier resource is named "source"`:              declare(ruletest.Resource{Type: queueType, Name: "a", InputSources: map[string][]string{"name": {"source"}}}),
		"parsing Config":                                     {Config: "{"},
		"operation: strict is not an enforcement level":      {Config: `{"operation": "strict"}`},
		"misspelledOption":                                   {Config: `{"operation": {"misspelledOption": 1}}`},
	} {
		t.Run(expected, func(t *testing.T) {
			recorder := &failureRecorder{TB: t}
			ruletest.Run(recorder, c, operationRule)
			require.Len(t, recorder.messages, 1)
			assert.Contains(t, recorder.messages[0], "fatal: ")
			assert.Contains(t, recorder.messages[0], expected)
		})
	}
}

func TestEvaluateRejectsInvalidRule(t *testing.T) {
	_, err := ruletest.Evaluate(ruletest.Case{}, &rules.Rule{Name: "empty", Level: apitype.Mandatory})
	require.ErrorContains(t, err, `rule "empty": it has neither a Resource nor a Stack function`)
}

func TestRunAppliesModeAndConfig(t *testing.T) {
	blocked, advisory := ruletest.Expected{Status: ruletest.Blocked}, ruletest.Expected{Status: ruletest.Advisory}
	for name, c := range map[string]ruletest.Case{
		"preview continues after a block": {Expected: []ruletest.Expected{blocked, blocked}},
		"update stops at the first block": {Mode: forecast.Deploy, Expected: []ruletest.Expected{blocked}},
		"level of all":                    {Config: `{"all": "advisory"}`, Mode: forecast.Deploy, Expected: []ruletest.Expected{advisory, advisory}},
		"level of the rule overrides all": {Config: `{"all": "advisory", "operation": {"enforcementLevel": "disabled"}}`},
	} {
		c.After = []ruletest.Resource{{Type: queueType, Name: "orders"}, {Type: queueType, Name: "events"}}
		t.Run(name, func(t *testing.T) { ruletest.Run(t, c, operationRule) })
	}
}
