package forecast_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

func TestListCascade(t *testing.T) {
	for name, test := range map[string]struct {
		dependents entries
		expected   []string
	}{
		"no dependents":       {},
		"replacing input":     {entries{buildDependent("db", "name", "root")}, []string{"db"}},
		"updatable input":     {entries{buildDependent("db", "size", "root")}, nil},
		"dependsOn":           {entries{buildEntry("db", "name: a", forecast.Entry{Dependencies: buildURNs("root")})}, nil},
		"child":               {entries{buildEntry("db", "name: a", forecast.Entry{Parent: buildURN("root")})}, nil},
		"component":           {entries{buildDependent("component", "name", "root")}, nil},
		"external":            {entries{buildDependent("db", "name", "root", forecast.Entry{External: true})}, nil},
		"transitive":          {entries{buildDependent("b", "name", "root"), buildDependent("a", "name", "b")}, []string{"b", "a"}},
		"through an update":   {entries{buildDependent("a", "size", "root"), buildDependent("b", "name", "a")}, nil},
		"through a provider":  {entries{buildDependent("provider2", "region", "root"), buildEntry("db", "", forecast.Entry{Provider: buildReference("provider2")})}, []string{"provider2", "db"}},
		"replaceOnChanges":    {entries{buildDependent("db", "size", "root", forecast.Entry{ReplaceOnChanges: []string{"size"}})}, []string{"db"}},
		"deletedWith":         {entries{buildEntry("a", "", forecast.Entry{DeletedWith: buildURN("root")}), buildDependent("b", "name", "a")}, []string{"a", "b"}},
		"replaceWith is leaf": {entries{buildEntry("a", "", forecast.Entry{ReplaceWith: buildURNs("root")}), buildDependent("b", "name", "a")}, []string{"a"}},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{
				state:   append(entries{buildEntry("root", "zone: a")}, test.dependents...),
				program: declarations{buildDeclaration("root", "zone: b")},
			}
			stack := run.buildStack()
			for _, dependent := range test.dependents {
				name := dependent.URN.Name()
				assert.Equal(t, slices.Contains(test.expected, name), findStored(stack, name).IsDeleted(), name)
			}
			root := findChange(stack, "root")
			assert.Equal(t, test.expected, listNames(root.ListCascade()))
			assert.Equal(t, test.expected, listNames(root.Casualties()))
			assert.True(t, root.Old.IsDeleted())
			assert.Empty(t, stack.Failures())
		})
	}
}

func TestOutcomeOfDependent(t *testing.T) {
	state := entries{buildEntry("root", "zone: a"), buildDependent("db", "name", "root")}
	declareBoth := func(mode forecast.Mode, rootInputs, inputs string) scenario {
		return scenario{mode: mode, state: state, program: declarations{buildDeclaration("root", rootInputs), buildDeclaration("db", inputs)}}
	}
	byCascade := summary{Op: forecast.Replace, Cause: forecast.ByCascade, DeleteFirst: true, Root: "root", Paths: "name"}
	uncertain := byCascade
	uncertain.Doubt = forecast.UnknownValue
	untargeted := declareBoth(forecast.Preview, "zone: b", "name: a")
	untargeted.options.Excludes = buildFlag("root")
	checkOutcomes(t, outcomeCases{
		"unchanged inputs":  {declareBoth(forecast.Deploy, "zone: b", "name: a"), byCascade},
		"own replacement":   {declareBoth(forecast.Preview, "zone: b", "name: b"), byCascade},
		"create-first root": {declareBoth(forecast.Preview, "{zone: a, name: b}", "name: a"), summary{Op: forecast.Same}},
		"uncertain root":    {declareBoth(forecast.Preview, "zone: !unknown", "name: a"), uncertain},
		"excluded root":     {untargeted, summary{Op: forecast.Same}},
		"own replacement overrides an uncertain root": {
			declareBoth(forecast.Preview, "zone: !unknown", "name: b"), summary{Op: forecast.Replace, Paths: "name"},
		},
		"a generated name does not override an uncertain root": {
			scenario{
				state:   entries{state[0], buildEntry("db", "{name: a, __defaults: [name]}", forecast.Entry{PropertyDependencies: state[1].PropertyDependencies})},
				program: declarations{buildDeclaration("root", "zone: !unknown"), buildDeclaration("db", "{name: b, __defaults: [name]}")},
			}, uncertain,
		},
		"declared before the root": {
			scenario{state: state, program: declarations{buildDeclaration("db", "name: a"), buildDeclaration("root", "zone: b")}}, summary{Op: forecast.Same},
		},
	})
}

func TestCasualtyBelongsToFirstCascade(t *testing.T) {
	shared := buildDependent("db", "name", "first")
	shared.PropertyDependencies["name"] = buildURNs("first", "second")
	for name, test := range map[string]struct {
		firstInputs, expectedRoot string
		expectedSecond            []string
	}{
		"certain":                       {"zone: b", "first", nil},
		"uncertain yields to a certain": {"zone: !unknown", "second", []string{"db"}},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{
				state:   entries{buildEntry("first", "zone: a"), buildEntry("second", "zone: a"), shared},
				program: declarations{buildDeclaration("first", test.firstInputs), buildDeclaration("second", "zone: b"), buildDeclaration("db", "name: a")},
			}
			stack := run.buildStack()
			assert.Equal(t, test.expectedSecond, listNames(findChange(stack, "second").ListCascade()))
			outcome := findChange(stack, "db").Outcome()
			require.True(t, outcome.Gone())
			assert.Equal(t, test.expectedRoot, outcome.Root.Name())
		})
	}
}

func TestDeletedResourceStartsNoCascade(t *testing.T) {
	run := scenario{
		state:   entries{buildEntry("root", "zone: a", forecast.Entry{PendingReplacement: true}), buildDependent("db", "name", "root")},
		program: declarations{buildDeclaration("root", "zone: b")},
	}
	assert.Empty(t, findChange(run.buildStack(), "root").ListCascade())
}
