package differential

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/rules"
)

// A splitProgram is one program in a preview, and another in an update.
type splitProgram struct {
	previewed, updated *program
	runCount           atomic.Int32
}

func (p *splitProgram) serveRun(request *pulumirpc.RunRequest, declare func(*program) error) error {
	if p.runCount.Add(1); request.GetDryRun() {
		return declare(p.previewed)
	}
	return declare(p.updated)
}

// runSplitCase returns how often the program ran under the wrapper.
func (s *lossScenario) runSplitCase(t *testing.T, mode updateMode, previewed, updated *program) (bare, guarded observation, runCount int) {
	t.Helper()
	mode.isWrapped = true
	sources := map[*twin]*splitProgram{s.bare: {previewed: previewed, updated: updated}, s.guarded: {previewed: previewed, updated: updated}}
	bare, guarded = s.runCase(t, func(w *twin) (*updateResult, error) { return w.runUpdate(sources[w], mode, 0) })
	return bare, guarded, int(sources[s.guarded].runCount.Load())
}

func TestNoUpdateLosesAnObjectThatOnlyItsPreviewDeclares(t *testing.T) {
	s := newCaseScenario(t)
	for _, c := range []struct {
		mode             updateMode
		droppedIDs       []string
		expectedRunCount int
	}{
		{updateMode{hasPreview: true}, []string{claimID}, 2},
		{updateMode{}, []string{providerID, claimID, settingsID}, 2},
		{updateMode{isInline: true}, []string{claimID, settingsID}, 1},
		{updateMode{isInline: true}, []string{settingsID}, 1},
	} {
		t.Run(fmt.Sprint(c.mode, c.droppedIDs), func(t *testing.T) {
			bare, guarded, runCount := s.runSplitCase(t, c.mode, s.base, s.base.cloneWithout(c.droppedIDs...))
			assert.Equal(t, c.expectedRunCount, runCount, "runs of the program")
			if !slices.Contains(c.droppedIDs, claimID) {
				assertDeployed(t, bare, guarded)
				return
			}
			assert.Contains(t, bare.countDeleted(), claimID, "objects that the bare engine deleted")
			assertStopped(t, guarded)
			assert.True(t, guarded.isBlockedOnlyBy(func(f testbed.Finding) bool { return f.Rule == rules.StatefulDeletion.Name }), guarded.output)
		})
	}
}

// The pack alone would preview again at each component, to learn whether its claim stays.
func TestTheLastCheckDecidesWhatAPreviewCannot(t *testing.T) {
	const componentCount = 9
	s := newCaseScenario(t)
	s.base.addObject(unknownSourceID, configMapType, upstreamTier)
	for index := range componentCount {
		component := s.base.addObject(fmt.Sprint("component", index), "test:index:Application", namespaceTier)
		component.provider, component.defersChildren = "", true
		component.mutable.sourceID, component.mutable.omitsDigest = unknownSourceID, true
		s.base.addObject(fmt.Sprint("claim", index), claimType, objectTier).parent = component.id
	}
	slices.SortStableFunc(s.base.nodes, func(a, b *node) int { return a.tier - b.tier })
	edited := s.base.clone()
	edited.findNode(unknownSourceID).immutable.text = "v1"
	bare, guarded, runCount := s.runSplitCase(t, updateMode{hasPreview: true}, edited, edited)
	assertDeployed(t, bare, guarded)
	assert.Equal(t, 2, runCount, "runs of the program")
}

// Under the wrapper, a destroy is blocked exactly if the bare engine's loses a guarded object.
func TestNoDestroyLosesAnObject(t *testing.T) {
	s := newCaseScenario(t)
	s.base.addObject("source", configMapType, upstreamTier)
	s.base.addObject("retained", claimType, objectTier).retainOnDelete = true
	s.base.addObject("protected", configMapType, dependentTier).dependsOn = claimID
	s.base.findNode(claimID).dependsOn, s.base.findNode("protected").protect = "source", true
	slices.SortStableFunc(s.base.nodes, func(a, b *node) int { return a.tier - b.tier })
	for _, c := range []struct {
		flags     []string
		isHarmful bool
	}{
		{[]string{"--ignore-protect"}, true},
		{[]string{"--ignore-protect", "--target", "**::source", "--target-dependents"}, true},
		{[]string{"--exclude-protected"}, false},
		{[]string{"--exclude", "**::protected"}, false},
		{[]string{"--target", "**::" + settingsID, "--target", "**::retained"}, false},
	} {
		t.Run(fmt.Sprint(c.flags), func(t *testing.T) {
			bare, guarded := s.runCase(t, func(w *twin) (*updateResult, error) {
				args := slices.Concat([]string{"destroy", "--yes", "--skip-preview"}, c.flags, w.getPackFlags(updateMode{isWrapped: true}))
				result, err := w.runCommand(s.base, updateMode{}, 0, args...)
				return &updateResult{commandResult: result}, err
			})
			if _, isLost := bare.countDeleted()[claimID]; assert.Equal(t, c.isHarmful, isLost, "the bare engine deleted the claim") && isLost {
				assertStopped(t, guarded)
				assert.Contains(t, guarded.output, "HOLDFAST_APPROVE=")
				return
			}
			assert.True(t, guarded.isSuccess, guarded.output)
			assert.Equal(t, listNodeIDs(bare.after), listNodeIDs(guarded.after), "objects after the destroy")
		})
	}
}
