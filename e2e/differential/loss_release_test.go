package differential

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

var runsAllReleaseEdits = flag.Bool("release-edits", false, "run TestNoUpdateLosesAnObjectOfARelease")

const (
	// claimsChart renders a ConfigMap, and a claim for each of the values claim and keptClaim that is not empty.
	// The second claim is annotated helm.sh/resource-policy: keep.
	claimsChart = "claims-chart"
	// The chart appends these to the nodeLabel of its claims.
	claimSuffix, keptClaimSuffix = ".claim", ".kept-claim"

	// featureReleaseEdits counts the updates of all resources that are meant to test a Release edit.
	featureReleaseEdits = "all Release edits"
)

// newReleaseKind returns a Release of claimsChart, in which the node's immutable value is the suffix of the claim's name.
func newReleaseKind(keptClaim string) *kind {
	return &kind{Type: releaseType, Inputs: object{
		"name": "$name", "namespace": "default", "chart": "./" + claimsChart, "skipAwait": true, "disableOpenapiValidation": true,
		"values": object{"setting": "$mutable", "claim": "$immutable", "keptClaim": keptClaim},
	}}
}

// addRelease adds a named Release with both claims.
func (p *program) addRelease(id string) {
	n := p.addObject(id, releaseType, objectTier)
	n.kind, n.physicalName.text = newReleaseKind(initialText), id
}

// addKeptOnlyRelease adds an auto-named Release with only the kept claim.
func (p *program) addKeptOnlyRelease(id string) {
	n := p.addObject(id, releaseType, objectTier)
	n.kind, n.immutable.text = newReleaseKind(initialText), ""
}

func (n *node) isRelease() bool { return n.kind.Type == releaseType }

func (n *node) hasClaim() bool { return n.immutable.text != "" }

func (n *node) hasKeptClaim() bool {
	values, _ := n.kind.Inputs["values"].(object)
	return values["keptClaim"] != ""
}

// listObjectIDs returns the nodeLabel of each object that n declares.
func (n *node) listObjectIDs() []string {
	ids := []string{n.id}
	if n.isRelease() && n.hasClaim() {
		ids = append(ids, n.id+claimSuffix)
	}
	if n.isRelease() && n.hasKeptClaim() {
		ids = append(ids, n.id+keptClaimSuffix)
	}
	return ids
}

// matchRelease matches only an unedited Release, so that one edit's finding or unknown value cannot mask another edit.
func matchRelease(condition func(*node) bool) predicate {
	return func(_ *program, n *node) bool { return n.isRelease() && n.features == nil && condition(n) }
}

var isReleaseWithClaim = matchRelease((*node).hasClaim)

func dropClaim(_ *generator, _ *program, n *node) { n.immutable.text = "" }

func renameRelease(g *generator, _ *program, n *node) { n.physicalName.text = g.generateName() }

// addUnknownClaimValue returns an edit function that calls apply, and makes the value claim unknown in the preview.
func addUnknownClaimValue(apply func(*generator, *program, *node)) func(*generator, *program, *node) {
	return func(g *generator, p *program, n *node) {
		apply(g, p, n)
		makeUnknown(g, p, &n.immutable)
	}
}

// safeReleaseEdits has the narrower predicates first, so that the wider ones do not consume their Releases.
var safeReleaseEdits = []edit{
	{"Release: kept claim dropped", matchRelease(func(n *node) bool { return n.hasClaim() && n.hasKeptClaim() }), func(_ *generator, _ *program, n *node) {
		n.kind = newReleaseKind("")
	}},
	{"Release: kept claim added", matchRelease(func(n *node) bool { return !n.hasKeptClaim() }), func(g *generator, _ *program, n *node) {
		n.kind = newReleaseKind(g.generateName())
	}},
	{"Release: unknown value, claim unchanged", isReleaseWithClaim, addUnknownClaimValue(changeMutable)},
	{"Release: ordinary value", isReleaseWithClaim, changeMutable},
	{"Release: removed, only a kept claim", matchRelease(func(n *node) bool { return !n.hasClaim() }), func(g *generator, p *program, n *node) {
		removeNode(g, p, n)
		p.addKeptOnlyRelease(g.generateName())
	}},
}

// hazardousLocalReleaseEdits change no URN, so the engine accepts them if only some resources are selected.
var hazardousLocalReleaseEdits = []edit{
	{"Release: removed", isReleaseWithClaim, removeNode},
	{"Release: claim dropped", isReleaseWithClaim, dropClaim},
	{"Release: renamed", isReleaseWithClaim, renameRelease},
	{"Release: unknown value, claim dropped", isReleaseWithClaim, addUnknownClaimValue(dropClaim)},
	{"Release: claim renamed", isReleaseWithClaim, changeImmutable},
	{"Release: unknown value, claim renamed", isReleaseWithClaim, addUnknownClaimValue(changeImmutable)},
}

var hazardousReleaseEdits = slices.Concat(hazardousLocalReleaseEdits, []edit{
	{"Release: renamed, with a new URN", isReleaseWithClaim, func(g *generator, p *program, n *node) {
		renameRelease(g, p, n)
		renameWithoutAlias(g, p, n)
	}},
})

func isReleaseFeature(feature string) bool {
	return slices.ContainsFunc(slices.Concat(safeReleaseEdits, hazardousReleaseEdits), func(e edit) bool { return e.feature == feature })
}

// Each Release edit runs once. The safe edits share an update. Each hazardous edit has its own, because one violation
// blocks the whole update.
func TestNoUpdateLosesAnObjectOfARelease(t *testing.T) {
	if !*runsAllReleaseEdits {
		t.Skip("requires -release-edits")
	}
	s := newLossScenario(t, startCluster(t), buildPack(t), *firstSeed)
	getMode := func(index uint64) updateMode {
		return updateMode{hasPreview: (s.seed+index)%2 == 0, isInline: (s.seed+index)%4 < 2}
	}

	s.base = newReleaseProgram("release")
	for index, hazard := range hazardousReleaseEdits {
		counts := s.runRound(getMode(uint64(index)), &hazard, nil)
		assert.Equal(t, 1, counts[columnBlocked], "blocked updates of %q", hazard.feature)
	}

	s.base = newReleaseProgram("first", "second", "third", "fourth")
	s.base.findNode("fourth").kind = newReleaseKind("")
	s.base.addKeptOnlyRelease("kept-only")
	s.runRound(getMode(0), nil, safeReleaseEdits)
	for _, e := range safeReleaseEdits {
		assert.Equal(t, 1, s.byEdit[e.feature][columnDeployed], "deployed updates of %q", e.feature)
	}
}

func newReleaseProgram(releaseIDs ...string) *program {
	p := &program{nodes: []*node{newNode(providerID, findKind(providerType), containerTier)}}
	p.addObject(unknownSourceID, configMapType, upstreamTier)
	for _, id := range releaseIDs {
		p.addRelease(id)
	}
	return p
}
