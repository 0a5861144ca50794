package forecast_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

const bridgedOutputs = "{id: db-id, name: a, size: 1, __meta: x}"

func buildGuardedEdit(storedOutputs, declaredInputs string) *scenario {
	return &scenario{
		guarded: []string{"db"}, program: declarations{buildDeclaration("db", declaredInputs)},
		state: entries{buildEntry("db", "{name: a, size: 1}", forecast.Entry{Outputs: parseProperties(storedOutputs)})},
	}
}

// runPreview declares the program as the driver does, again if an assumption was wrong.
func (s *scenario) runPreview(plannedOutputs string) *forecast.Stack {
	final := []forecast.FinalResource{{URN: buildURN("db"), Outputs: parseProperties(plannedOutputs)}}
	for evidence := (forecast.Evidence{}); ; {
		stack := s.declareAll(evidence)
		if evidence = stack.Finish(final); stack.IsFinished() {
			return stack
		}
	}
}

func TestAzureNativeShowsAnUpdateByItsName(t *testing.T) {
	for plannedName, expected := range map[string]forecast.Step{"a": {Op: forecast.Update}, "!unknown null": {Op: forecast.Replace, IsSuspected: true}} {
		s := &scenario{
			program: declarations{buildDeclaration("account", "{tags: {team: b}}")},
			state:   entries{buildEntry("account", "{tags: {team: a}}", forecast.Entry{Outputs: parseProperties("{id: account-id, name: a}")})},
		}
		final := forecast.FinalResource{URN: buildURN("account"), Outputs: parseProperties("{id: !unknown null, name: " + plannedName + " }")}
		assert.Equal(t, expected, s.declareAll(forecast.Evidence{}).Finish([]forecast.FinalResource{final}).Plan.Steps[final.URN])
	}
}

func TestASkippedDiffIsMadeOnlyToSpareAnUpdateItsPreflight(t *testing.T) {
	for hasNoUpdate, expectedCount := range map[bool]int{false: 1, true: 0} {
		s := buildGuardedEdit("{name: a, size: 1}", "{name: a, size: 2}")
		s.guarded, s.options.HasNoUpdate = nil, hasNoUpdate
		stack := s.declareAll(forecast.Evidence{})
		require.True(t, stack.FindChange(buildURN("db")).SkipDiff())
		evidence := stack.Finish([]forecast.FinalResource{{URN: buildURN("db"), Outputs: parseProperties("{name: a, size: 2}")}})
		assert.True(t, evidence.Plan.Steps[buildURN("db")].IsInconclusive)
		assert.Len(t, s.provider.diffRequests, expectedCount)
	}
}

func TestPlannedOutputsStandForTheDiff(t *testing.T) {
	const unchanged, resized, unknownID = "{name: a, size: 1}", "{name: a, size: 2}", "{id: !unknown null, name: a}"
	replacing := &forecast.DiffResult{Status: forecast.DiffSome, ReplacingPaths: []string{"name"}}
	protectedDependent := func(s *scenario) {
		s.state, s.guarded = append(s.state, buildDependent("user", "name", "db", forecast.Entry{Protect: true})), append(s.guarded, "user")
	}
	useDryRun := func(s *scenario) { s.traits.HasDryRun = true }
	for name, test := range map[string]struct {
		storedOutputs, inputs, plannedOutputs string
		modify                                func(*scenario)
		expectedOp                            forecast.Operation
		isDiffExpected                        bool
	}{
		"unchanged":                  {bridgedOutputs, unchanged, bridgedOutputs, nil, forecast.Same, false},
		"updated":                    {bridgedOutputs, resized, "{id: db-id, name: a, size: 2}", nil, forecast.Update, false},
		"replaced":                   {bridgedOutputs, "{name: b, size: 1}", unknownID, nil, forecast.Replace, true},
		"unchanged, but replaced":    {bridgedOutputs, unchanged, unknownID, func(s *scenario) { s.provider.diffResult = replacing }, forecast.Replace, true},
		"edited, with equal outputs": {bridgedOutputs, resized, bridgedOutputs, nil, forecast.Update, true},
		"an id among the inputs":     {bridgedOutputs, "{id: db-id, name: b}", "{id: db-id, name: b}", nil, forecast.Replace, true},
		"a permanent diff":           {bridgedOutputs, unchanged, "{id: db-id, size: 3}", nil, forecast.Update, false},
		"the dynamic bridge":         {"{resourceId: db-id, size: 1, __meta: x}", resized, "{resourceId: db-id, size: 2}", nil, forecast.Update, false},
		"an id of another provider":  {"{id: db-id, name: a}", "{name: b}", "{id: db-id, name: b}", nil, forecast.Replace, true},
		"an id that a Create plans":  {bridgedOutputs, "{name: b}", "{id: db-id, arn: !unknown null}", nil, forecast.Replace, true},
		"a computed output":          {"{name: a, arn: x}", unchanged, "{name: a, arn: x}", nil, forecast.Same, false},
		"outputs that echo inputs":   {unchanged, unchanged, unchanged, func(s *scenario) { s.provider.diffResult = replacing }, forecast.Replace, true},
		"a dry run, unchanged":       {unchanged, unchanged, unchanged, useDryRun, forecast.Same, false},
		"a dry run, edited":          {bridgedOutputs, resized, "{id: db-id, size: 2}", useDryRun, forecast.Update, true},
		"a refresh without drift":    {bridgedOutputs, unchanged, bridgedOutputs, func(s *scenario) { s.options = refreshOptions }, forecast.Same, false},
		"a refresh with drift":       {bridgedOutputs, unchanged, "{id: db-id, size: 3}", func(s *scenario) { s.options = refreshOptions }, forecast.Same, true},
		"a protected dependent":      {bridgedOutputs, resized, "{id: db-id, size: 2}", protectedDependent, forecast.Update, true},
		"a protected dependent, and only tags": {
			bridgedOutputs, "{name: a, size: 1, tags: {a: b}}", "{id: db-id, tags: {a: b}}", protectedDependent, forecast.Update, false,
		},
		"a changed provider": {bridgedOutputs, unchanged, bridgedOutputs, func(s *scenario) {
			s.program = append(declarations{buildDeclaration("provider", "{region: a, token: b}")}, s.program...)
		}, forecast.Same, true},
		"a type that may be replaced unchanged": {bridgedOutputs, unchanged, bridgedOutputs, func(s *scenario) {
			s.traits.MayReplaceUnchanged = func(_, _ property.Map) bool { return true }
		}, forecast.Same, true},
	} {
		t.Run(name, func(t *testing.T) {
			run := buildGuardedEdit(test.storedOutputs, test.inputs)
			if test.modify != nil {
				test.modify(run)
			}
			assert.Equal(t, test.expectedOp, findChange(run.runPreview(test.plannedOutputs), "db").Outcome().Op)
			assert.Equal(t, test.isDiffExpected, len(run.provider.diffRequests) > 0)
		})
	}
}

func TestAnInferredUpdateListsTheChangedInputs(t *testing.T) {
	run := buildGuardedEdit(bridgedOutputs, "{name: a, size: 2, __defaults: [name]}")
	fields := findChange(run.runPreview("{id: db-id, size: 2}"), "db").Outcome().Fields
	assert.Equal(t, []forecast.Field{{Path: "size", Old: property.New(1.0), New: property.New(2.0)}}, fields)
}

func TestAnUpdateReliesOnItsPreviewOnlyForTheSameRequest(t *testing.T) {
	const resized = "{name: a, size: 2}"
	for name, test := range map[string]struct {
		previewInputs, updateInputs string
		modify                      func(*scenario)
		expectedOp                  forecast.Operation
		isDiffExpected              bool
	}{
		"the same inputs":        {resized, resized, nil, forecast.Update, false},
		"other inputs":           {resized, "{name: b, size: 2}", nil, forecast.Replace, true},
		"an unknown input":       {"{name: a, size: !unknown null}", resized, nil, forecast.Update, true},
		"a secret input":         {"{name: a, size: !secret 2}", "{name: a, size: !secret 2}", nil, forecast.Update, true},
		"another ignoreChanges":  {resized, resized, func(s *scenario) { s.program[0].IgnoreChanges = []string{"size"} }, forecast.Update, true},
		"a state modified since": {resized, resized, func(s *scenario) { s.state[0].Modified = "later" }, forecast.Update, true},
		"a refresh":              {resized, resized, func(s *scenario) { s.options = refreshOptions }, forecast.Update, true},
	} {
		t.Run(name, func(t *testing.T) {
			plan := buildGuardedEdit(bridgedOutputs, test.previewInputs).runPreview("{id: db-id, size: 2}").ExportPlan()
			run := buildGuardedEdit(bridgedOutputs, test.updateInputs)
			if run.mode = forecast.Deploy; test.modify != nil {
				test.modify(run)
			}
			stack := run.buildPlannedStack(plan)
			require.Equal(t, test.expectedOp, findChange(stack, "db").Outcome().Op)
			assert.Equal(t, test.isDiffExpected, len(run.provider.diffRequests) > 0)
		})
	}
}
