package forecast_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
)

func TestUnguardedResourceIsPresumedSame(t *testing.T) {
	run := buildEdit("name: a", "name: a")
	run.provider.diffResult = &forecast.DiffResult{Status: forecast.DiffSome, ReplacingPaths: []string{"name"}}
	db := findChange(run.buildStack(), "db")
	assert.Equal(t, forecast.Same, db.Outcome().Op)
	assert.Empty(t, run.provider.diffRequests)
	assert.Equal(t, forecast.Replace, db.Verified().Op)
	assert.Equal(t, forecast.Same, db.Outcome().Op)
}

func TestGuardedResourceIsReadBeforeItsStep(t *testing.T) {
	run := buildEdit("name: a", "name: a")
	run.mode, run.options, run.guarded = forecast.Deploy, refreshOptions, []string{"db"}
	run.provider.liveInputs = map[resource.ID]string{"db-id": "name: b"}
	db := findChange(run.buildStack(), "db")
	run.provider.liveInputs = nil // The engine has replaced the object.
	assert.Equal(t, forecast.Replace, db.Outcome().Op)
	assert.Equal(t, forecast.Replace, db.Verified().Op)
	assert.Len(t, run.provider.diffRequests, 1)
}

func TestGuardVerifiesRootOfCascade(t *testing.T) {
	for name, test := range map[string]struct {
		dependents entries
		expected   bool
	}{
		"input":       {entries{buildDependent("db", "name", "root")}, true},
		"transitive":  {entries{buildDependent("a", "name", "root"), buildDependent("db", "name", "a")}, true},
		"deletedWith": {entries{buildEntry("db", "", forecast.Entry{DeletedWith: buildURN("root")})}, true},
		"replaceWith": {entries{buildEntry("db", "", forecast.Entry{ReplaceWith: buildURNs("root")})}, true},
		"provider":    {entries{buildDependent("provider2", "region", "root"), buildEntry("db", "", forecast.Entry{Provider: buildReference("provider2")})}, true},
		"dependsOn":   {entries{buildEntry("db", "", forecast.Entry{Dependencies: buildURNs("root")})}, false},
		"unguarded":   {entries{buildDependent("a", "name", "root")}, false},
	} {
		t.Run(name, func(t *testing.T) {
			run := scenario{
				options: refreshOptions, guarded: []string{"db"}, provider: fakeProvider{liveInputs: map[resource.ID]string{"root-id": "zone: b"}},
				state: append(entries{buildEntry("root", "zone: a")}, test.dependents...), program: declarations{buildDeclaration("root", "zone: a")},
			}
			root := findChange(run.buildStack(), "root")
			assert.Equal(t, test.expected, root.ReachesGuarded())
			assert.Equal(t, test.expected, root.Outcome().DeleteFirst)
			assert.Equal(t, test.expected, len(root.ListCascade()) == len(test.dependents))
		})
	}
}
