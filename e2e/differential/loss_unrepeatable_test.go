package differential

import (
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const unrepeatableError = "did not declare the same resources twice"

// An unrepeatableProgram declares fewer resources after its first run in the process.
type unrepeatableProgram struct {
	complete *program
	// queue holds the ids of the nodes that each run consumes. Later runs do not declare them.
	queue    [][]string
	runCount atomic.Int32
}

func (p *unrepeatableProgram) serveRun(_ *pulumirpc.RunRequest, declare func(*program) error) error {
	consumedCount := min(int(p.runCount.Add(1))-1, len(p.queue))
	return declare(p.complete.cloneWithout(slices.Concat(p.queue[:consumedCount]...)...))
}

// A preflight consumes a run of an inline program, after which the update would delete what the next run omits.
func TestNoUpdateLosesAnObjectOfAnUnrepeatableProgram(t *testing.T) {
	s := newCaseScenario(t)
	s.base.addObject("second-claim", claimType, objectTier)
	s.base.addObject("second-settings", configMapType, objectTier)
	programs := []struct {
		name  string
		queue [][]string
	}{
		// As `await import("./infra.js")` does.
		{"first run only", [][]string{{providerID, claimID, settingsID, "second-claim", "second-settings"}}},
		{"queue of claims", [][]string{{claimID}, {"second-claim"}}},
		{"queue of unguarded objects", [][]string{{"second-settings"}, {settingsID}}},
	}
	configs := []struct {
		name, content    string
		hasMandatoryRule bool
	}{
		{"default levels", `{}`, true},
		{"forecast-unavailable advisory", `{"forecast-unavailable": "advisory"}`, true},
		{"all advisory", `{"all": "advisory"}`, false},
	}
	configPath := filepath.Join(t.TempDir(), "config.json")
	s.guarded.packFlags = append(s.guarded.packFlags, "--policy-pack-config", configPath)

	for _, p := range programs {
		for _, config := range configs {
			t.Run(p.name+", "+config.name, func(t *testing.T) {
				require.NoError(t, os.WriteFile(configPath, []byte(config.content), 0o600))
				// A new label gives each case a step, whether or not the previous case was deployed.
				complete := s.base.cloneWithLabel(s.generateName())
				sources := map[*twin]*unrepeatableProgram{
					s.bare: {complete: complete, queue: p.queue}, s.guarded: {complete: complete, queue: p.queue},
				}
				bare, guarded := s.runCase(t, func(w *twin) (*updateResult, error) {
					return w.runUpdate(sources[w], updateMode{isInline: true}, 0)
				})

				assert.Empty(t, bare.countDeleted(), "objects that the bare engine deleted")
				assert.Empty(t, guarded.violations, "mandatory findings")
				if !config.hasMandatoryRule {
					assertDeployed(t, bare, guarded)
					assert.EqualValues(t, 1, sources[s.guarded].runCount.Load(), "runs of the program")
					return
				}
				assertStopped(t, guarded)
				assert.Empty(t, guarded.declared, "steps with the pack")
				assert.Contains(t, guarded.output, unrepeatableError)
			})
		}
	}
}
