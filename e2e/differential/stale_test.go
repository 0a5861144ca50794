package differential

import (
	"encoding/json" // The apitype structs rely on v1's omitempty.
	"os"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

// Stored outputs that differ from the inputs make a provider replace a resource although the program is unchanged.
// The engine refuses that step for a protected resource, and must still list its planned outputs.
func TestAnUnchangedProgramThatItsProviderReplaces(t *testing.T) {
	recorders := buildRecorders(t)
	for name, test := range map[string]struct {
		newStack      func(*testing.T) *stack
		kind          *kind
		modifyOutputs func(map[string]any)
	}{
		"Kubernetes": {
			func(t *testing.T) *stack { t.Helper(); return newStack(t, recorders, startCluster(t)) }, findKind(configMapType),
			func(outputs map[string]any) { delete(outputs, "data") },
		},
		"real AWS": {
			func(t *testing.T) *stack { t.Helper(); return newTerraformStack(t, recorders) }, readTerraformKinds(t)[0],
			func(outputs map[string]any) { outputs["path"] = "/stale/" },
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, p := test.newStack(t), &program{defaultRegion: initialRegion}
			for _, id := range []string{"current", "stale", "protected"} {
				p.nodes = append(p.nodes, newNode(id, test.kind, firstResourceTier))
			}
			p.findNode("protected").protect = true
			s.deployWithoutRecorders(p)
			s.modifyStoredOutputs([]string{"stale", "protected"}, test.modifyOutputs)

			_, err := s.runProgram(p, runMode{}, slices.Concat([]string{"preview"}, recorders[:2])...)
			require.ErrorContains(t, err, "marked for protection")
			engineSteps, err := readSteps(s.getPath("events.json"))
			require.NoError(t, err)
			result := &runResult{execution: &execution{program: p}, steps: engineSteps, records: map[string]Record{Eager: s.takeRecord(Eager)}}
			for id, expected := range map[string]forecast.Operation{"current": forecast.Same, "stale": forecast.Replace, "protected": forecast.Replace} {
				assert.Equal(t, expected, engineSteps.declared[p.getURN(p.findNode(id))].op, "step of %s", id)
				assert.Equal(t, expected, result.getForecastOperation(id), "forecast of %s", id)
			}
		})
	}
}

func (s *stack) modifyStoredOutputs(names []string, modify func(map[string]any)) {
	s.runPulumi("stack", "export", "--file", "state.json")
	content, err := os.ReadFile(s.getPath("state.json"))
	require.NoError(s.t, err)
	var state struct {
		Version    int                  `json:"version"`
		Deployment apitype.DeploymentV3 `json:"deployment"`
	}
	require.NoError(s.t, json.Unmarshal(content, &state))
	for _, entry := range state.Deployment.Resources {
		if slices.Contains(names, entry.URN.Name()) {
			modify(entry.Outputs)
		}
	}
	content, err = json.Marshal(state)
	require.NoError(s.t, err)
	s.writeFile("state.json", string(content))
	s.runPulumi("stack", "import", "--file", "state.json")
}
