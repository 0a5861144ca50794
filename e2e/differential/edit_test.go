package differential

import "slices"

// An edit changes a program at one node for which isApplicable is true.
// No edit in this file sets one of the stateOnlyOptions: see options_test.go and loss_edit_test.go.
type edit struct {
	feature      string
	isApplicable func(*program, *node) bool
	apply        func(*generator, *program, *node)
}

const (
	featureOptionRemoved   = "stored option removed"
	featureConversion      = "resource becomes a component"
	featureTaint           = "taint"
	featureUnknownProvider = "provider unknown"
)

func isManagedResource(_ *program, n *node) bool {
	return n.tier >= firstResourceTier && n.readID == ""
}

func matchManagedResource(predicate func(*node) bool) func(*program, *node) bool {
	return func(p *program, n *node) bool { return isManagedResource(p, n) && predicate(n) }
}

func isLeaf(p *program, n *node) bool {
	return n.tier >= firstResourceTier && len(p.filterNodes(func(other *node) bool { return other.refersTo(n.id) })) == 0
}

func changeMutable(g *generator, _ *program, n *node)   { n.mutable.text = g.generateName() }
func changeImmutable(g *generator, _ *program, n *node) { n.immutable.text = g.generateName() }

func changeRandomField(g *generator, p *program, n *node) {
	pickRandom(g, []func(*generator, *program, *node){changeMutable, changeImmutable})(g, p, n)
}

func triggerStoredOptions(g *generator, p *program, n *node) {
	changeMutable(g, p, n)
	for _, id := range []string{n.stateOnly.replaceWith, n.stateOnly.deletedWith} {
		if referenced := p.findNode(id); referenced != nil {
			changeImmutable(g, p, referenced)
		}
	}
}

func removeNode(_ *generator, p *program, n *node) {
	p.nodes = slices.DeleteFunc(p.nodes, func(other *node) bool { return other == n })
	for _, other := range p.nodes {
		if other.stateOnly.replaceWith == n.id || other.stateOnly.deletedWith == n.id {
			other.features = append(other.features, featureOptionRemoved)
		}
		for _, reference := range other.getReferences() {
			if *reference == n.id {
				*reference = ""
			}
		}
	}
}

func addAlias(n *node) {
	if n.alias == nil {
		n.alias = &alias{name: n.name, parent: n.parent, kind: n.kind}
	}
}

func renameNode(g *generator, _ *program, n *node) {
	addAlias(n)
	n.name = "renamed-" + g.generateName()
}

// localEdits change no URN and no provider, which the engine requires under --target.
var localEdits = []edit{
	{"mutable field", isManagedResource, changeMutable},
	{"replacing field", isManagedResource, changeImmutable},
	{"physical name", matchManagedResource(func(n *node) bool { return n.physicalName.text != "" }), func(g *generator, _ *program, n *node) {
		n.physicalName.text = g.generateName()
	}},
	{"auto-naming", matchManagedResource(func(n *node) bool { return n.physicalName.text == "" && len(n.kind.findPaths("$name")) > 0 }), changeImmutable},
	{"secret", matchManagedResource(func(n *node) bool { return n.immutable.secret }), changeImmutable},
	{"secret", isManagedResource, func(_ *generator, _ *program, n *node) { n.immutable.secret = !n.immutable.secret }},
	{"asset", matchManagedResource(func(n *node) bool { return len(n.kind.findPaths("$asset")) > 0 }), changeMutable},
	{"ignoreChanges", isManagedResource, func(g *generator, p *program, n *node) {
		n.ignoreChanges = n.kind.getImmutablePaths()
		changeImmutable(g, p, n)
		if g.drawBool(50) {
			changeMutable(g, p, n)
		}
	}},
	{"deleteBeforeReplace", func(p *program, n *node) bool { return isManagedResource(p, n) && !isLeaf(p, n) }, func(g *generator, p *program, n *node) {
		n.deleteBeforeReplace = new(g.drawBool(85))
		changeImmutable(g, p, n)
	}},
	{"stored replaceOnChanges", matchManagedResource(func(n *node) bool { return n.stateOnly.replaceOnChanges != nil }), changeMutable},
	{"stored replaceWith", matchManagedResource(func(n *node) bool { return n.stateOnly.replaceWith != "" }), triggerStoredOptions},
	{"stored deletedWith", matchManagedResource(func(n *node) bool { return n.stateOnly.deletedWith != "" }), triggerStoredOptions},
	{featureOptionRemoved, matchManagedResource(func(n *node) bool { return n.stateOnly.isSet() }), func(g *generator, p *program, n *node) {
		triggerStoredOptions(g, p, n)
		changeRandomField(g, p, n)
		n.stateOnly = stateOnlyOptions{}
	}},
	{"stored retainOnDelete", func(p *program, n *node) bool { return n.retainOnDelete && isLeaf(p, n) }, removeNode},
	{"removal", isLeaf, removeNode},
	{"removal", func(p *program, n *node) bool { return !n.hasReferences() && isLeaf(p, n) }, removeNode},
	{"addition", isManagedResource, func(g *generator, p *program, n *node) { g.addNode(p, n.kind, lastTier) }},
}

var structuralEdits = []edit{
	{"removal", isManagedResource, removeNode},
	{"alias", isManagedResource, renameNode},
	{"alias", isManagedResource, func(g *generator, p *program, n *node) {
		renameNode(g, p, n)
		changeRandomField(g, p, n)
	}},
	{"rename without alias", matchManagedResource(func(n *node) bool { return n.alias == nil }), func(g *generator, _ *program, n *node) {
		n.name = g.generateName()
	}},
	{"re-parenting", isManagedResource, func(g *generator, p *program, n *node) {
		if g.drawBool(75) {
			addAlias(n)
		}
		n.parent = pickRandom(g, p.filterNodes(func(other *node) bool { return other.isContainer() && other.id != n.parent })).id
	}},
	{"dependency removed", matchManagedResource(func(n *node) bool { return n.immutable.sourceID != "" }), func(_ *generator, _ *program, n *node) {
		n.immutable.sourceID = ""
	}},
	{"provider changed", isManagedResource, func(g *generator, p *program, n *node) {
		choices := []string{""}
		for _, other := range p.filterNodes(func(other *node) bool {
			return other.kind.isProvider() && other.kind.getPackage() == n.kind.getPackage()
		}) {
			choices = append(choices, other.id)
		}
		n.provider = pickRandom(g, slices.DeleteFunc(choices, func(id string) bool { return id == n.provider }))
	}},
	{"read becomes managed", func(_ *program, n *node) bool { return n.readID != "" }, func(_ *generator, _ *program, n *node) {
		n.readID = ""
	}},
	{featureConversion, func(p *program, n *node) bool { return isManagedResource(p, n) && isLeaf(p, n) }, func(_ *generator, _ *program, n *node) {
		addAlias(n)
		n.kind, n.provider, n.ignoreChanges = findKind("test:index:Network"), "", nil
	}},
}

func isProvider(_ *program, n *node) bool { return n.kind.isProvider() }

// globalEdits each affect many resources, so a round applies only a third of them.
var globalEdits = []edit{
	{"provider reconfigured", isProvider, changeMutable},
	{"provider replaced", isProvider, changeImmutable},
	{"provider upgrade", isProvider, func(_ *generator, _ *program, n *node) { n.version++ }},
	{"provider aliased", isProvider, func(g *generator, p *program, n *node) {
		renameNode(g, p, n)
		changeRandomField(g, p, n)
	}},
	{"provider deleted first", isProvider, func(g *generator, p *program, n *node) {
		n.deleteBeforeReplace = new(true)
		changeImmutable(g, p, n)
	}},
	{"provider renamed", isProvider, func(g *generator, _ *program, n *node) { n.name = g.generateName() }},
	{featureUnknownProvider, isProvider, func(g *generator, p *program, n *node) {
		source := p.nodes[0]
		n.immutable.sourceID = source.id
		changeImmutable(g, p, source)
	}},
	{"default provider upgrade", matchManagedResource(func(n *node) bool { return n.provider == "" }), func(_ *generator, p *program, n *node) {
		p.defaultVersions[n.kind.getPackage()]++
	}},
	{"default provider replaced", matchManagedResource(func(n *node) bool { return n.provider == "" && n.kind.getPackage() == "aws" }), func(g *generator, p *program, _ *node) {
		p.defaultRegion = g.generateName()
	}},
	{"component retyped", func(_ *program, n *node) bool { return n.isContainer() }, func(g *generator, p *program, n *node) {
		addAlias(n)
		n.kind = &kind{Type: "test:index:Retyped", Inputs: n.kind.Inputs}
		changeMutable(g, p, n)
	}},
}

// applyEdits returns a copy of base with each edit applied once and without the nodes marked alwaysRemoved.
// The features of a removed node are recorded in base.
func (g *generator) applyEdits(base *program, edits []edit) *program {
	p := base.clone()
	for _, n := range p.filterNodes(func(n *node) bool { return n.alwaysRemoved }) {
		removeNode(g, p, n)
	}
	for _, n := range base.nodes {
		n.features = nil
	}
	for _, e := range edits {
		candidates := p.filterNodes(func(n *node) bool {
			stored := base.findNode(n.id)
			return stored != nil && stored.kind == n.kind && e.isApplicable(p, n) && e.isApplicable(base, stored)
		})
		if len(candidates) == 0 {
			continue
		}
		n := pickRandom(g, candidates)
		e.apply(g, p, n)
		n.features = append(n.features, e.feature)
		base.findNode(n.id).features = n.features
	}
	return p
}
