package forecast_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
)

// finishStack ends a run in which the engine lists the declared resources and the named ones.
func finishStack(stack *forecast.Stack, names ...string) {
	var resources []forecast.FinalResource
	for _, name := range append(listNames(stack.Changes()), names...) {
		resources = append(resources, forecast.FinalResource{URN: buildURN(name)})
	}
	stack.Finish(resources)
}

func TestRemoved(t *testing.T) {
	db, removed := entries{buildEntry("db", "")}, []string{"db"}
	storeAs := func(base forecast.Entry) entries { return entries{buildEntry("db", "", base)} }
	for name, test := range map[string]struct {
		run              scenario
		listed, expected []string
	}{
		"undeclared":          {run: scenario{state: db}, expected: removed},
		"retained":            {run: scenario{state: storeAs(forecast.Entry{RetainOnDelete: true})}, expected: removed},
		"declared":            {run: buildEdit("", "")},
		"aliased":             {run: scenario{state: db, program: declarations{buildDeclaration("renamed", "", forecast.Declaration{Aliases: buildURNs("db")})}}},
		"component":           {run: scenario{state: entries{buildEntry("component", "")}}},
		"external":            {run: scenario{state: storeAs(forecast.Entry{External: true})}},
		"view":                {run: scenario{state: storeAs(forecast.Entry{ViewOf: buildURN("owner")})}},
		"pending replacement": {run: scenario{state: storeAs(forecast.Entry{PendingReplacement: true})}},
		"pending deletion":    {run: buildEdit("", "", forecast.Entry{Delete: true}), expected: removed},
		"untargeted pending deletion": {
			run: scenario{state: storeAs(forecast.Entry{Delete: true}), options: forecast.RunOptions{Targets: buildFlag("other")}},
		},
		"untargeted":            {run: scenario{state: db, options: forecast.RunOptions{Targets: buildFlag("other")}}, listed: removed},
		"refreshed":             {run: scenario{state: db, options: refreshOptions}, listed: removed, expected: removed},
		"refreshed and missing": {run: scenario{state: db, options: refreshOptions}},
		"refreshBeforeUpdate":   {run: scenario{state: storeAs(forecast.Entry{RefreshBeforeUpdate: true})}, listed: removed, expected: removed},
		"run-program":           {run: scenario{state: db, options: runProgramOptions}, expected: removed},
	} {
		t.Run(name, func(t *testing.T) {
			stack := test.run.buildStack()
			assert.Empty(t, stack.Removed(), "before Finish")
			finishStack(stack, test.listed...)
			assert.Equal(t, test.expected, listNames(stack.Removed()))
			assert.Empty(t, stack.Failures())
		})
	}
}

// The engine lists every resource here, either as refreshed or as kept, so only the flags tell which it deletes.
func TestRemovedWithRefreshAndFlags(t *testing.T) {
	inComponent := forecast.Entry{Parent: buildURN("component")}
	state := entries{
		buildEntry("network", ""), buildDependent("db", "name", "network"), buildEntry("replica", "", forecast.Entry{Parent: buildURN("db")}),
		buildEntry("component", ""), buildEntry("earlier", "", inComponent),
		buildEntry("consumer", "", forecast.Entry{Dependencies: buildURNs("component")}), buildEntry("later", "", inComponent),
	}
	for name, test := range map[string]struct {
		options  forecast.RunOptions
		expected []string
	}{
		"target":                      {forecast.RunOptions{Targets: buildFlag("replica")}, []string{"replica"}},
		"target dependents":           {forecast.RunOptions{Targets: buildFlag("network"), TargetDependents: true}, []string{"network", "db", "replica"}},
		"exclude keeps dependencies":  {forecast.RunOptions{Excludes: buildFlag("db")}, []string{"replica", "earlier", "consumer", "later"}},
		"exclude keeps parents":       {forecast.RunOptions{Excludes: buildFlag("replica")}, []string{"earlier", "consumer", "later"}},
		"exclude expands a component": {forecast.RunOptions{Excludes: buildFlag("consumer")}, []string{"network", "db", "replica", "later"}},
		// The engine keeps the provider as a dependency, and then all of the provider's dependents.
		"exclude dependents": {forecast.RunOptions{Excludes: buildFlag("db"), ExcludeDependents: true}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{options: test.options, state: state}
			run.options.IsRefreshEnabled = enableRefresh
			stack := run.buildStack()
			finishStack(stack, listNames(stack.Stored())...)
			assert.Equal(t, test.expected, listNames(stack.Removed()))
		})
	}
}

func TestFindChangingSource(t *testing.T) {
	run := scenario{
		state:   entries{buildEntry("same", ""), buildEntry("updated", "")},
		program: declarations{buildDeclaration("same", ""), buildDeclaration("updated", "size: 1"), buildDeclaration("db", "")},
	}
	stack := run.buildStack()
	stack.Finish([]forecast.FinalResource{{URN: buildURN("db"), InputSources: map[string][]resource.URN{
		"name": buildURNs("absent", "same", "updated"), "size": buildURNs("same"),
	}}})
	assert.Same(t, findChange(stack, "updated"), findChange(stack, "db").FindChangingSource("name"))
	assert.Nil(t, findChange(stack, "db").FindChangingSource("size"))
}
