package differential

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// After a refresh, AnalyzeStack lists every refreshed resource, including those that the engine deletes.
// Each refreshMode runs without a selection and with one. Any 4 consecutive seeds cover every pair.
func TestRemovalsUnderRefresh(t *testing.T) {
	s := newStack(t, buildRecorders(t), startCluster(t))
	base := &program{defaultRegion: initialText}
	// Each node depends on its predecessor in the chain dependency, selected, dependent.
	for _, n := range []struct {
		id, dependsOn string
		tier          int
	}{
		{"declared", "", 0},
		{"unrelated", "", 0},
		{"absent", "", 0},
		{"dependency", "", 0},
		{"selected", "dependency", 1},
		{"dependent", "selected", 2},
	} {
		configMap := newConfigMap(n.id, firstResourceTier+n.tier)
		configMap.dependsOn, configMap.deletedExternally = n.dependsOn, n.id == "absent"
		base.nodes = append(base.nodes, configMap)
	}
	s.deployWithoutRecorders(base)
	p := base.clone()
	p.nodes = p.nodes[:1]

	cases := map[selection]struct{ selectedIDs, expectedDeletions []string }{
		{}:                  {nil, []string{"unrelated", "absent", "dependency", "selected", "dependent"}},
		{targetFlag, false}: {[]string{"declared", "absent", "selected", "dependent"}, []string{"absent", "selected", "dependent"}},
		{targetFlag, true}:  {[]string{"declared", "selected"}, []string{"selected", "dependent"}},
		// The engine also keeps the dependencies of an excluded resource.
		{excludeFlag, false}: {[]string{"selected"}, []string{"unrelated", "absent", "dependent"}},
		// Those include its parent, the stack, of which every resource is a dependent.
		{excludeFlag, true}: {[]string{"selected", "absent"}, nil},
	}
	for index, refresh := range refreshModes {
		for _, selection := range []selection{{}, getCyclic(selections, *firstSeed+uint64(index))} {
			mode := runMode{refresh: refresh, selection: selection}
			for _, id := range cases[selection].selectedIDs {
				n := base.findNode(id)
				mode.patterns = append(mode.patterns, mode.formatPattern(base.getURN(n), !n.deletedExternally))
			}
			expected := slices.Clone(cases[selection].expectedDeletions)
			if refresh.precedesProgram() {
				// The refresh removes the resource from the state, so it needs no delete step.
				expected = slices.DeleteFunc(expected, func(id string) bool { return id == "absent" })
			}

			result, err := s.runPreview(p, mode)
			require.NoError(t, err, "mode %q", mode)
			var deletions []string
			for urn := range result.removed {
				deletions = append(deletions, urn.Name())
			}
			assert.ElementsMatch(t, expected, deletions, "delete steps in mode %q", mode)
			reportMismatches(t, mode, result.findMismatches(base))
		}
	}
}
