package differential

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/rules"
)

// sourceFile represents the source code of a program, which the test holds in memory.
const sourceFile = "index.js"

// A stalePreviewCase is a change between the preview and the update of one `pulumi up`.
type stalePreviewCase struct {
	name     string
	isInline bool
	// previewed is the program before the change.
	previewed *program

	// edited, if set, replaces the program, and sourceFile changes with it.
	edited *program
	// concurrent, if set, is deployed by another update.
	concurrent *program
	// configKey, if set, is added to the stack's configuration file. A run that receives it declares configured.
	configKey  string
	configured *program

	// blockingRule is nil if the update must deploy. Otherwise the bare engine must delete the object lostID.
	blockingRule *rules.Rule
	lostID       string
}

func listStalePreviewCases(base *program) []stalePreviewCase {
	// The pack has a separate path for a preview without changes, so the hazards start from both base and labeled.
	labeled := base.cloneWithLabel("v1")
	withClaim, withConfigMap := base.clone(), base.clone()
	withClaim.addObject("added", claimType, objectTier)
	withConfigMap.addObject("added", configMapType, objectTier)
	return []stalePreviewCase{
		{name: "no change", isInline: true, previewed: labeled},
		{
			name: "program drops a claim", previewed: base, edited: base.cloneWithout(claimID),
			blockingRule: rules.StatefulDeletion, lostID: claimID,
		},
		{
			name: "inline program drops a claim", isInline: true, previewed: labeled, edited: labeled.cloneWithout(claimID),
			blockingRule: rules.StatefulDeletion, lostID: claimID,
		},
		{name: "program replaces a ConfigMap with another", isInline: true, previewed: base, edited: withConfigMap.cloneWithout(settingsID)},
		{name: "another update adds a claim", previewed: base, concurrent: withClaim, blockingRule: rules.StatefulDeletion, lostID: "added"},
		{name: "another update adds a ConfigMap", previewed: labeled, concurrent: withConfigMap},
		// The engine keeps the configuration that it read at its start, but a preflight would read the file again.
		{name: "configuration drops a claim", previewed: labeled, configKey: "dropClaim", configured: labeled.cloneWithout(claimID)},
		{
			name: "program drops a claim that the new configuration keeps", previewed: labeled, edited: labeled.cloneWithout(claimID),
			configKey: "keepClaim", configured: labeled, blockingRule: rules.ForecastUnavailable, lostID: claimID,
		},
	}
}

// The result of a preview does not hold for an update that has another program or state.
func TestNoUpdateLosesAnObjectAfterAStalePreview(t *testing.T) {
	s := newCaseScenario(t)
	for _, c := range listStalePreviewCases(s.base) {
		t.Run(c.name, func(t *testing.T) {
			sources := map[*twin]*changingProgram{s.bare: {stalePreviewCase: c, twin: s.bare}, s.guarded: {stalePreviewCase: c, twin: s.guarded}}
			bare, guarded := s.runCase(t, func(w *twin) (*updateResult, error) {
				w.writeFile(sourceFile, "// previewed")
				return w.runUpdate(sources[w], updateMode{hasPreview: true, isInline: c.isInline}, 0)
			})
			// runCase does not detect a changed label.
			s.bare.deployed = nil
			if len(guarded.changed) > 0 {
				s.guarded.deployed = nil
			}

			if c.blockingRule == nil {
				assertDeployed(t, bare, guarded)
				assert.NotContains(t, guarded.countDeleted(), claimID, "objects deleted with the pack")
				if c.edited == nil && c.concurrent == nil {
					assert.EqualValues(t, 2, sources[s.guarded].runCount.Load(), "runs of the program, without a preflight")
				}
				return
			}
			assertStopped(t, guarded)
			assert.False(t, guarded.isPlanning, "the preview was blocked, not the update")
			assert.True(t, guarded.isBlockedOnlyBy(func(f testbed.Finding) bool { return f.Rule == c.blockingRule.Name }),
				"expected only findings of %s:\n%s", c.blockingRule.Name, guarded.output)
			assert.NotContains(t, listNodeIDs(bare.after), c.lostID, "objects after the bare engine's update")
			assert.Contains(t, listNodeIDs(guarded.after), c.lostID, "objects after the update with the pack")
		})
	}
}

// A changingProgram applies its case's change to a twin at the end of its first run, which is the preview's.
type changingProgram struct {
	stalePreviewCase

	twin     *twin
	runCount atomic.Int32
}

func (p *changingProgram) serveRun(request *pulumirpc.RunRequest, declare func(*program) error) error {
	switch {
	case p.runCount.Add(1) == 1:
		return errors.Join(declare(p.previewed), p.applyChange())
	case request.GetConfig()[projectName+":"+p.configKey] != "":
		return declare(p.configured)
	case p.edited != nil:
		return declare(p.edited)
	}
	return declare(p.previewed)
}

func (p *changingProgram) applyChange() error {
	w := p.twin
	if p.edited != nil {
		if err := os.WriteFile(w.getPath(sourceFile), []byte("// edited after the preview"), 0o600); err != nil {
			return err
		}
	}
	if p.configKey != "" {
		if _, err := testbed.RunCommand(w.workspace.NewPulumiCommand(w.t.Context(), "config", "set", p.configKey, "true")); err != nil {
			return err
		}
	}
	if p.concurrent == nil {
		return nil
	}
	return w.workspace.RunWithoutStackLocks(func() error {
		result, err := w.runCommand(p.concurrent, updateMode{isInline: true}, 0, "up", "--yes")
		if err == nil && !result.isSuccess {
			err = fmt.Errorf("the concurrent update failed:\n%s", result.output)
		}
		return err
	})
}
