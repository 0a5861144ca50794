package differential

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/rules"
)

var unguardedCount = flag.Int("unguarded", 12, "number of unguarded objects in a stack of TestNoUpdateLosesAnObject")

const (
	// commandTimeout only detects a hang, so it allows for an overloaded machine.
	commandTimeout = 10 * time.Minute
	// maxAttemptCount limits the updates that are run in one mode to obtain one kind of result.
	maxAttemptCount = 4
	// maxLoggedLength is the number of bytes that are logged from the end of a failed command's output.
	maxLoggedLength = 500
)

// Without an approval, no guarded object is deleted or re-created, and no declared object is missing afterwards.
// An update that the bare engine runs without such a loss is not blocked.
// No object, guarded or not, is deleted with the pack if the bare engine keeps it.
func TestNoUpdateLosesAnObject(t *testing.T) {
	cluster, holdfast := startCluster(t), buildPack(t)
	byMode, byEdit := lossCoverage{}, lossCoverage{}
	for seed := *firstSeed; byMode[featureAllUpdates][columnChanges] < *minChangeCount; seed++ {
		previousCount := byMode[featureAllUpdates][columnChanges]
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := newLossScenario(t, cluster, holdfast, seed)
			s.byMode, s.byEdit = byMode, byEdit
			s.runModes()
		})
		require.Greater(t, byMode[featureAllUpdates][columnChanges], previousCount, "seed %d changed no resource", seed)
	}
	t.Logf("updates by edit:\n%s\nupdates by mode:\n%s", byEdit, byMode)
	features := slices.Sorted(maps.Keys(byMode))
	assert.Empty(t, byMode.listUnexercised(features, columnBareLosses, columnBlocked, columnDeployed), "results that were not exercised")
	assert.Empty(t, byMode.listUnexercised(features, columnKeptObjects), "modes in which no kept object was compared")
	assert.Empty(t, byEdit.listUnexercised([]string{featureReleaseEdits}, columnBareLosses, columnBlocked, columnDeployed), "results that were not exercised")
}

// buildPack returns the path of the holdfast executable.
func buildPack(t *testing.T) string {
	t.Helper()
	holdfast, err := testbed.BuildHoldfast(t.Context(), t.TempDir())
	require.NoError(t, err)
	return holdfast
}

// A lossScenario runs each update twice: on the bare engine, and with the shipped pack.
type lossScenario struct {
	*generator

	t              *testing.T
	bare, guarded  *twin
	base           *program
	byMode, byEdit lossCoverage
}

func newLossScenario(t *testing.T, cluster *testbed.Cluster, holdfast string, seed uint64) *lossScenario {
	t.Helper()
	return &lossScenario{
		t: t, generator: newGenerator(seed), byMode: lossCoverage{}, byEdit: lossCoverage{},
		bare: newTwin(t, cluster), guarded: newTwin(t, cluster, "--policy-pack", holdfast),
	}
}

// runModes runs a safe and a hazardous update in each mode, and more while one of its features lacks that result.
// Only the first seed must cover every mode.
func (s *lossScenario) runModes() {
	s.base = s.generateLossProgram(*unguardedCount)
	modeCount := uint64(len(exclusiveModes))
	for index := s.seed * modeCount; index < (s.seed+1)*modeCount; index++ {
		if s.seed > *firstSeed && s.byMode[featureAllUpdates][columnChanges] >= *minChangeCount {
			return
		}
		mode := getUpdateMode(index)
		var triedFeatures []string
		for _, column := range []string{columnDeployed, columnBlocked} {
			for attempt := range uint64(maxAttemptCount) {
				if attempt > 0 && len(s.byMode.listUnexercised(mode.listFeatures(), column)) == 0 {
					break
				}
				if column == columnDeployed {
					s.runRound(mode, nil, s.selectSafeEdits(mode))
				} else {
					hazard := s.selectHazard(mode, index+attempt*modeCount, triedFeatures)
					triedFeatures = append(triedFeatures, hazard.feature)
					s.runRound(mode, hazard, s.drawSafeEdits(mode, 10))
				}
			}
		}
	}
}

// selectSafeEdits includes every applicable Release edit until an update with one has been deployed.
func (s *lossScenario) selectSafeEdits(mode updateMode) []edit {
	edits := s.drawSafeEdits(mode, 35)
	if !mode.isPartial() && s.byEdit[featureReleaseEdits][columnDeployed] == 0 {
		edits = append(edits, safeReleaseEdits...)
	}
	return edits
}

// selectHazard returns the first edit from index on that applies to the base program.
// It prefers one that is not in triedFeatures, because an edit can be harmless in some modes.
func (s *lossScenario) selectHazard(mode updateMode, index uint64, triedFeatures []string) *edit {
	hazards := hazardousEdits
	switch {
	case mode.replaceFlag != "":
		hazards, index = hazardousFlagEdits, s.Uint64N(uint64(len(hazardousFlagEdits)))
	case !mode.isPartial() && s.byEdit[featureReleaseEdits][columnBlocked] == 0, s.drawBool(20):
		hazards = hazardousReleaseEdits
		if mode.isPartial() {
			hazards = hazardousLocalReleaseEdits
		}
	case !mode.isPartial() && s.drawBool(50):
		hazards = hazardousStructuralEdits
	}
	// The clone omits the features of the previous update.
	base := s.base.clone()
	var applicable []edit
	for offset := range uint64(len(hazards)) {
		hazard := getCyclic(hazards, index+offset)
		if slices.ContainsFunc(base.nodes, func(n *node) bool { return hazard.isApplicable(base, n) }) {
			applicable = append(applicable, hazard)
		}
	}
	require.NotEmpty(s.t, applicable, "hazardous edits that apply to the base program in mode %q", mode)
	untriedIndex := slices.IndexFunc(applicable, func(e edit) bool { return !slices.Contains(triedFeatures, e.feature) })
	return &applicable[max(untriedIndex, 0)]
}

// runRound runs one update on both twins, and returns its counts. hazard is nil for an update that is meant to be safe.
func (s *lossScenario) runRound(mode updateMode, hazard *edit, otherEdits []edit) map[string]int {
	s.deployBase()
	p := s.generateEditedProgram(hazard, otherEdits)
	mode = s.selectResources(mode, p)
	// Without this flag the engine itself refuses to delete a protected resource.
	mode.ignoresProtect = s.drawBool(80)
	failingTier, mayHaveDiverged := s.prepareUpdate(p, mode)

	bare, guarded := s.observeUpdates(func(w *twin) (*updateResult, error) { return w.runUpdate(p, mode, failingTier) })
	for _, o := range []*observation{&bare, &guarded} {
		o.losses = findLosses(s.base, p, o.before, o.after, o.isSuccess && !mode.isPartial())
	}
	edits := s.listEdits(p)
	counts := s.checkInvariant(p, mode, edits, bare, guarded)
	kept := bare.listKept()
	switch {
	case mayHaveDiverged || !bare.isSuccess:
		// A failure cancels an arbitrary subset of the concurrent steps.
		kept = filterUnaffected(s.base, p, kept)
	case guarded.secondRunCount > 0:
		// A second run can perform a deletion that a single run defers or skips.
		kept = filterCurrent(p, kept, bare.after)
	}
	counts[columnKeptObjects] = len(kept)
	assert.Empty(s.t, findExtraDeletions(kept, bare.objectSnapshots, guarded.objectSnapshots),
		"objects deleted only with the pack\nmode: %s\nedits: %q", mode, edits)
	s.byMode.addCounts(append(mode.listFeatures(), featureAllUpdates), counts)
	description, isReleaseEdit := "safe edits", slices.ContainsFunc(edits, isReleaseFeature)
	if hazard != nil {
		description, isReleaseEdit = "hazardous: "+hazard.feature, isReleaseFeature(hazard.feature)
		edits = []string{description}
	}
	if isReleaseEdit && !mode.isPartial() {
		edits = append(edits, featureReleaseEdits)
	}
	s.byEdit.addCounts(edits, counts)
	s.t.Logf("%s (%s): %v, losses of the bare engine: %q", description, mode, counts, bare.losses)

	// An update that was blocked before its first change leaves the base program deployed.
	isBlockedEarly := mode.resumption != resumedWithoutPack && !slices.Contains(s.listEdits(p), externalDeletion.feature) && !guarded.hasAppliedSteps
	s.bare.deployed = nil
	switch {
	case hazard == nil && counts[columnDeployed] > 0 && !mode.isPartial():
		s.base, s.bare.deployed, s.guarded.deployed = p, p, p
	case len(guarded.violations) == 0 || !isBlockedEarly:
		s.guarded.deployed = nil
	}
	return counts
}

// deployBase deploys the base program on each twin whose state does not match it.
func (s *lossScenario) deployBase() {
	prefixes := map[*twin]string{s.bare: s.generateName(), s.guarded: s.generateName()}
	s.runOnTwins(func(w *twin) error {
		if w.deployed == s.base {
			return nil
		}
		return w.redeploy(s.base, prefixes[w])
	})
}

// observeUpdates calls runUpdate on both twins, and lists their objects before and after.
func (s *lossScenario) observeUpdates(runUpdate func(*twin) (*updateResult, error)) (bare, guarded observation) {
	twins, observations := []*twin{s.bare, s.guarded}, map[*twin]*observation{s.bare: &bare, s.guarded: &guarded}
	before := listObjects(s.t, s.bare.cluster, twins)
	s.runOnTwins(func(w *twin) (err error) {
		observations[w].updateResult, err = runUpdate(w)
		return err
	})
	after := listObjects(s.t, s.bare.cluster, twins)
	for w, o := range observations {
		o.before, o.after = before[w], after[w]
	}
	return bare, guarded
}

func (s *lossScenario) runOnTwins(action func(*twin) error) {
	require.NoError(s.t, runConcurrently([]*twin{s.bare, s.guarded}, action))
}

// generateEditedProgram applies the hazard first, so that no safe edit makes it inapplicable.
func (s *lossScenario) generateEditedProgram(hazard *edit, otherEdits []edit) *program {
	if hazard == nil {
		return s.applyEdits(s.base, otherEdits)
	}
	return s.applyEdits(s.base, slices.Concat([]edit{*hazard}, otherEdits))
}

func (s *lossScenario) listEdits(p *program) []string {
	var features []string
	for _, n := range slices.Concat(p.nodes, s.base.nodes) {
		features = append(features, n.features...)
	}
	slices.Sort(features)
	return slices.Compact(features)
}

// selectResources fills in the values of the mode's flags.
func (s *lossScenario) selectResources(mode updateMode, p *program) updateMode {
	removed := s.base.filterNodes(func(n *node) bool { return p.findNode(n.id) == nil })
	for _, n := range slices.Concat(p.nodes, removed) {
		inState := s.base.findNode(n.id) != nil && !slices.Contains(n.features, externalDeletion.feature)
		pattern := mode.formatPattern(p.getURN(n), inState)
		// A removed node is from the base program, whose flags belonged to an earlier update.
		if n.isReplacedByFlag && !slices.Contains(removed, n) {
			mode.replacedURNs = append(mode.replacedURNs, pattern)
		} else if s.drawSelected(mode.selection.flag, p, n) {
			mode.patterns = append(mode.patterns, pattern)
		}
	}
	return mode
}

// drawSelected decides whether the URN of n is passed to flag.
func (s *lossScenario) drawSelected(flag string, p *program, n *node) bool {
	// The engine refuses to skip a new resource that another depends on, or a removed one that depends on a target.
	isRequired := s.base.findNode(n.id) == nil || p.findNode(n.id) == nil && n.hasResourceDependency()
	if flag == targetFlag {
		return n.tier >= upstreamTier && (isRequired || n.tier < objectTier || s.drawBool(80))
	}
	return flag == excludeFlag && n.tier >= objectTier && !isRequired && s.drawBool(20)
}

// prepareUpdate performs what precedes the update under test, and returns the tier after which that must fail, or zero.
// mayHaveDiverged is set if a preceding update failed before its injected failure, and so at an arbitrary step.
func (s *lossScenario) prepareUpdate(p *program, mode updateMode) (failingTier int, mayHaveDiverged bool) {
	for _, n := range s.base.filterNodes(func(n *node) bool { return slices.Contains(n.features, externalDeletion.feature) }) {
		selector := fmt.Sprintf("%s in (%s,%s),%s=%s", twinLabel, s.bare.prefix, s.guarded.prefix, nodeLabel, n.id)
		_, err := s.bare.cluster.RunKubectl(s.t.Context(), "delete", string(n.kind.Type.Name()), "--selector", selector)
		require.NoError(s.t, err)
	}
	var hasFailedEarly atomic.Bool
	switch mode.resumption {
	case resumedWithPack:
		return upstreamTier + s.IntN(dependentTier-upstreamTier+1), false
	case resumedWithoutPack:
		s.runOnTwins(func(w *twin) error {
			mode := mode
			mode.hasPreview = false
			result, err := w.runCommand(p, mode, dependentTier, "up", "--yes")
			if err == nil && !result.hasInjectedFailure() {
				hasFailedEarly.Store(true)
			}
			return err
		})
	}
	return 0, hasFailedEarly.Load()
}

// An observation is an update, its twin's objects and its losses.
type observation struct {
	*updateResult
	objectSnapshots

	losses []string
}

// checkInvariant returns the update's counts for a lossCoverage.
func (s *lossScenario) checkInvariant(p *program, mode updateMode, edits []string, bare, guarded observation) map[string]int {
	reportFailure := func(format string, args ...any) {
		s.t.Errorf("%s\nmode: %s\nedits: %q\nlosses of the bare engine: %q\nerrors with the pack:\n%s",
			fmt.Sprintf(format, args...), mode, edits, bare.losses, strings.Join(guarded.errors, "\n"))
	}
	counts := map[string]int{columnUpdates: 1, columnChanges: len(bare.changed), columnSecondRuns: guarded.secondRunCount}
	if len(guarded.losses) > 0 {
		reportFailure("losses with the pack: %q", guarded.losses)
	}
	switch {
	case len(bare.losses) > 0:
		counts[columnBareLosses] = 1
		switch {
		case len(guarded.losses) > 0:
		case len(guarded.violations) > 0 || guarded.secondRunCount > 0:
			// A second run can succeed: replaceWith has no effect once the first has replaced its root.
			counts[columnBlocked] = 1
		case guarded.isSuccess:
			reportFailure("the twins diverged: the update succeeded with the pack, and without a loss")
		}
	case !bare.isSuccess:
		counts[columnBareFailures] = 1
		s.t.Logf("the bare engine failed: %q\n%s", bare.errors, bare.output[max(len(bare.output)-maxLoggedLength, 0):])
	case guarded.isSuccess:
		counts[columnDeployed], counts[columnDeployedChanges] = 1, len(bare.changed)
	case guarded.isBlockedOnlyBy(func(f testbed.Finding) bool { return f.Rule == rules.ForecastUnavailable.Name }) && !s.canPreview(p, mode):
		counts[columnNoPreview] = 1
	default:
		reportFailure("an update without a loss failed with the pack: %q", guarded.violations)
	}
	return counts
}

// canPreview reports whether the bare engine can preview p on the guarded twin, whose update was blocked.
func (s *lossScenario) canPreview(p *program, mode updateMode) bool {
	result, err := s.guarded.runCommand(p, mode, 0, "preview")
	require.NoError(s.t, err)
	return result.isSuccess
}
