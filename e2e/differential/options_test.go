package differential

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

// newTwoRoleProgram returns a program with the nodes "first" and "second".
func newTwoRoleProgram() *program {
	first := newNode("first", findKind(roleType), firstResourceTier)
	second := newNode("second", findKind(roleType), firstResourceTier+1)
	// The engine can rename an auto-named resource before Analyze, which would reveal its replacement to the pack.
	second.physicalName.text = "second"
	return &program{defaultRegion: initialText, nodes: []*node{first, second}}
}

func (r *runResult) getForecastOperation(id string) forecast.Operation {
	for _, f := range r.records[Eager].Declared {
		if f.URN == r.getURN(r.findNode(id)) {
			return f.Op
		}
	}
	return forecast.Unknown
}

// No analyzer receives these options. A preview infers them from the planned outputs, and an update from its preflight.
func TestHiddenOptionsAreForecast(t *testing.T) {
	s, base := newStack(t, buildRecorders(t), nil), newTwoRoleProgram()
	base.findNode("second").stateOnly.replacementTrigger = "initial"
	s.deployWithoutRecorders(base)
	urn := base.getURN(base.findNode("second"))

	for name, applyEdit := range map[string]func(first, second *node){
		"replacementTrigger": func(_, second *node) { second.stateOnly.replacementTrigger = "changed" },
		"new replaceOnChanges": func(_, second *node) {
			second.mutable.text, second.stateOnly.replaceOnChanges = "changed", []string{"*"}
		},
		"new replaceWith": func(first, second *node) { first.immutable.text, second.stateOnly.replaceWith = "changed", first.id },
		"new deletedWith": func(first, second *node) { first.immutable.text, second.stateOnly.deletedWith = "changed", first.id },
	} {
		p := base.clone()
		applyEdit(p.findNode("first"), p.findNode("second"))
		for _, run := range []func(*program, runMode) (*runResult, error){s.runPreview, s.runUpdate} {
			result, err := run(p, runMode{})
			require.NoError(t, err, name)
			assert.Equal(t, forecast.Replace, result.declared[urn].op, "%s, isPreview=%t", name, result.isPreview)
			assert.Equal(t, forecast.Replace, result.getForecastOperation("second"), "%s, isPreview=%t", name, result.isPreview)
		}
		s.deployWithoutRecorders(base)
	}
}
