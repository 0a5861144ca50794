package forecast_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
)

func TestIsTargeted(t *testing.T) {
	all := []string{"component", "child", "dependent", "other"}
	for name, test := range map[string]struct {
		options  forecast.RunOptions
		expected []string
	}{
		"no flag":                {forecast.RunOptions{}, all},
		"target":                 {forecast.RunOptions{Targets: buildFlag("component")}, []string{"component"}},
		"target dependents":      {forecast.RunOptions{Targets: buildFlag("component"), TargetDependents: true}, all[:3]},
		"dependents of provider": {forecast.RunOptions{Targets: buildFlag("provider"), TargetDependents: true}, all[1:]},
		"exclude":                {forecast.RunOptions{Excludes: buildFlag("component")}, all[1:]},
		"exclude dependents":     {forecast.RunOptions{Excludes: buildFlag("component"), ExcludeDependents: true}, []string{"other"}},
		"exclude provider":       {forecast.RunOptions{Excludes: buildFlag("provider")}, all},
		"single wildcard":        {forecast.RunOptions{Targets: buildFlag("c*")}, []string{"child"}},
		"double wildcard":        {forecast.RunOptions{Targets: []string{"**::c*"}}, all[:2]},
		"* matches no colon":     {forecast.RunOptions{Targets: []string{"*child"}}, nil},
		"dot is literal":         {forecast.RunOptions{Targets: []string{"**::ch.ld"}}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{
				options: test.options,
				state: entries{
					buildEntry("component", ""), buildEntry("child", "", forecast.Entry{Parent: buildURN("component")}),
					buildDependent("dependent", "name", "child"), buildEntry("other", ""),
				},
				program: declarations{
					buildDeclaration("stack", ""), buildDeclaration("component", ""),
					buildDeclaration("child", "", forecast.Declaration{Parent: buildURN("component")}),
					buildDeclaration("dependent", "name: a"), buildDeclaration("other", ""),
				},
			}
			targeted := slices.DeleteFunc(slices.Clone(run.buildStack().Changes()), func(c *forecast.Change) bool { return !c.IsTargeted() })
			// The engine always includes providers and the root.
			assert.Equal(t, append([]string{"provider", "stack"}, test.expected...), listNames(targeted))
		})
	}
}

func TestOutcomeWithFlags(t *testing.T) {
	setOptions := func(run scenario, options forecast.RunOptions) scenario {
		run.options = options
		return run
	}
	targetOther, same := forecast.RunOptions{Targets: buildFlag("other")}, summary{Op: forecast.Same}
	checkOutcomes(t, outcomeCases{
		"replace":                        {setOptions(buildEdit("", ""), forecast.RunOptions{Replaces: buildFlag("d*")}), summary{Op: forecast.Replace, Cause: forecast.ByFlag}},
		"replace of another resource":    {setOptions(buildEdit("", ""), forecast.RunOptions{Replaces: buildFlag("other")}), same},
		"replace of excluded resource":   {setOptions(buildEdit("", ""), forecast.RunOptions{Replaces: buildFlag("db"), Excludes: buildFlag("db")}), same},
		"untargeted taint":               {setOptions(buildEdit("", "", forecast.Entry{Taint: true}), targetOther), same},
		"untargeted pending replacement": {setOptions(buildEdit("", "", forecast.Entry{PendingReplacement: true}), targetOther), same},
		"untargeted create":              {scenario{options: targetOther, program: declarations{buildDeclaration("db", "")}}, same},
		"edited inputs imply a new dependency on the target": {
			setOptions(buildEdit("name: a", "name: b"), forecast.RunOptions{Targets: buildFlag("other"), TargetDependents: true}),
			summary{Op: forecast.Replace, Paths: "name"},
		},
	})
}

func TestAnExclusionDoesNotPassThroughACasualty(t *testing.T) {
	run := scenario{
		options: forecast.RunOptions{Excludes: buildFlag("excluded"), ExcludeDependents: true},
		state: entries{
			buildEntry("excluded", ""), buildEntry("root", "zone: a"),
			buildDependent("casualty", "name", "root", forecast.Entry{Dependencies: buildURNs("excluded")}),
			buildEntry("db", "", forecast.Entry{ReplaceWith: buildURNs("casualty")}),
		},
		program: declarations{
			buildDeclaration("excluded", ""), buildDeclaration("root", "zone: b"), buildDeclaration("casualty", "name: a"), buildDeclaration("db", ""),
		},
	}
	assert.Equal(t, forecast.Replace, findChange(run.buildStack(), "db").Outcome().Op)
}
