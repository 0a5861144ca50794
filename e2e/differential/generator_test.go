package differential

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// A node depends only on nodes of lower tiers. sourceTier holds the resource whose ID providers and components use,
// containerTier the providers and components, and the remaining tiers the ordinary resources.
const (
	sourceTier = iota
	containerTier
	firstResourceTier
	resourceTierCount = 4
	lastTier          = firstResourceTier + resourceTierCount
)

type generator struct {
	*rand.Rand

	seed      uint64
	nameCount int
}

func newGenerator(seed uint64) *generator {
	return &generator{Rand: rand.New(rand.NewPCG(seed, 0)), seed: seed}
}

// drawBool returns true with a probability of percent.
func (g *generator) drawBool(percent int) bool { return g.IntN(100) < percent }

func pickRandom[T any](g *generator, choices []T) T { return choices[g.IntN(len(choices))] }

// generateName includes the seed, because the stacks of a test run share a cluster.
func (g *generator) generateName() string {
	g.nameCount++
	return fmt.Sprintf("s%dn%d", g.seed, g.nameCount)
}

// generateProgram uses every kind. Kubernetes kinds are slower to deploy, so it uses them less often.
func (g *generator) generateProgram() *program {
	p := &program{defaultVersions: map[string]int{"aws": g.IntN(len(versions["aws"]) - 1)}, defaultRegion: initialText}
	source := newNode(g.generateName(), findKind(roleType), sourceTier)
	p.nodes = append(p.nodes, source)
	var resourceKinds []*kind
	for _, k := range loadKinds() {
		switch {
		case k.isOrdinary() && k.getPackage() == "kubernetes":
			resourceKinds = append(resourceKinds, k, k)
		case k.isOrdinary():
			resourceKinds = append(resourceKinds, k, k, k, k, k, k)
		default:
			p.nodes = append(p.nodes, g.generateContainer(k, source), g.generateContainer(k, source))
		}
	}
	g.Shuffle(len(resourceKinds), func(i, j int) { resourceKinds[i], resourceKinds[j] = resourceKinds[j], resourceKinds[i] })
	for i, k := range resourceKinds {
		g.addNode(p, k, firstResourceTier+i*resourceTierCount/len(resourceKinds))
	}
	for range 3 {
		read := newNode(g.generateName(), findKind(roleType), lastTier)
		read.readID = g.generateName()
		p.nodes = append(p.nodes, read)
	}
	// Every round thus removes one resource whose object exists and one whose object does not.
	for _, deletedExternally := range []bool{false, true} {
		n := newConfigMap(g.generateName(), lastTier)
		n.alwaysRemoved, n.deletedExternally = true, deletedExternally
		p.nodes = append(p.nodes, n)
	}
	return p
}

func (g *generator) generateContainer(k *kind, source *node) *node {
	n := newNode(g.generateName(), k, containerTier)
	if k.getPackage() == "aws" {
		n.version = g.IntN(len(versions["aws"]) - 1)
	}
	if g.drawBool(25) {
		n.immutable.sourceID = source.id
	}
	n.immutable.secret = g.drawBool(30)
	if k.isComponent() && g.drawBool(30) {
		n.stateOnly.replaceWith = source.id
	}
	return n
}

func (g *generator) addNode(p *program, k *kind, tier int) {
	n := newNode(g.generateName(), k, tier)
	pickOptionalID := func(percent int, predicate func(*node) bool) string {
		if candidates := p.filterNodes(predicate); len(candidates) > 0 && g.drawBool(percent) {
			return pickRandom(g, candidates).id
		}
		return ""
	}
	// Depending only on the previous tier produces long dependency chains.
	isUpstream := func(other *node) bool {
		return other.kind.isOrdinary() && other.readID == "" && other.tier == tier-1
	}
	n.provider = pickOptionalID(65, func(other *node) bool { return other.kind.isProvider() && other.kind.getPackage() == k.getPackage() })
	n.parent = pickOptionalID(35, func(other *node) bool { return other.isContainer() })
	n.dependsOn = pickOptionalID(15, isUpstream)
	n.mutable.sourceID, n.mutable.secret = pickOptionalID(20, isUpstream), g.drawBool(15)
	n.immutable.sourceID, n.immutable.secret = pickOptionalID(45, isUpstream), g.drawBool(15)
	if k.Naming == "fixed" || k.Naming != "auto" && g.drawBool(50) {
		n.physicalName = value{text: g.generateName(), sourceID: pickOptionalID(10, isUpstream)}
	}
	if g.drawBool(30) {
		n.deleteBeforeReplace = new(g.drawBool(75))
	}
	n.retainOnDelete = g.drawBool(10)
	n.stateOnly.replaceWith, n.stateOnly.deletedWith = pickOptionalID(10, isUpstream), pickOptionalID(10, isUpstream)
	if g.drawBool(12) {
		n.stateOnly.replaceOnChanges = pickRandom(g, [][]string{k.getMutablePaths(), {"*"}})
	}
	if g.drawBool(8) {
		n.ignoreChanges = k.getImmutablePaths()
	}
	p.nodes = append(p.nodes, n)
	slices.SortStableFunc(p.nodes, func(a, b *node) int { return cmp.Compare(a.tier, b.tier) })
}
