package forecast_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

var (
	refreshOptions    = forecast.RunOptions{IsRefreshEnabled: enableRefresh}
	runProgramOptions = forecast.RunOptions{IsRefreshEnabled: enableRefresh, RunProgram: true}
)

func TestVerifiedDiffsLiveObject(t *testing.T) {
	for name, test := range map[string]struct {
		options    forecast.RunOptions
		entry      forecast.Entry
		liveInputs string
		expected   forecast.Operation
	}{
		"no refresh":            {liveInputs: "name: b", expected: forecast.Same},
		"run-program alone":     {options: forecast.RunOptions{RunProgram: true}, liveInputs: "name: b", expected: forecast.Same},
		"no drift":              {options: refreshOptions, liveInputs: "name: a", expected: forecast.Same},
		"drift":                 {options: refreshOptions, liveInputs: "name: b", expected: forecast.Replace},
		"missing":               {options: refreshOptions, expected: forecast.Create},
		"run-program, drift":    {options: runProgramOptions, liveInputs: "name: b", expected: forecast.Replace},
		"run-program, missing":  {options: runProgramOptions, expected: forecast.Create},
		"refreshBeforeUpdate":   {entry: forecast.Entry{RefreshBeforeUpdate: true}, liveInputs: "name: b", expected: forecast.Replace},
		"targeted":              {options: forecast.RunOptions{IsRefreshEnabled: enableRefresh, Targets: buildFlag("db")}, liveInputs: "name: b", expected: forecast.Replace},
		"excluded":              {options: forecast.RunOptions{IsRefreshEnabled: enableRefresh, Excludes: buildFlag("db")}, liveInputs: "name: b", expected: forecast.Same},
		"dependent of a target": {options: forecast.RunOptions{IsRefreshEnabled: enableRefresh, Targets: buildFlag("root"), TargetDependents: true}, entry: forecast.Entry{Dependencies: buildURNs("root")}, liveInputs: "name: b", expected: forecast.Replace},
		// The engine's refresh does not follow provider references, although its update does.
		"resource of a targeted provider": {options: forecast.RunOptions{IsRefreshEnabled: enableRefresh, Targets: buildFlag("provider"), TargetDependents: true}, liveInputs: "name: b", expected: forecast.Same},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{
				options: test.options, provider: fakeProvider{liveInputs: map[resource.ID]string{"db-id": test.liveInputs}},
				state:   entries{buildEntry("root", ""), buildEntry("db", "name: a", test.entry)},
				program: declarations{buildDeclaration("root", ""), buildDeclaration("db", "name: a")},
			}
			db := findChange(run.buildStack(), "db")
			assert.Equal(t, test.expected, db.Verified().Op)
			assert.Equal(t, forecast.Same, db.Outcome().Op)
			assert.Equal(t, "a", props.Text(db.Old.Inputs(), "name"), "Read must not modify the stored inputs")
		})
	}
}

func TestAnUpdateReadsNoObjectAfterItsStep(t *testing.T) {
	for name, liveInputs := range map[string]string{"deleted": "", "created again": "zone: b"} {
		t.Run(name, func(t *testing.T) {
			run := scenario{
				mode: forecast.Deploy, options: refreshOptions, provider: fakeProvider{liveInputs: map[resource.ID]string{"db-id": liveInputs}},
				state:   entries{buildEntry("db", "zone: a"), buildDependent("user", "name", "db")},
				program: declarations{buildDeclaration("db", "zone: b"), buildDeclaration("user", "name: b")},
			}
			stack := run.buildStack()
			db := findChange(stack, "db")
			assert.Equal(t, forecast.Replace, db.Verified().Op)
			assert.Equal(t, []string{"user"}, listNames(db.Casualties()))
			assert.Empty(t, run.provider.readSpecs)
		})
	}
}

func TestAnUpdateReadsTheLastResourceOnlyBeforeItsStep(t *testing.T) {
	for expected, isFinished := range map[forecast.Operation]bool{forecast.Create: false, forecast.Replace: true} {
		run := buildEdit("name: a", "name: b")
		run.mode, run.options, run.provider.liveInputs = forecast.Deploy, refreshOptions, map[resource.ID]string{"db-id": ""}
		stack := run.buildStack()
		if isFinished {
			stack.Finish(nil)
		}
		assert.Equal(t, expected, findChange(stack, "db").Verified().Op)
	}
}

func TestRefreshSelectsProvider(t *testing.T) {
	for expected, options := range map[string]forecast.RunOptions{"provider": refreshOptions, "provider2": runProgramOptions} {
		t.Run(expected, func(t *testing.T) {
			run := buildMove("provider2", "region: a", "name: a")
			run.options = options
			findChange(run.buildStack(), "db").Verified()
			require.Len(t, run.provider.readSpecs, 1)
			assert.Equal(t, buildURN(expected), run.provider.readSpecs[0].URN)
		})
	}
}

func TestIsMissing(t *testing.T) {
	missing := fakeProvider{liveInputs: map[resource.ID]string{"db-id": ""}}
	state := entries{buildEntry("db", "")}
	for name, test := range map[string]struct {
		run      scenario
		expected bool
	}{
		"run-program":      {scenario{options: runProgramOptions, state: state, provider: missing}, true},
		"pending deletion": {scenario{options: refreshOptions, state: entries{buildEntry("db", "", forecast.Entry{Delete: true})}, provider: missing}, true},
		"object exists":    {scenario{options: runProgramOptions, state: state}, false},
		"no refresh":       {scenario{options: forecast.RunOptions{RunProgram: true}, state: state, provider: missing}, false},
		"after an update":  {scenario{mode: forecast.Deploy, options: runProgramOptions, state: state, provider: missing}, false},
		"Read fails":       {scenario{options: runProgramOptions, state: state, provider: fakeProvider{readErr: errProvider}}, false},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, test.expected, findStored(test.run.buildStack(), "db").IsMissing())
		})
	}
}
