package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
)

func TestHierarchy(t *testing.T) {
	var run scenario
	parent := "absent"
	for _, name := range []string{"stack", "component1", "component2", "db"} {
		isProtected := name != "stack"
		run.state = append(run.state, buildEntry(name, "", forecast.Entry{Parent: buildURN(parent), Protect: isProtected, RetainOnDelete: name == "db"}))
		run.program = append(run.program, buildDeclaration(name, "", forecast.Declaration{Parent: buildURN(parent), Protect: isProtected}))
		parent = name
	}
	db := findChange(run.buildStack(), "db")
	assert.Equal(t, "component1", db.FindProtectSource().Name())
	assert.Equal(t, "component1", db.Old.FindProtectSource().Name())
	assert.Equal(t, []string{"db"}, listNames(db.Old.Parent.Children()))
	assert.True(t, db.Parent.HasChildren())
	assert.False(t, db.HasChildren())
	assert.True(t, db.Old.Retained())
	assert.False(t, db.Old.Parent.Retained())
}

func TestCyclicStateIsLinkedWithoutCycle(t *testing.T) {
	run := scenario{
		state: entries{
			buildDependent("a", "zone", "b", forecast.Entry{Parent: buildURN("b")}),
			buildDependent("b", "zone", "a", forecast.Entry{Parent: buildURN("a")}),
		},
		program: declarations{buildDeclaration("a", "zone: b")},
	}
	a := findChange(run.buildStack(), "a")
	assert.Nil(t, a.Old.Parent)
	assert.Equal(t, []string{"b"}, listNames(a.ListCascade()))
}
