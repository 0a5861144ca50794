package differential

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

// The inputs are unchanged, so the pack can derive these outcomes only from the engine's command line.
func TestSelectionFlagsDetermineTheForecast(t *testing.T) {
	s, p := newStack(t, buildRecorders(t), nil), newTwoRoleProgram()
	s.deployWithoutRecorders(p)
	assertOperation := func(flag, selectedID string, expected forecast.Operation) {
		mode := runMode{selection: selection{flag: flag}, patterns: []string{string(p.getURN(p.findNode(selectedID)))}}
		result, err := s.runPreview(p, mode)
		require.NoError(t, err, "%s %s", flag, selectedID)
		assert.Equal(t, expected, result.declared[p.getURN(p.findNode("second"))].op, "engine: %s %s", flag, selectedID)
		assert.Equal(t, expected, result.getForecastOperation("second"), "forecast: %s %s", flag, selectedID)
		reportMismatches(t, mode, result.findMismatches(p))
	}

	assertOperation("--replace", "second", forecast.Replace)
	assertOperation("--target-replace", "second", forecast.Replace)

	s.runPulumi("state", "taint", "--yes", string(p.getURN(p.findNode("second"))))
	assertOperation(excludeFlag, "second", forecast.Same)
	assertOperation(excludeFlag, "first", forecast.Replace)
	assertOperation(targetFlag, "first", forecast.Same)
	assertOperation("--target-replace", "first", forecast.Same)
}
