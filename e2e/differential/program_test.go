package differential

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// versions lists the installed versions of each package, oldest first. The aws versions differ in how they diff tags.
var versions = map[string][]string{
	"kubernetes": {"4.24.0", "4.24.1"},
	"aws":        {"5.41.0", "5.42.0", "6.9.0", "7.0.0"},
}

// A program is a Pulumi program as data.
type program struct {
	// nodes are sorted by tier.
	nodes []*node
	// defaultVersions holds, by package, the default provider's index into versions.
	defaultVersions map[string]int
	defaultRegion   string
}

// A node is one resource. It refers to others by id, which never changes, and only to those of lower tiers.
type node struct {
	id, name string
	kind     *kind
	tier     int

	// A change to mutable usually causes an update, and a change to immutable a replacement.
	mutable, immutable value
	// physicalName is the zero value for an auto-named resource.
	physicalName value
	// readID, if set, makes the node a read of the resource with that ID.
	readID string
	// namespace is the physical name of the object's Namespace, or empty for the default one.
	namespace string
	// version is a provider's index into versions.
	version int

	parent, provider, dependsOn string
	alias                       *alias
	ignoreChanges               []string
	deleteBeforeReplace         *bool
	retainOnDelete, protect     bool
	stateOnly                   stateOnlyOptions

	// defersChildren makes a component register no children while its inputs are unknown.
	defersChildren bool
	// isReplacedByFlag passes the node to --replace or --target-replace in this version of the program.
	isReplacedByFlag bool
	// alwaysRemoved omits the node from every edited program.
	alwaysRemoved bool
	// deletedExternally records that the live object was deleted without Pulumi.
	deletedExternally bool

	// features name the edits applied to the node in this version of the program.
	features []string
}

// stateOnlyOptions are not sent to a policy pack, which can read them only from the state.
type stateOnlyOptions struct {
	replaceOnChanges         []string
	replaceWith, deletedWith string
	replacementTrigger       string
}

func (o stateOnlyOptions) isSet() bool        { return len(o.replaceOnChanges) > 0 || o.hasReference() }
func (o stateOnlyOptions) hasReference() bool { return o.replaceWith != "" || o.deletedWith != "" }

// A value is text, followed by a digest of the resource ID of the node sourceID, if that is set.
type value struct {
	text, sourceID string
	secret         bool
	// omitsDigest keeps the value the same for every ID, although it is unknown while the ID is.
	omitsDigest bool
}

// An alias is the name, type and parent that the resource had before.
type alias struct {
	name, parent string
	kind         *kind
}

const initialText = "v0"

func newNode(id string, k *kind, tier int) *node {
	return &node{id: id, name: id, kind: k, tier: tier, mutable: value{text: initialText}, immutable: value{text: initialText}}
}

// newConfigMap returns a node whose object is named id.
func newConfigMap(id string, tier int) *node {
	n := newNode(id, findKind(configMapType), tier)
	n.physicalName.text = id
	return n
}

func (p *program) clone() *program {
	cloned := &program{defaultVersions: maps.Clone(p.defaultVersions), defaultRegion: p.defaultRegion}
	for _, n := range p.nodes {
		copied := *n
		copied.features, copied.isReplacedByFlag = nil, false
		cloned.nodes = append(cloned.nodes, &copied)
	}
	return cloned
}

func (p *program) findNode(id string) *node {
	if index := slices.IndexFunc(p.nodes, func(n *node) bool { return n.id == id }); index >= 0 {
		return p.nodes[index]
	}
	return nil
}

func (p *program) filterNodes(predicate func(*node) bool) []*node {
	return slices.DeleteFunc(slices.Clone(p.nodes), func(n *node) bool { return !predicate(n) })
}

func (p *program) getURN(n *node) resource.URN {
	if n.parent == "" {
		return resource.NewURN(stackName, projectName, "", n.kind.Type, n.name)
	}
	return resource.NewURN(stackName, projectName, p.getURN(p.findNode(n.parent)).QualifiedType(), n.kind.Type, n.name)
}

// getReferences returns pointers to the fields that hold the id of another node.
func (n *node) getReferences() []*string {
	return []*string{
		&n.mutable.sourceID, &n.immutable.sourceID, &n.physicalName.sourceID, &n.dependsOn, &n.provider, &n.parent,
		&n.stateOnly.replaceWith, &n.stateOnly.deletedWith,
	}
}

func (n *node) refersTo(id string) bool {
	return slices.ContainsFunc(n.getReferences(), func(reference *string) bool { return *reference == id })
}

func (n *node) isContainer() bool { return n.kind.isComponent() && n.tier == containerTier }

func (n *node) hasReferences() bool {
	return slices.ContainsFunc(n.getReferences(), func(reference *string) bool { return *reference != "" })
}
