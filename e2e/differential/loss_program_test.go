package differential

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

const (
	namespaceType = "kubernetes:core/v1:Namespace"
	claimType     = "kubernetes:core/v1:PersistentVolumeClaim"
	secretType    = "kubernetes:core/v1:Secret"
	accountType   = "kubernetes:core/v1:ServiceAccount"
	providerType  = "pulumi:providers:kubernetes"
)

// The tiers of the loss test's program. Its provider is in containerTier.
const (
	upstreamTier = firstResourceTier + iota
	namespaceTier
	objectTier
	dependentTier
)

// The ids of the nodes that edits refer to.
const (
	providerID  = "provider"
	componentID = "component"
	namespaceID = "namespace"
	// Replacing the node unknownSourceID makes values unknown in a preview, and changes none.
	unknownSourceID = "unknown-source"
	// The node createFirstSourceID is auto-named, and deleteFirstSourceID is not.
	createFirstSourceID = "create-first-source"
	deleteFirstSourceID = "delete-first-source"
	// The node linkedSourceID is named by stored options and a stored input.
	linkedSourceID = "linked-source"
)

var unguardedTypes = []tokens.Type{configMapType, secretType, accountType}

// generateLossProgram returns one guarded resource for each way to lose one, and unguardedCount others.
func (g *generator) generateLossProgram(unguardedCount int) *program {
	p := &program{nodes: []*node{newNode(providerID, findKind(providerType), containerTier)}}
	p.addObject(unknownSourceID, configMapType, upstreamTier)
	p.addObject(createFirstSourceID, configMapType, upstreamTier)
	p.addObject(linkedSourceID, configMapType, namespaceTier)
	p.addObject(deleteFirstSourceID, configMapType, upstreamTier).physicalName.text = deleteFirstSourceID
	p.addObject(namespaceID, namespaceType, namespaceTier).physicalName.text = namespaceID

	component := p.addObject(componentID, "test:index:Application", namespaceTier)
	component.provider, component.defersChildren = "", true
	component.mutable.sourceID, component.mutable.omitsDigest = unknownSourceID, true
	p.addObject("child-claim", claimType, objectTier).parent = componentID

	p.addObject("claim", claimType, objectTier).namespace = namespaceID
	p.addObject("named-claim", claimType, objectTier).physicalName.text = "named-claim"
	p.addObject("spare-claim", claimType, objectTier)
	p.addObject("protected", configMapType, objectTier).protect = true
	p.addObject("cascade-claim", claimType, objectTier).immutable.sourceID = deleteFirstSourceID
	p.addObject("replace-with-claim", claimType, objectTier).stateOnly.replaceWith = linkedSourceID
	options := p.addObject("options-claim", claimType, objectTier)
	options.stateOnly = stateOnlyOptions{replaceOnChanges: options.kind.getMutablePaths(), replacementTrigger: initialText}
	// The engine skips the deletion of this one, so the option must be true for a loss to occur.
	owned := p.addObject("deleted-with-claim", claimType, objectTier)
	owned.namespace, owned.stateOnly.deletedWith = namespaceID, namespaceID
	p.addObject("retained-claim", claimType, objectTier).retainOnDelete = true
	p.addRelease("release")
	p.addKeptOnlyRelease("kept-only-release")

	for index := range unguardedCount {
		g.addUnguardedObject(p, objectTier+2*index/unguardedCount)
	}
	return p
}

func (p *program) addObject(id string, token tokens.Type, tier int) *node {
	n := newNode(id, findKind(token), tier)
	n.provider = providerID
	p.nodes = append(p.nodes, n)
	slices.SortStableFunc(p.nodes, func(a, b *node) int { return cmp.Compare(a.tier, b.tier) })
	return n
}

func (g *generator) addUnguardedObject(p *program, tier int) {
	upstream := p.filterNodes(func(other *node) bool { return other.tier < tier && isUnguarded(p, other) })
	n := p.addObject(g.generateName(), pickRandom(g, unguardedTypes), tier)
	if g.drawBool(50) {
		n.physicalName.text = n.id
	}
	if g.drawBool(40) {
		n.namespace = namespaceID
	}
	if len(upstream) > 0 && g.drawBool(40) {
		n.immutable.sourceID = pickRandom(g, upstream).id
	}
}

func (n *node) isStateful() bool {
	return n.kind.Type == claimType || n.kind.Type == namespaceType
}

func (n *node) isNamed() bool { return n.physicalName.text != "" }

func (n *node) hasResourceDependency() bool {
	return n.mutable.sourceID != "" || n.immutable.sourceID != "" || n.parent != "" || n.stateOnly.hasReference()
}

// isGuarded matches a resource whose replacement or removal is a loss.
func isGuarded(_ *program, n *node) bool { return (n.isStateful() || n.protect) && !n.retainOnDelete }

// isUnguarded matches a resource on which no guarded resource depends, and that neither is nor contains one.
func isUnguarded(_ *program, n *node) bool {
	return n.tier >= objectTier && !n.isStateful() && !n.protect && !n.isRelease()
}

// setClusterIdentifier sets or removes the provider's clusterIdentifier.
func (n *node) setClusterIdentifier(isSet bool) {
	n.kind = &kind{Type: providerType, Inputs: maps.Clone(findKind(providerType).Inputs)}
	if isSet {
		n.kind.Inputs["clusterIdentifier"] = "testbed"
	}
}

func (n *node) hasClusterIdentifier() bool { return n.kind.Inputs["clusterIdentifier"] != nil }
