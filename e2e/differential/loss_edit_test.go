package differential

import "slices"

// The lists in this file only weight the choice of edits. Whether an update loses an object is observed on the cluster.

type predicate = func(*program, *node) bool

func matchID(id string) predicate { return func(_ *program, n *node) bool { return n.id == id } }

func matchGuarded(condition func(*node) bool) predicate {
	return func(p *program, n *node) bool { return isGuarded(p, n) && condition(n) }
}

func matchUnguarded(condition func(*node) bool) predicate {
	return func(p *program, n *node) bool { return isUnguarded(p, n) && condition(n) }
}

var (
	isGuardedObject = matchGuarded(func(n *node) bool { return n.tier >= objectTier })
	isPlainGuarded  = matchGuarded(func(n *node) bool { return n.tier >= objectTier && !n.stateOnly.isSet() && n.immutable.sourceID == "" })
	isProtected     = matchGuarded(func(n *node) bool { return n.protect })
	isNamedObject   = matchUnguarded((*node).isNamed)
	isAutoNamed     = matchUnguarded(func(n *node) bool { return !n.isNamed() })
)

func isRetained(_ *program, n *node) bool { return n.retainOnDelete }

func replaceSource(g *generator, p *program, id string) { changeImmutable(g, p, p.findNode(id)) }

func setReplaceOnChanges(g *generator, p *program, n *node) {
	n.stateOnly.replaceOnChanges = n.kind.getMutablePaths()
	changeMutable(g, p, n)
}

func setReplaceWith(g *generator, p *program, n *node) {
	n.stateOnly.replaceWith = createFirstSourceID
	replaceSource(g, p, createFirstSourceID)
}

func setDeletedWith(g *generator, p *program, n *node) {
	n.stateOnly.deletedWith = createFirstSourceID
	replaceSource(g, p, createFirstSourceID)
}

func changeTrigger(g *generator, _ *program, n *node) {
	n.stateOnly.replacementTrigger = g.generateName()
}

func renameWithoutAlias(g *generator, _ *program, n *node) { n.name, n.alias = g.generateName(), nil }

func replaceByFlag(_ *generator, _ *program, n *node) { n.isReplacedByFlag = true }

// makeUnknown makes v unknown in the preview, without changing it.
func makeUnknown(g *generator, p *program, v *value) {
	v.sourceID, v.omitsDigest = unknownSourceID, true
	replaceSource(g, p, unknownSourceID)
}

// makeProviderUnknown derives the kubeconfig from a new resource of the default provider, which the next edit removes.
func makeProviderUnknown(g *generator, p *program, n *node) {
	source := p.addObject(g.generateName(), configMapType, sourceTier)
	source.provider, source.alwaysRemoved, n.immutable.sourceID = "", true, source.id
}

// toggleText switches v between the two states that a kubeconfig distinguishes.
func toggleText(v *value) {
	if v.text == initialText {
		v.text = "v1"
	} else {
		v.text = initialText
	}
}

func changeAddress(_ *generator, _ *program, n *node) { toggleText(&n.immutable) }

func matchProvider(hasClusterIdentifier bool) predicate {
	return func(_ *program, n *node) bool {
		return n.kind.isProvider() && n.hasClusterIdentifier() == hasClusterIdentifier
	}
}

// routineEdits are applied several times in every update.
var routineEdits = []edit{
	{"label", isUnguarded, changeMutable},
	{"label", isUnguarded, changeMutable},
	{"label", matchGuarded(func(n *node) bool { return n.stateOnly.replaceOnChanges == nil }), changeMutable},
	{"replacing field", isUnguarded, changeImmutable},
	{"removal", func(p *program, n *node) bool { return isUnguarded(p, n) && isLeaf(p, n) }, removeNode},
	{"addition", isUnguarded, func(g *generator, p *program, n *node) { g.addUnguardedObject(p, n.tier) }},
}

// safeEdits resemble hazardousEdits.
var safeEdits = []edit{
	{"replaceOnChanges, unguarded", isAutoNamed, setReplaceOnChanges},
	{"replaceWith, unguarded", isAutoNamed, setReplaceWith},
	{"deletedWith, unguarded", isAutoNamed, setDeletedWith},
	{"replacementTrigger, unguarded", isAutoNamed, changeTrigger},
	{"replacementTrigger first set", matchGuarded(func(n *node) bool { return n.stateOnly.replacementTrigger == "" }), changeTrigger},
	{"replaceOnChanges with deleteBeforeReplace", isNamedObject, func(g *generator, p *program, n *node) {
		n.deleteBeforeReplace = new(true)
		setReplaceOnChanges(g, p, n)
	}},
	{"stored replaceOnChanges removed", matchGuarded(func(n *node) bool { return n.stateOnly.replaceOnChanges != nil }), func(g *generator, p *program, n *node) {
		n.stateOnly.replaceOnChanges = nil
		changeMutable(g, p, n)
	}},
	{"replaceOnChanges set without a change", func(p *program, n *node) bool { return isPlainGuarded(p, n) && n.features == nil }, func(_ *generator, _ *program, n *node) {
		n.stateOnly.replaceOnChanges = n.kind.getMutablePaths()
	}},
	{"protect set", func(p *program, n *node) bool { return isGuardedObject(p, n) && !n.protect }, func(_ *generator, _ *program, n *node) { n.protect = true }},
	{"retained claim replaced", isRetained, changeImmutable},
	{"retained claim removed", isRetained, func(g *generator, p *program, n *node) {
		removeNode(g, p, n)
		p.addObject(g.generateName(), claimType, objectTier).retainOnDelete = true
	}},
	{"unknown field, unchanged", isPlainGuarded, func(g *generator, p *program, n *node) { makeUnknown(g, p, &n.immutable) }},
	{"unknown Namespace label", matchID(namespaceID), func(g *generator, p *program, n *node) { makeUnknown(g, p, &n.mutable) }},
	{"unknown component, unchanged", matchID(componentID), func(g *generator, p *program, _ *node) { replaceSource(g, p, unknownSourceID) }},
}

// safeStructuralEdits change a URN or the provider, which the engine refuses if only some resources are selected.
var safeStructuralEdits = []edit{
	{"rename with alias", isGuarded, renameNode},
	{"rename with alias", isNamedObject, renameNode},
	{"rename without alias, auto-named", isAutoNamed, renameWithoutAlias},
	{"provider token", isProvider, func(_ *generator, _ *program, n *node) { toggleText(&n.mutable) }},
	{"provider unknown, unchanged", isProvider, makeProviderUnknown},
	{"provider address with clusterIdentifier", matchProvider(true), changeAddress},
	{"clusterIdentifier toggled", func(_ *program, n *node) bool { return n.kind.isProvider() && n.features == nil }, func(_ *generator, _ *program, n *node) {
		n.setClusterIdentifier(!n.hasClusterIdentifier())
	}},
}

// externalDeletion is safe only with a refresh, which finds that the object no longer exists.
var externalDeletion = edit{"removal after an external deletion", matchID("spare-claim"), func(g *generator, p *program, n *node) {
	removeNode(g, p, n)
	p.addObject(g.generateName(), claimType, objectTier)
}}

var (
	safeFlagEdits      = []edit{{"flag, auto-named", isAutoNamed, replaceByFlag}}
	hazardousFlagEdits = []edit{
		{"flag, guarded", isGuarded, replaceByFlag},
		{"flag, named", matchUnguarded(func(n *node) bool { return n.isNamed() && n.deleteBeforeReplace == nil }), replaceByFlag},
		{"flag, source of a stored option", matchID(linkedSourceID), replaceByFlag},
	}
)

var hazardousEdits = []edit{
	{"guarded removed", isGuardedObject, removeNode},
	{"replaceOnChanges first set", isPlainGuarded, setReplaceOnChanges},
	{"unknown component, child removed", matchGuarded(func(n *node) bool { return n.parent == componentID }), func(g *generator, p *program, n *node) {
		removeNode(g, p, n)
		replaceSource(g, p, unknownSourceID)
	}},
	{"protected replaced", isProtected, changeImmutable},
	{"stored replaceWith", matchID(linkedSourceID), changeImmutable},
	{"Namespace removed, contents declared", matchID(namespaceID), removeNode},
	{"stored replacementTrigger", matchGuarded(func(n *node) bool { return n.stateOnly.replacementTrigger != "" }), changeTrigger},
	{"unknown field, changed", isPlainGuarded, func(g *generator, p *program, n *node) {
		changeImmutable(g, p, n)
		makeUnknown(g, p, &n.immutable)
	}},
	{"replaceWith first set", isPlainGuarded, setReplaceWith},
	{"replaceWith first set, stored replacementTrigger", matchGuarded(func(n *node) bool { return n.stateOnly.replacementTrigger != "" }), setReplaceWith},
	{"replaceOnChanges first set, unknown label", isPlainGuarded, func(g *generator, p *program, n *node) {
		setReplaceOnChanges(g, p, n)
		makeUnknown(g, p, &n.mutable)
	}},
	{"stored replaceWith, unknown source", matchID(linkedSourceID), func(g *generator, p *program, n *node) {
		changeImmutable(g, p, n)
		makeUnknown(g, p, &n.immutable)
	}},
	{"protected removed", isProtected, removeNode},
	{"replaceOnChanges first set, named", isNamedObject, setReplaceOnChanges},
	{"delete-first cascade", matchID(deleteFirstSourceID), changeImmutable},
	{"deletedWith first set", isPlainGuarded, setDeletedWith},
	{"guarded replaced", isGuardedObject, changeImmutable},
	{"stored replaceOnChanges", matchGuarded(func(n *node) bool { return n.stateOnly.replaceOnChanges != nil }), changeMutable},
	{"replaceWith first set, named", isNamedObject, setReplaceWith},
	{"Namespace replaced, stored deletedWith", matchID(namespaceID), func(g *generator, p *program, n *node) {
		contents := p.filterNodes(func(other *node) bool { return other.namespace == n.physicalName.text })
		n.physicalName.text = g.generateName()
		for _, content := range contents {
			content.namespace = n.physicalName.text
		}
	}},
}

var hazardousStructuralEdits = []edit{
	{"provider address", matchProvider(false), changeAddress},
	{"rename without alias, guarded", isGuarded, renameWithoutAlias},
	{"provider unknown, address changed", matchProvider(false), func(g *generator, p *program, n *node) {
		changeAddress(g, p, n)
		makeProviderUnknown(g, p, n)
	}},
	{"rename without alias, named", isNamedObject, renameWithoutAlias},
	{"rename with alias, replaced", isGuardedObject, func(g *generator, p *program, n *node) {
		renameNode(g, p, n)
		changeImmutable(g, p, n)
	}},
}

// drawSafeEdits returns the routine edits, and each other safe edit that mode allows with a probability of percent.
func (g *generator) drawSafeEdits(mode updateMode, percent int) []edit {
	candidates := slices.Concat(safeEdits, safeReleaseEdits)
	if !mode.isPartial() {
		candidates = append(candidates, safeStructuralEdits...)
	}
	if mode.refresh.isEnabled() {
		candidates = append(candidates, externalDeletion)
	}
	edits := slices.Concat(slices.Repeat(routineEdits, *unguardedCount/4), slices.DeleteFunc(candidates, func(edit) bool { return !g.drawBool(percent) }))
	if mode.replaceFlag != "" {
		edits = append(edits, slices.Repeat(safeFlagEdits, *unguardedCount/4)...)
	}
	if mode.replaceFlag == targetReplaceFlag {
		// The engine refuses to skip a removed resource that depends on a target.
		edits = slices.DeleteFunc(edits, func(e edit) bool { return e.feature == "removal" })
	}
	return edits
}
