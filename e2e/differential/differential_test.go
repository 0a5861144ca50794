package differential

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	firstSeed      = flag.Uint64("seed", 1, "seed of the first stack; incremented for each further stack")
	minChangeCount = flag.Int("changes", 1, "minimum number of resource changes to compare")
)

// maxCoverageSeeds limits the number of stacks that are generated only to exercise the remaining features.
const maxCoverageSeeds = 5

func TestForecastAgreesWithTheEngine(t *testing.T) {
	recorders, cluster := buildRecorders(t), startCluster(t)
	counts := coverage{}
	for seed := *firstSeed; ; seed++ {
		previousCount := counts.countChanges(featureAll)
		if previousCount >= *minChangeCount && (len(counts.listUnexercised()) == 0 || seed >= *firstSeed+maxCoverageSeeds) {
			break
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := &scenario{stack: newStack(t, recorders, cluster), generator: newGenerator(seed), counts: counts}
			s.runRounds()
		})
		require.Greater(t, counts.countChanges(featureAll), previousCount, "seed %d compared no changes", seed)
	}
	t.Logf("engine steps by feature:\n%s", counts)
	assert.Empty(t, counts.listUnexercised(), "features that were not exercised")
}

// A scenario deploys one stack, previews several edited programs, and deploys the last of them.
type scenario struct {
	*stack
	*generator

	base   *program
	counts coverage
}

// runRounds derives each round's mode from the seed. Any 10 consecutive seeds cover every pair of a refreshMode and a
// selection, because the cycle lengths, 5 and 2, are coprime.
func (s *scenario) runRounds() {
	s.base = s.generateProgram()
	s.deployWithoutRecorders(s.base)

	global := slices.Clone(globalEdits)
	s.Shuffle(len(global), func(i, j int) { global[i], global[j] = global[j], global[i] })
	third := len(global) / 3
	common := slices.Concat(localEdits, structuralEdits)
	getRefreshMode := func(round uint64) refreshMode { return getCyclic(refreshModes, s.seed+round) }
	isEvenSeed := s.seed%2 == 0

	s.previewEdits(slices.Concat(common, global[:third]), runMode{}, nil)
	s.previewEdits(slices.Concat(common, global[third:2*third]), runMode{refresh: getRefreshMode(0)}, nil)
	s.previewSelection(runMode{selection: selection{targetFlag, isEvenSeed}})
	s.previewSelection(runMode{selection: selection{targetFlag, !isEvenSeed}, refresh: getRefreshMode(2)})
	taintedIDs := s.taintNodes(isManagedResource, 5)
	s.previewSelection(runMode{selection: selection{excludeFlag, !isEvenSeed}})
	s.previewSelection(runMode{selection: selection{excludeFlag, isEvenSeed}, refresh: getRefreshMode(1)})
	// The provider is tainted last, because the engine refuses to replace it while some of its resources are excluded.
	taintedIDs = append(taintedIDs, s.taintNodes(isProvider, 1)...)

	var mode runMode
	if isEvenSeed {
		mode.refresh = getRefreshMode(3)
	}
	p, preview := s.previewEdits(slices.Concat(common, global[2*third:]), mode, taintedIDs)
	update, err := s.runUpdate(p, mode)
	s.checkResult(p, update, err, mode)
	if preview != nil && update != nil {
		reportMismatches(s.t, mode, findUnperformedReplacements(preview, update))
	}
}

// isUnknownProviderError reports whether err is the engine's failure to preview a cascade that reaches a provider with
// unknown inputs. That failure also occurs without a policy pack.
func isUnknownProviderError(err error) bool {
	return err != nil && strings.Contains(err.Error(), "inputs that are not known during preview")
}

// previewEdits applies edits to the base program and checks its preview. The result is nil if the preview failed.
func (s *scenario) previewEdits(edits []edit, mode runMode, taintedIDs []string) (*program, *runResult) {
	if mode.refresh.runsProgram {
		// The engine fails with "bad provider reference": it refreshes the stored resource with the component's provider.
		edits = slices.DeleteFunc(edits, func(e edit) bool { return e.feature == featureConversion })
	}
	p := s.applyEdits(s.base, edits)
	result, err := s.runPreview(p, mode)
	if isUnknownProviderError(err) {
		p = s.applyEdits(s.base, slices.DeleteFunc(edits, func(e edit) bool { return e.feature == featureUnknownProvider }))
		result, err = s.runPreview(p, mode)
	}
	for _, n := range p.filterNodes(func(n *node) bool { return slices.Contains(taintedIDs, n.id) }) {
		n.features = append(n.features, featureTaint)
	}
	s.checkResult(p, result, err, mode)
	return p, result
}

// previewSelection checks a preview in which mode.selection skips a random subset of the resources.
func (s *scenario) previewSelection(mode runMode) {
	p := s.applyEdits(s.base, slices.Concat(localEdits, localEdits))
	removed := s.base.filterNodes(func(n *node) bool { return p.findNode(n.id) == nil })
	for _, n := range slices.Concat(p.nodes, removed) {
		if s.drawSelected(mode.selection, p, n) {
			inState := s.base.findNode(n.id) != nil && !n.deletedExternally
			mode.patterns = append(mode.patterns, mode.formatPattern(p.getURN(n), inState))
		}
	}
	result, err := s.runPreview(p, mode)
	s.checkResult(p, result, err, mode)
}

// drawSelected decides whether the URN of n is passed to the selection flag.
func (s *scenario) drawSelected(selection selection, p *program, n *node) bool {
	switch {
	case selection.withDependents:
		// Targeting a provider or a component would target almost every resource.
		return isManagedResource(p, n) && s.drawBool(20)
	case selection.flag == excludeFlag:
		return isManagedResource(p, n) && s.drawBool(35)
	case p.findNode(n.id) == nil:
		// The engine fails if a removed resource depends on a target and is not a target itself.
		return n.hasReferences() || s.drawBool(35)
	}
	return !isManagedResource(p, n) || s.drawBool(65)
}

// taintNodes taints count random nodes that satisfy predicate, and returns their ids.
func (s *scenario) taintNodes(predicate func(*program, *node) bool, count int) []string {
	candidates := s.base.filterNodes(func(n *node) bool { return predicate(s.base, n) && !n.alwaysRemoved })
	var ids []string
	args := []string{"state", "taint", "--yes"}
	for range count {
		n := pickRandom(s.generator, candidates)
		ids, args = append(ids, n.id), append(args, string(s.base.getURN(n)))
	}
	s.runPulumi(args...)
	return ids
}

func (s *scenario) checkResult(p *program, result *runResult, err error, mode runMode) {
	switch {
	case err != nil && s.failsWithoutRecorders(p, mode):
		s.t.Logf("mode %q: skipped, because the bare engine cannot preview it either: %v", mode, err)
	case err != nil:
		s.t.Errorf("mode %q: pulumi failed: %v", mode, err)
	default:
		reportMismatches(s.t, mode, result.findMismatches(s.base))
		s.counts.addResult(result, s.base)
	}
}

func (s *scenario) failsWithoutRecorders(p *program, mode runMode) bool {
	_, err := s.runProgram(p, mode, "preview")
	return err != nil
}

func reportMismatches(t *testing.T, mode runMode, mismatches []string) {
	t.Helper()
	if len(mismatches) > 0 {
		urnPrefix := "urn:pulumi:" + stackName + "::" + projectName + "::"
		t.Errorf("mode %q:\n%s", mode, strings.ReplaceAll(strings.Join(mismatches, "\n"), urnPrefix, ""))
	}
}
