package forecast

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// Change is a resource that the program declares, beside what is stored for it.
type Change struct {
	Resource
	// Old is found by URN or alias. It is nil for a new resource, in an audit, and when state could not be read.
	Old *Stored
	// Parent is nil for the root of the stack.
	Parent *Change

	declaration   Declaration
	step          Step
	order         int
	firstChild    *Change
	protectSource *Resource
	asProvider    *Provider
	inputSources  map[string][]resource.URN
	isTargeted    bool
	// isVerified makes Outcome the same as Verified.
	isVerified bool
	// inferred caches [Change.inferOperation]. isAssumed is set if that came before the planned outputs.
	inferred  *Operation
	isAssumed bool
	// isDiffSkipped is set by [Change.SkipDiff].
	isDiffSkipped bool
	// lacksRetainOption is set by [Change.FindRetainOption].
	lacksRetainOption bool

	comparison         comparison
	presumed, verified *decision
	cascade            *[]*Casualty
}

// comparison is the result of comparing the declared inputs with the stored ones.
type comparison int

const (
	notCompared comparison = iota
	identical
	// identicalExceptSecrets differs, if at all, only in secrets that could not be decrypted.
	identicalExceptSecrets
	different
)

// AsProvider returns the resource as a provider, or nil if it is none.
func (c *Change) AsProvider() *Provider { return c.asProvider }

// FindProtectSource returns the outermost of the resource and its ancestors from which it inherits protect.
func (c *Change) FindProtectSource() *Resource { return c.protectSource }

// HasChildren reports whether the program has declared anything under this resource so far.
func (c *Change) HasChildren() bool { return c.firstChild != nil }

// GetFirstChild returns the first resource that the program has declared under this one, or nil.
func (c *Change) GetFirstChild() *Change { return c.firstChild }

// IsTargeted is false for a resource that --target or --exclude makes the engine skip.
func (c *Change) IsTargeted() bool { return c.isTargeted }

// GetIgnoreChanges returns the paths of the option ignoreChanges.
func (c *Change) GetIgnoreChanges() []string { return c.declaration.IgnoreChanges }

// GetPlannedOutputs is empty until the end of a preview.
func (c *Change) GetPlannedOutputs() property.Map {
	return c.decodeProperties(&lazyMap{encoded: c.stack.evidence.Outputs[c.URN]})
}

// Edited reports whether the resource is new or its inputs differ from the stored ones. It calls no provider.
func (c *Change) Edited() bool { return c.Old == nil || c.compareInputs() == different }

// HasProviderChanged reports whether the resource's provider is another one than before, or is configured differently.
func (c *Change) HasProviderChanged() bool {
	if c.Old == nil || c.Old.Provider == nil || c.Provider == nil {
		return false
	}
	return c.Provider.change.Old != c.Old.Provider.stored || c.Provider.change.Edited()
}

func (c *Change) compareInputs() comparison {
	if c.comparison != notCompared {
		return c.comparison
	}
	before, after := c.Old.Inputs(), c.Inputs()
	switch {
	case after.HasComputed():
		c.comparison = different
	case before.Equals(after) || before.Equals(c.getCheckedInputs()):
		c.comparison = identical
	case c.Old.entry.HasEncryptedSecrets && before.Equals(after, property.EqualRelaxComputed):
		c.comparison = identicalExceptSecrets
	default:
		c.comparison = different
	}
	return c.comparison
}

// getCheckedInputs restores resource references, which an analyzer receives as their ID or URN.
func (c *Change) getCheckedInputs() property.Map {
	return props.RestoreReferences(property.New(c.Old.Inputs()), property.New(c.Inputs())).AsMap()
}
