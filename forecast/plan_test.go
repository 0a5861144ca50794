package forecast_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
)

func buildPlan(root, db forecast.Operation) forecast.Plan {
	return forecast.Plan{Steps: map[resource.URN]forecast.Step{buildURN("root"): {Op: root}, buildURN("db"): {Op: db}}}
}

// In each case the engine's preview replaces "db", but perhaps only because a value is unknown.
func TestUncertainReplacementReachesTheUpdate(t *testing.T) {
	const (
		replace = forecast.Replace
		same    = forecast.Same
	)
	for name, test := range map[string]struct {
		entry forecast.Entry
		// The inputs of "root" are "name: a, size: 1" in the state, and those of "db" are "name: a".
		previewRoot, updateRoot, previewDB string
		rootStep                           forecast.Operation
		// expectedSettled is the operation once a preview that started after the step of "root" has kept "db".
		expected, expectedSettled forecast.Operation
	}{
		"stored trigger, root updated": {
			entry: forecast.Entry{HasReplacementTrigger: true}, previewRoot: "{name: a, size: 2}", updateRoot: "{name: a, size: 2}",
			previewDB: "name: a", rootStep: forecast.Update, expected: replace, expectedSettled: same,
		},
		"stored trigger, root replaced": {
			entry: forecast.Entry{HasReplacementTrigger: true}, previewRoot: "{name: b, size: 1}", updateRoot: "{name: b, size: 1}",
			previewDB: "name: a", rootStep: replace, expected: replace, expectedSettled: replace,
		},
		"stored replaceWith, root replaced": {
			entry: forecast.Entry{ReplaceWith: buildURNs("root")}, previewRoot: "{name: !unknown '', size: 1}", updateRoot: "{name: b, size: 1}",
			previewDB: "name: a", rootStep: replace, expected: replace, expectedSettled: replace,
		},
		"stored replaceWith, root kept": {
			entry: forecast.Entry{ReplaceWith: buildURNs("root")}, previewRoot: "{name: !unknown '', size: 1}", updateRoot: "{name: a, size: 1}",
			previewDB: "name: a", rootStep: replace, expected: same, expectedSettled: same,
		},
		"unknown input that stays the same": {
			previewRoot: "{name: b, size: 1}", updateRoot: "{name: b, size: 1}",
			previewDB: "name: !unknown ''", rootStep: replace, expected: same, expectedSettled: same,
		},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{
				guarded: []string{"db"},
				state:   entries{buildEntry("root", "{name: a, size: 1}"), buildEntry("db", "name: a", test.entry)},
				program: declarations{buildDeclaration("root", test.previewRoot), buildDeclaration("db", test.previewDB)},
			}
			preview := run.buildPlannedStack(buildPlan(test.rootStep, replace))
			assert.NotEqual(t, forecast.Certain, findChange(preview, "db").Outcome().Doubt)

			run.mode, run.program = forecast.Deploy, declarations{buildDeclaration("root", test.updateRoot), buildDeclaration("db", "name: a")}
			update := run.buildPlannedStack(preview.ExportPlan())
			assert.Equal(t, test.expected, findChange(update, "db").Outcome().Op)
			update = run.buildPlannedStack(preview.ExportPlan().Revise(buildPlan(same, same)))
			assert.Equal(t, test.expectedSettled, findChange(update, "db").Outcome().Op)
		})
	}
}

// The engine's preview does not link a resource to a root that an uncertain cascade has deleted, or that it cannot diff.
func TestAStoredLinkHoldsWhileItsRootIsUncertain(t *testing.T) {
	run := scenario{
		guarded: []string{"db"},
		state:   entries{buildEntry("root", "name: a"), buildEntry("db", "name: a", forecast.Entry{DeletedWith: buildURN("root")})},
		program: declarations{buildDeclaration("root", "name: !unknown ''"), buildDeclaration("db", "name: a")},
	}
	plan := run.buildPlannedStack(buildPlan(forecast.Update, forecast.Update)).ExportPlan()
	for rootInputs, expected := range map[string]forecast.Operation{"name: b": forecast.Replace, "name: a": forecast.Same} {
		run.mode, run.program = forecast.Deploy, declarations{buildDeclaration("root", rootInputs), buildDeclaration("db", "name: a")}
		assert.Equal(t, expected, findChange(run.buildPlannedStack(plan), "db").Outcome().Op, rootInputs)
	}
}
