package forecast_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

func TestOutcomeFromDiff(t *testing.T) {
	scriptDiff := func(before, after string, status forecast.DiffStatus) scenario {
		run := buildEdit(before, after)
		run.provider.diffResult = &forecast.DiffResult{Status: status}
		return run
	}
	checkOutcomes(t, outcomeCases{
		"new resource":    {scenario{program: declarations{buildDeclaration("db", "")}}, summary{Op: forecast.Create}},
		"unchanged":       {buildEdit("size: 1", "size: 1"), summary{Op: forecast.Same}},
		"update":          {buildEdit("size: 1", "size: 2"), summary{Op: forecast.Update, Paths: "size"}},
		"create first":    {buildEdit("{name: a, size: 1}", "{name: b, size: 2}"), summary{Op: forecast.Replace, Paths: "name"}},
		"delete first":    {buildEdit("zone: a", "zone: b"), summary{Op: forecast.Replace, Paths: "zone", DeleteFirst: true}},
		"unknown update":  {buildEdit("size: 1", "size: !unknown"), summary{Op: forecast.Update, Paths: "size"}},
		"unknown replace": {buildEdit("name: a", "name: !unknown"), summary{Op: forecast.Replace, Paths: "name", Doubt: forecast.UnknownValue}},
		"one known replacing field is certain": {
			buildEdit("{name: a, zone: a}", "name: !unknown\nzone: b"), summary{Op: forecast.Replace, Paths: "name,zone", DeleteFirst: true},
		},
		"DiffNone overrides an edit":       {scriptDiff("name: a", "name: A", forecast.DiffNone), summary{Op: forecast.Same}},
		"DiffUnknown compares the inputs":  {scriptDiff("name: a", "name: b", forecast.DiffUnknown), summary{Op: forecast.Update, Paths: "name"}},
		"DiffUnknown ignores secret marks": {scriptDiff("name: a", "name: !secret a", forecast.DiffUnknown), summary{Op: forecast.Same}},
		"DiffUnavailable": {
			scriptDiff("name: a", "name: b", forecast.DiffUnavailable), summary{Op: forecast.Update, Doubt: forecast.UnknownProvider, Root: "provider"},
		},
	})
}

func TestOutcomeFromState(t *testing.T) {
	initErrors := forecast.Entry{InitErrors: []string{"not ready"}}
	checkOutcomes(t, outcomeCases{
		"taint":            {buildEdit("", "", forecast.Entry{Taint: true}), summary{Op: forecast.Replace, Cause: forecast.ByTaint}},
		"external":         {buildEdit("name: a", "name: b", forecast.Entry{External: true}), summary{Op: forecast.Create}},
		"pending deletion": {buildEdit("name: a", "name: a", forecast.Entry{Delete: true}), summary{Op: forecast.Create}},
		"pending replacement": {
			buildEdit("", "", forecast.Entry{PendingReplacement: true}), summary{Op: forecast.Replace, Cause: forecast.ByInterruption, DeleteFirst: true},
		},
		"init errors":                   {buildEdit("", "", initErrors), summary{Op: forecast.Update, Cause: forecast.ByFailedInit}},
		"init errors and a replacement": {buildEdit("name: a", "name: b", initErrors), summary{Op: forecast.Replace, Paths: "name"}},
		"audit":                         {scenario{mode: forecast.Audit, program: declarations{buildDeclaration("db", "")}}, summary{Op: forecast.Same}},
	})
}

func TestOutcomeWithAliases(t *testing.T) {
	declareAliases := func(state entries, aliases ...string) scenario {
		return scenario{state: state, program: declarations{buildDeclaration("db", "name: a", forecast.Declaration{Aliases: buildURNs(aliases...)})}}
	}
	equal, different := buildEntry("equal", "name: a"), buildEntry("different", "name: b")
	checkOutcomes(t, outcomeCases{
		"rename":                {declareAliases(entries{equal}, "equal"), summary{Op: forecast.Same}},
		"rename without alias":  {declareAliases(entries{equal}), summary{Op: forecast.Create}},
		"rename and edit":       {declareAliases(entries{different}, "different"), summary{Op: forecast.Replace, Paths: "name"}},
		"first stored alias":    {declareAliases(entries{different, equal}, "absent", "equal", "different"), summary{Op: forecast.Same}},
		"URN precedes an alias": {declareAliases(entries{different, buildEntry("db", "name: a")}, "different"), summary{Op: forecast.Same}},
		"component to custom": {
			declareAliases(entries{buildEntry("component", "name: a")}, "component"), summary{Op: forecast.Replace, Cause: forecast.ByConversion},
		},
	})
}

func TestDeleteBeforeReplaceOverridesProvider(t *testing.T) {
	setOption := func(run scenario, value bool) scenario {
		run.program[0].DeleteBeforeReplace = &value
		return run
	}
	checkOutcomes(t, outcomeCases{
		"true":           {setOption(buildEdit("name: a", "name: b"), true), summary{Op: forecast.Replace, Paths: "name", DeleteFirst: true}},
		"false":          {setOption(buildEdit("zone: a", "zone: b"), false), summary{Op: forecast.Replace, Paths: "zone"}},
		"no replacement": {setOption(buildEdit("size: 1", "size: 2"), true), summary{Op: forecast.Update, Paths: "size"}},
		"taint": {
			setOption(buildEdit("", "", forecast.Entry{Taint: true}), true), summary{Op: forecast.Replace, Cause: forecast.ByTaint, DeleteFirst: true},
		},
		"already deleted": {
			setOption(buildEdit("", "", forecast.Entry{PendingReplacement: true}), false),
			summary{Op: forecast.Replace, Cause: forecast.ByInterruption, DeleteFirst: true},
		},
	})
}

func TestStoredOptionsInPreview(t *testing.T) {
	linkToRoot := func(rootInputs, inputs string, options forecast.Entry) scenario {
		return scenario{
			state:   entries{buildEntry("root", "name: a"), buildEntry("db", "name: a", options)},
			program: declarations{buildDeclaration("root", rootInputs), buildDeclaration("db", inputs)},
		}
	}
	replaceWith := forecast.Entry{ReplaceWith: buildURNs("absent", "root")}
	byOption := func(option string) summary {
		return summary{Op: forecast.Replace, Cause: forecast.ByOption, Doubt: forecast.StoredOption, Option: option, Root: "root"}
	}
	byPattern := summary{Op: forecast.Replace, Paths: "size", Doubt: forecast.StoredOption, Option: "replaceOnChanges"}
	setPattern := func(pattern string) scenario {
		return buildEdit("size: 1", "size: 2", forecast.Entry{ReplaceOnChanges: []string{pattern}})
	}
	checkOutcomes(t, outcomeCases{
		"replaceWith":                     {linkToRoot("name: b", "name: a", replaceWith), byOption("replaceWith")},
		"deletedWith":                     {linkToRoot("name: b", "name: a", forecast.Entry{DeletedWith: buildURN("root")}), byOption("deletedWith")},
		"replaceWith an updated resource": {linkToRoot("{name: a, size: 1}", "name: a", replaceWith), summary{Op: forecast.Same}},
		"own replacement is certain":      {linkToRoot("name: b", "name: b", replaceWith), summary{Op: forecast.Replace, Paths: "name"}},
		"replaceWith skips the diff that deletes first": {
			linkToRoot("name: b", "{name: a, zone: b}", replaceWith), summary{Op: forecast.Replace, Paths: "zone"},
		},
		"replaceOnChanges":               {setPattern("size"), byPattern},
		"replaceOnChanges wildcard":      {setPattern("*"), byPattern},
		"replaceOnChanges of other path": {setPattern("tags"), summary{Op: forecast.Update, Paths: "size"}},
	})
}

func TestResourcesWithoutPluginAreNotDiffed(t *testing.T) {
	run := scenario{
		state: entries{
			buildEntry("builtin", ""), buildEntry("component", "name: a"),
			buildEntry("reference", "name: a", forecast.Entry{Provider: buildReference("builtin")}),
		},
		program: declarations{
			buildDeclaration("builtin", ""), buildDeclaration("component", "name: b"),
			buildDeclaration("reference", "name: b", forecast.Declaration{Provider: buildURN("builtin")}),
		},
	}
	stack := run.buildStack()
	assert.Equal(t, forecast.Update, findChange(stack, "component").Verified().Op)
	assert.Equal(t, forecast.Update, findChange(stack, "reference").Verified().Op)
	assert.Empty(t, run.provider.diffRequests)
	assert.Empty(t, run.provider.configRequests)
}

func TestDiffRequestRestoresResourceReferences(t *testing.T) {
	reference := property.New(property.ResourceReference{URN: buildURN("network"), ID: property.New("network-id")})
	oldInputs := property.NewMap(map[string]property.Value{
		"byID": reference, "byURN": property.New([]property.Value{reference}), "empty": property.New(property.Array{}),
	})
	declared := "byID: network-id\nempty: []\nbyURN: ['" + string(buildURN("network")) + "']\n"

	run := buildEdit("", declared)
	run.state[0].Inputs = forecast.DecodedProperties(oldInputs)
	assert.False(t, findChange(run.buildStack(), "db").Edited())

	run.state[0].Outputs = parseProperties("arn: x")
	run.program[0] = buildDeclaration("db", declared+"size: 2", forecast.Declaration{IgnoreChanges: []string{"tags"}})
	assert.Equal(t, summary{Op: forecast.Update, Paths: "size"}, summarizeOutcome(findChange(run.buildStack(), "db").Outcome()))
	require.Len(t, run.provider.diffRequests, 1)
	assert.Equal(t, forecast.DiffRequest{
		URN: buildURN("db"), ID: "db-id", OldInputs: oldInputs, OldOutputs: property.Map(parseProperties("arn: x")),
		NewInputs: oldInputs.Set("size", property.New(2.0)), IgnoreChanges: []string{"tags"},
	}, run.provider.diffRequests[0])
}
