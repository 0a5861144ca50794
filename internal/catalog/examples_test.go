package catalog_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/catalog/catalogtest"
	"github.com/holdfast-policy/holdfast/internal/expression"
)

func newInstance(resource catalogtest.Resource, types []tokens.Type, inputs catalogtest.Properties) catalog.Instance {
	return catalog.Instance{
		Entry: catalog.Lookup(cmp.Or(resource.Type, types[0])), ID: resource.ID, InRelease: resource.InRelease,
		GetInputs: func() property.Map { return inputs.Map }, GetOutputs: func() property.Map { return resource.Outputs.Map },
	}
}

// checkExamples runs a row's examples, which must between them set every property that its expressions select.
func checkExamples(t *testing.T, examples map[string]catalogtest.Examples, id string, expressions []*expression.Expression, fires func(*testing.T, catalogtest.Example) bool) {
	t.Helper()
	row := examples[id]
	delete(examples, id)
	t.Run(id, func(t *testing.T) {
		require.NotEmpty(t, row.Fires, "the row needs an ID, and an example that fires")
		for i, example := range row.Fires {
			assert.True(t, fires(t, example), "fires[%d]", i)
		}
		for i, example := range row.Silent {
			assert.False(t, fires(t, example), "silent[%d]", i)
		}
		for _, e := range slices.DeleteFunc(expressions, func(e *expression.Expression) bool { return e == nil }) {
			require.NoError(t, e.Compile(), e)
			for _, name := range e.ListFieldNames() {
				assert.True(t, name == "id" || name == "inRelease" || row.HasKey(name), "no example sets %s", name)
			}
		}
	})
}

func TestEveryRowFiresOnItsExampleAndNotOnItsTwin(t *testing.T) {
	for _, packageName := range catalog.ListPackageNames() {
		t.Run(packageName, func(t *testing.T) {
			t.Parallel()
			for fileName, file := range catalog.GetPackage(packageName).Files {
				examples, err := catalogtest.LoadExamples("testdata", packageName, fileName)
				require.NoError(t, err)
				for _, row := range file.Stateful {
					checkStateful(t, examples, row)
				}
				for _, row := range file.Updates {
					checkUpdate(t, examples, row)
				}
				for _, row := range file.Overwrites {
					checkOverwrite(t, examples, row)
				}
				assert.Empty(t, examples, "%s has examples for no row", fileName)
			}
		})
	}
}

func checkStateful(t *testing.T, examples map[string]catalogtest.Examples, row *catalog.Stateful) {
	t.Helper()
	require.NotEmpty(t, row.Types)
	assert.NotEmpty(t, row.Loses, row.Types)
	if row.When == nil && len(row.AdditionalLosses) == 0 {
		return
	}
	assert.True(t, row.When == nil || len(examples[row.ID].Silent) > 0, "%s has no safe twin", row.ID)
	expressions, shown := []*expression.Expression{row.When}, []string(nil)
	for _, additional := range row.AdditionalLosses {
		expressions = append(expressions, additional.When)
	}
	checkExamples(t, examples, row.ID, expressions, func(t *testing.T, example catalogtest.Example) bool {
		t.Helper()
		instance := newInstance(example.Resource, row.Types, example.Inputs)
		instance.ID = cmp.Or(instance.ID, row.Object)
		_, err := row.When.Test(catalog.BuildVariables(instance))
		require.NoError(t, err)
		shown = append(shown, instance.ListAdditionalLosses(row)...)
		return instance.FindStateful() == row
	})
	for _, additional := range row.AdditionalLosses {
		assert.Contains(t, shown, additional.Description, row.ID)
	}
}

func checkUpdate(t *testing.T, examples map[string]catalogtest.Examples, row *catalog.Update) {
	t.Helper()
	assert.NotContains(t, []int{len(row.Types), len(row.Fields), len(row.Does), len(row.Loses), len(row.Fix), len(examples[row.ID].Silent)}, 0,
		"%s needs types, fields, does, loses, fix and a safe twin", row.ID)
	assert.True(t, row.Target != "" || !row.AppliesTo(forecast.Create), "%s needs a target", row.ID)
	advisories := map[bool]bool{}
	checkExamples(t, examples, row.ID, []*expression.Expression{row.When, row.Removed, row.AdvisoryIf}, func(t *testing.T, example catalogtest.Example) bool {
		t.Helper()
		instance := newInstance(example.Resource, row.Types, example.Old)
		instance.ID = cmp.Or(instance.ID, row.Object)
		for _, match := range instance.MatchUpdates(cmp.Or(example.Operation, forecast.Update), example.New.Map) {
			require.NoError(t, match.Err, match.ID)
			if match.Update == row {
				advisories[match.IsAdvisory] = true
				assert.True(t, row.Removed == nil || len(match.RemovedNames) > 0)
				return true
			}
		}
		return false
	})
	assert.True(t, row.AdvisoryIf == nil || len(advisories) == 2, "%s needs an example that blocks, and one that is advisory", row.ID)
}

func checkOverwrite(t *testing.T, examples map[string]catalogtest.Examples, row *catalog.Overwrite) {
	t.Helper()
	assert.NotContains(t, []int{len(row.Fields), len(row.Setting), len(row.Fix), len(examples[row.ID].Silent)}, 0,
		"%s needs fields, setting, fix and a safe twin", row.ID)
	expressions := []*expression.Expression{row.Owner.When, row.Owner.Keys, row.Owner.Entries, row.Member.When, row.Member.Keys, row.Member.Entries}
	checkExamples(t, examples, row.ID, expressions, func(t *testing.T, example catalogtest.Example) bool {
		t.Helper()
		owner, isOwner := newInstance(example.Owner, row.Owner.Types, example.Owner.Inputs).FindManagedEntries(&row.Owner)
		member, isMember := newInstance(example.Member, row.Member.Types, example.Member.Inputs).FindManagedEntries(&row.Member)
		require.NoError(t, cmp.Or(owner.Err, member.Err))
		if row.Live != nil {
			assert.Contains(t, []catalog.LiveSource{catalog.FromRead, catalog.FromState}, row.Live.Source)
			live, _ := newInstance(example.Owner, row.Owner.Types, example.Owner.Inputs).FindManagedEntries(row.GetLiveRole(row.Owner))
			require.NoError(t, live.Err)
		}
		return isOwner && isMember && slices.ContainsFunc(owner.Keys, func(key string) bool { return slices.Contains(member.Keys, key) }) && owner.Removes(member)
	})
}

func TestEveryLiveExpressionCompiles(t *testing.T) {
	for _, packageName := range catalog.ListPackageNames() {
		for _, file := range catalog.GetPackage(packageName).Files {
			var expressions []*expression.Expression
			for _, probe := range file.Probes {
				expressions = append(expressions, probe.Arguments)
			}
			for _, row := range file.Stateful {
				expressions = append(expressions, row.HarmlessIf)
				assert.True(t, row.Advisory || !row.ReplacementOnly, row.Types)
			}
			for _, row := range file.Updates {
				expressions = append(expressions, row.HarmlessIf)
			}
			for _, e := range slices.DeleteFunc(expressions, func(e *expression.Expression) bool { return e == nil }) {
				assert.NoError(t, e.Compile(), e)
			}
		}
	}
}

func TestEveryTypeInTheTablesIsCanonical(t *testing.T) {
	for _, packageName := range catalog.ListPackageNames() {
		for _, entry := range catalog.GetPackage(packageName).ListEntries() {
			found := catalog.Lookup(entry.Type)
			assert.Equal(t, entry.Type, found.Type)
			assert.False(t, found.IsEmpty(), "%s is in the directory of %s", entry.Type, packageName)
			for i, row := range entry.Stateful {
				assert.True(t, row.When != nil || row.Object != "" || i == len(entry.Stateful)-1, "%s has an unreachable row", entry.Type)
			}
		}
	}
}
