package forecast

// Operation is what the engine does to a resource.
type Operation string

// The operations. Unknown means that no forecast could be made; [Stack.Failures] says why.
const (
	Unknown Operation = "unknown"
	Create  Operation = "create"
	Same    Operation = "same"
	Update  Operation = "update"
	Replace Operation = "replace"
	Delete  Operation = "delete"
)

// Cause is why a resource is updated or replaced.
type Cause int

// The causes.
const (
	// ByDiff is the provider's diff. [Outcome.Fields] has the details.
	ByDiff Cause = iota
	// ByProvider is a new or replaced provider, [Outcome.Root], that cannot take over the resource.
	ByProvider
	// ByCascade is the delete-first replacement of [Outcome.Root], which has deleted the resource already.
	ByCascade
	// ByOption is a stored replaceWith or deletedWith that names [Outcome.Root].
	ByOption
	// ByTaint is `pulumi state taint`.
	ByTaint
	// ByInterruption is an earlier update that deleted the resource and stopped before creating it again.
	ByInterruption
	// ByFailedInit is an earlier create or update that left initialization errors.
	ByFailedInit
	// ByConversion is an alias that turns a custom resource into a component, or the reverse.
	ByConversion
	// ByFlag is --replace or --target-replace.
	ByFlag
	// ByHiddenOption is an import, a replacementTrigger, or a replaceOnChanges, replaceWith or deletedWith that is not stored yet.
	// Only a [Plan] shows it.
	ByHiddenOption
)

// Doubt is what keeps a forecast from being certain.
type Doubt int

// The doubts.
const (
	Certain Doubt = iota
	// UnknownValue depends on fields that are unknown in a preview.
	UnknownValue
	// UnknownProvider means that the provider's configuration is unknown in a preview, so it cannot diff.
	UnknownProvider
	// StoredOption depends on an option that no analyzer receives, and that no [Plan] has confirmed. If it is
	// [Outcome.Option] as stored, the program may have just removed it.
	StoredOption
)

// Outcome is the forecast for one resource.
type Outcome struct {
	Op    Operation
	Cause Cause
	Doubt Doubt
	// Fields force the replacement, or make up the update. For [ByProvider] they are the provider's.
	Fields []Field
	// DeleteFirst is set when a replacement deletes the old object before it creates the new one.
	DeleteFirst bool
	// OverridesDeleteFirst is set if the provider would delete first, but deleteBeforeReplace is false.
	OverridesDeleteFirst bool
	Root                 *Change
	Option               string
}

// MayReplace reports whether the resource will be replaced, or its provider cannot tell yet.
func (o Outcome) MayReplace() bool { return o.Op == Replace || o.Doubt == UnknownProvider }

// Gone reports whether the old object is deleted already. Blocking then would only prevent its re-creation.
func (o Outcome) Gone() bool { return o.Cause == ByCascade || o.Cause == ByInterruption }

// Outcome forecasts the resource's operation. Unless a rule guards the resource, it presumes that one whose inputs and
// provider are unchanged stays the same, without calling the provider. Nor does it call it where a preview's
// planned outputs show the operation; the fields of such an update are the inputs that changed.
func (c *Change) Outcome() Outcome { return c.getDecision(c.isVerified).Outcome }

// Verified is [Change.Outcome] without the presumption: it calls the provider in any case, and if the engine
// refreshes, it reads the live object too.
func (c *Change) Verified() Outcome { return c.getDecision(true).Outcome }

// decision is an outcome with the details that only this package needs.
type decision struct {
	Outcome
	// isPresumed is set if verification could give another outcome.
	isPresumed bool
	// createFirstOption is the stored option without which the replacement would delete first.
	createFirstOption string
	// isCorrected is set if only a [Plan] could give this outcome.
	isCorrected bool
}

func (c *Change) getDecision(verify bool) *decision {
	cached, other := &c.presumed, c.verified
	if verify {
		cached, other = &c.verified, c.presumed
	}
	switch {
	case *cached != nil:
	case other != nil && !other.isPresumed:
		*cached = other
	default:
		d := c.decideStep(verify)
		if option := c.declaration.DeleteBeforeReplace; d.Op == Replace && option != nil && !d.Gone() {
			d.DeleteFirst, d.OverridesDeleteFirst = *option, d.DeleteFirst && !*option
		}
		*cached = &d
	}
	return *cached
}
