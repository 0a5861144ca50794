package differential

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const (
	initialRegion = "us-east-1"
	changedRegion = "us-west-2"
)

// These edits change the explicit provider, which can change resources whose inputs are the same.
var (
	defaultTagsEdit = edit{"provider tags", isProvider, changeMutable}
	regionEdit      = edit{"provider region", isProvider, changeImmutable}
)

func TestRealAWSProviderMatchesTheForecast(t *testing.T) {
	recorders, kinds := buildRecorders(t), readTerraformKinds(t)
	counts := coverage{}
	for seed := *firstSeed; counts.countChanges(featureAll) < *minChangeCount; seed++ {
		previousCount := counts.countChanges(featureAll)
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := &scenario{stack: newTerraformStack(t, recorders), generator: newGenerator(seed), counts: counts}
			s.base = s.generateTerraformProgram(kinds)
			s.runTerraformRounds()
		})
		require.Greater(t, counts.countChanges(featureAll), previousCount, "seed %d compared no changes", seed)
	}
	t.Logf("engine steps by feature:\n%s", counts)
	for _, k := range kinds {
		assert.Positive(t, counts.countChanges(string(k.Type)), "changes of %s", k.Type)
	}
	for _, column := range columns {
		assert.Positive(t, counts[featureAll][column], "%s steps", column)
	}
}

func readTerraformKinds(t *testing.T) (kinds []*kind) {
	t.Helper()
	content, err := os.ReadFile("testdata/terraform-kinds.yaml")
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(content, &kinds))
	return kinds
}

// newTerraformStack returns a stack whose package aws is the real provider, on a moto server of its own.
func newTerraformStack(t *testing.T, recorders []string) *stack {
	t.Helper()
	s := newStack(t, recorders, nil)
	aws, err := s.workspace.AddTerraformAWS(t.Context())
	require.NoError(t, err)
	moto, err := testbed.StartMoto(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(moto.Stop)
	s.workspace.Env = append(s.workspace.Env, moto.GetEnvironment()...)
	s.parameterized = &aws
	s.modifyInputs = func(n *node, inputs resource.PropertyMap) {
		if n.kind.isProvider() && n.immutable.text != initialText {
			inputs["region"] = resource.NewProperty(changedRegion)
		}
	}
	return s
}

// generateTerraformProgram has one explicit provider, because each one starts a Terraform provider in the engine and in each recorder.
func (g *generator) generateTerraformProgram(kinds []*kind) *program {
	provider := &kind{Type: "pulumi:providers:aws", Inputs: object{"region": initialRegion, "defaultTags": `[{"tags": {"team": "$mutable"}}]`}}
	p := &program{defaultRegion: initialRegion}
	for _, k := range []*kind{provider, findKind("test:index:Network"), findKind("test:index:Application")} {
		p.nodes = append(p.nodes, newNode(g.generateName(), k, containerTier))
	}
	for tier := range resourceTierCount {
		for _, k := range kinds {
			g.addNode(p, k, firstResourceTier+tier)
		}
	}
	return p
}

// runTerraformRounds has few runs with many edits, because starting the provider takes most of a run's time.
func (s *scenario) runTerraformRounds() {
	s.deployWithoutRecorders(s.base)
	s.previewEdits(slices.Concat(localEdits, []edit{regionEdit}), runMode{refresh: getCyclic(refreshModes, s.seed-1)}, nil)
	p := s.applyEdits(s.base, slices.Concat(localEdits, structuralEdits, []edit{defaultTagsEdit}))
	update, err := s.runUpdate(p, runMode{})
	s.checkResult(p, update, err, runMode{})
}
