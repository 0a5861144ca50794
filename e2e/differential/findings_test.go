package differential

import (
	"encoding/json/v2"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/internal/report"
)

// guardAllConfig makes the Holdfast pack report every replacement and deletion.
const guardAllConfig = `{"all": {"enforcementLevel": "mandatory", "types": ["*"]}, "change-budget": {"max": 1}}`

func TestFindingsContainNoSecretAndIgnoreRegistrationOrder(t *testing.T) {
	cluster := startCluster(t)
	holdfast, err := testbed.BuildHoldfast(t.Context(), t.TempDir())
	require.NoError(t, err)
	s, g := newStack(t, nil, cluster), newGenerator(*firstSeed)
	s.workspace.Env = append(s.workspace.Env, "HOLDFAST_LOG=trace", "HOLDFAST_REPORT=report.json,report.md")
	s.writeFile("config.json", guardAllConfig)
	base := g.generateProgram()
	s.deployWithoutRecorders(base)
	p := g.applyEdits(base, slices.Concat(localEdits, localEdits, structuralEdits, globalEdits[:3]))

	var expected []string
	s.sequential = true
	for range 3 {
		g.Shuffle(len(p.nodes), func(i, j int) { p.nodes[i], p.nodes[j] = p.nodes[j], p.nodes[i] })
		_, err := s.runProgram(p, runMode{}, "preview", "--policy-pack", holdfast, "--policy-pack-config", s.getPath("config.json"))
		require.Error(t, err)
		require.Contains(t, s.lastOutput, "called provider")

		jsonReport, err := os.ReadFile(s.getPath("report.json"))
		require.NoError(t, err)
		markdownReport, err := os.ReadFile(s.getPath("report.md"))
		require.NoError(t, err)
		assert.NotRegexp(t, secretMarker+`|bWFya2Vy|1hcmtlc|tYXJrZX`, s.lastOutput+string(jsonReport)+string(markdownReport), "the output contains a secret, in plain text or base64")

		var parsed report.Report
		require.NoError(t, json.Unmarshal(jsonReport, &parsed))
		require.True(t, parsed.Complete)
		// A finding about several resources is attached to the one registered first, so compare codes and not URNs.
		var findings []string
		for _, f := range parsed.Findings {
			findings = append(findings, fmt.Sprint(f.Rule, " ", f.Status, " ", f.Code))
		}
		require.Greater(t, len(findings), 10)
		if expected == nil {
			expected = findings
		}
		assert.ElementsMatch(t, expected, findings)
	}
}
