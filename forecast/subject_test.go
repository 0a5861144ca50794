package forecast_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
)

// Approval codes are derived from these values, so a change invalidates users' codes.
func TestSubject(t *testing.T) {
	timestamps := forecast.Entry{Created: "t1", Modified: "t2"}
	replaceDB := forecast.Subject{Op: forecast.Replace, URN: buildURN("db"), Instance: "db-id t1"}
	for name, test := range map[string]struct {
		run      scenario
		expected forecast.Subject
	}{
		"create":             {scenario{program: declarations{buildDeclaration("db", "")}}, forecast.Subject{Op: forecast.Create, URN: buildURN("db")}},
		"update":             {buildEdit("", "size: 1", timestamps), forecast.Subject{Op: forecast.Update, URN: buildURN("db"), Instance: "db-id t1 t2"}},
		"replace":            {buildEdit("", "name: a", timestamps), replaceDB},
		"replace in preview": {buildEdit("", "name: !unknown", timestamps), replaceDB},
		"provider":           {buildMove("provider2", "region: b", "name: a"), forecast.Subject{Op: forecast.Replace, URN: buildURN("provider"), Instance: "provider-id "}.WithScope(buildURN("db"))},
		"cascade": {
			scenario{
				state:   entries{buildEntry("root", "", timestamps), buildDependent("db", "name", "root")},
				program: declarations{buildDeclaration("root", "zone: a"), buildDeclaration("db", "name: a")},
			},
			forecast.Subject{Op: forecast.Replace, URN: buildURN("root"), Instance: "root-id t1"}.WithScope(buildURN("db")),
		},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, test.expected, findChange(test.run.buildStack(), "db").Subject())
		})
	}
}

func TestHashSubjectsIgnoresOrderAndDuplicates(t *testing.T) {
	a, b := forecast.Subject{Op: forecast.Delete, URN: "a", Instance: "1"}, forecast.Subject{Op: forecast.Replace, URN: "b"}
	expected := fmt.Sprintf("%x", sha256.Sum256([]byte(`["delete" "a" "1" "replace" "b" ""]`)))
	assert.Equal(t, expected, forecast.HashSubjects([]forecast.Subject{a, b}))
	assert.Equal(t, expected, forecast.HashSubjects([]forecast.Subject{b, a, b}))
}

func TestHashStateIdentifiesInstances(t *testing.T) {
	hashState := func(state ...forecast.Entry) string {
		return (&scenario{state: state}).loadState(buildEvidence(forecast.Plan{})).HashState()
	}
	original := hashState(buildEntry("db", ""))
	assert.Equal(t, original, hashState(buildEntry("db", "size: 2", forecast.Entry{Modified: "t2"})), "update")
	assert.NotEqual(t, original, hashState(buildEntry("db", "", forecast.Entry{Created: "t2"})), "replacement with the same ID")
	assert.NotEqual(t, original, hashState(), "deletion")
}
