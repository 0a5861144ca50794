package forecast

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// Plan is what is known of the engine's own decisions in a preview. It shows the effect of the resource options that no
// analyzer receives: import, replacementTrigger, replaceOnChanges, replaceWith, deletedWith and retainOnDelete.
// It contains no property value.
type Plan struct {
	// Steps are by declared URN.
	Steps map[resource.URN]Step `json:"steps,omitempty"`
	// Missing are the removed resources whose live objects did not exist.
	Missing []resource.URN `json:"missing,omitempty"`
}

// Step is the engine's decision on one resource.
type Step struct {
	// Op is empty if only RetainOnDelete is known.
	Op Operation `json:"op,omitempty"`
	// DeleteFirst and RetainOnDelete are nil if they are not known.
	DeleteFirst    *bool `json:"deleteFirst,omitempty"`
	RetainOnDelete *bool `json:"retainOnDelete,omitempty"`
	// IsSuspected is set if Op is inferred from outputs that could have another explanation.
	IsSuspected bool `json:"isSuspected,omitempty"`
	// MayBeLinked is set if replaceWith or deletedWith may replace the resource along with an earlier one. A preview that
	// starts after the earlier replacement cannot rule that out.
	MayBeLinked bool `json:"mayBeLinked,omitempty"`
	// IsApplied is set if an update in progress has already taken this step.
	IsApplied bool `json:"isApplied,omitempty"`
	// IsInconclusive is set if a hidden option may replace the resource without a trace in its planned outputs.
	IsInconclusive bool `json:"-"`
	// KeptOp is a preview's forecast, Same or Update. It also holds for an update whose diff request has the same Digest.
	KeptOp Operation `json:"keptOp,omitempty"`
	Digest string    `json:"digest,omitempty"`
}

// Revise returns the plan of a later preview, with the links of this one that it cannot rule out.
func (p Plan) Revise(later Plan) Plan {
	later.Steps = maps.Clone(later.Steps)
	for urn, step := range p.Steps {
		if step.MayBeLinked && later.Steps[urn].Op != Replace {
			later.Steps[urn] = step
		}
	}
	return later
}

// findCachedDecision calls no provider. It returns nil for a resource that no rule has asked about.
func (c *Change) findCachedDecision() *decision { return cmp.Or(c.verified, c.presumed) }

// FindRetainOption returns the program's retainOnDelete for the resource, which only a [Plan] can tell.
func (c *Change) FindRetainOption() (isRetained, isKnown bool) {
	c.lacksRetainOption = c.step.RetainOnDelete == nil
	return !c.lacksRetainOption && *c.step.RetainOnDelete, !c.lacksRetainOption
}

// NeedsStep reports whether an answer about the resource depends on an option that only the engine's step shows.
func (c *Change) NeedsStep() bool {
	d := c.findCachedDecision()
	return c.lacksRetainOption || d != nil && d.Doubt == StoredOption
}

// usesStoredOptions is false once the engine is known not to replace the resource. That also holds for the update,
// because the engine takes an unknown value for a changed one.
func (c *Change) usesStoredOptions() bool { return c.step.Op == "" || c.step.Op == Replace }

// applyStep corrects a decision by the engine's own.
func (c *Change) applyStep(d decision) decision {
	if c.step.Op != Replace || d.Op == Unknown || d.Op == Create || d.Doubt == UnknownProvider {
		return d
	}
	if d.Op != Replace {
		d.Outcome = Outcome{Op: Replace, Cause: ByHiddenOption, Doubt: StoredOption, Fields: d.Fields}
	}
	if d.Doubt == StoredOption && !c.step.IsSuspected && !c.mayDependOnUnknowns() {
		d.Doubt, d.isCorrected = Certain, true
	}
	if deleteFirst := c.step.DeleteFirst; deleteFirst != nil {
		d.isCorrected = d.isCorrected || d.createFirstOption != "" || d.DeleteFirst != *deleteFirst
		d.DeleteFirst, d.createFirstOption = *deleteFirst, ""
	}
	return d
}

// mayDependOnUnknowns reports whether a hidden option may replace the resource only because this is a preview.
func (c *Change) mayDependOnUnknowns() bool {
	if c.stack.Mode != Preview || c.step.IsApplied {
		return false
	}
	if c.Inputs().HasComputed() {
		return true
	}
	if c.Old.entry.HasReplacementTrigger && c.FollowsPendingChange() {
		return true
	}
	return c.stack.scanChanges(&c.stack.uncertainScan, c.order, func(earlier *Change) bool {
		return earlier.step.Op == Replace && earlier.Outcome().Doubt != Certain
	})
}

// FollowsPendingChange reports whether a resource that was declared earlier is about to change. Only then can a value
// that this one depends on be unknown.
func (c *Change) FollowsPendingChange() bool { return c.stack.hasPendingChangeBefore(c.order) }

// MayUseNewOutputs reports whether an input can hold a value that an earlier step of this run has produced.
func (c *Change) MayUseNewOutputs() bool { return c.stack.Mode == Deploy && c.FollowsPendingChange() }

// HasPendingChange reports whether any declared resource is about to change.
func (s *Stack) HasPendingChange() bool { return s.hasPendingChangeBefore(len(s.changes)) }

func (s *Stack) hasPendingChangeBefore(order int) bool {
	return s.scanChanges(&s.pendingScan, order, func(c *Change) bool {
		return !c.step.IsApplied && c.step.Op != Same && c.URN.QualifiedType() != resource.RootStackType && c.MayChange()
	})
}

// MayChange is false for a resource that stays the same unless a hidden option replaces it. It calls no provider for one
// that is not guarded.
func (c *Change) MayChange() bool {
	return c.isTargeted && (c.hasCauseOfChange() || (c.isVerified || c.inferred != nil && *c.inferred == Update) && c.Outcome().Op != Same)
}

func (c *Change) hasCauseOfChange() bool {
	return c.Edited() || c.HasProviderChanged() || c.step.Op == Replace || c.Old.entry.Taint || c.Old.HasInitErrors() ||
		c.Old.entry.PendingReplacement || c.stack.targeting.replaces.contains(c.URN)
}

// MayEndPreview is for a state whose secrets are encrypted. It reports a resource whose findings cannot wait for the
// end of the stack, because the engine may fail the preview at its step.
func (c *Change) MayEndPreview() bool {
	switch {
	case c.hasCauseOfChange() || c.Old.MayBeReplacedByOption():
		return true
	case c.compareInputs() == identicalExceptSecrets:
		return c.IsProvider() || c.Protect || c.Old.reachesGuarded || c.Old.IsGuarded()
	}
	return !c.Old.entry.HasEncryptedSecrets && c.MayChange()
}

// changeScan is the progress of a search for the first change that matches a test.
type changeScan struct {
	index   int
	isFound bool
}

// scanChanges reports whether one of the first count changes matches. Each is tested once, so the total is linear.
func (s *Stack) scanChanges(scan *changeScan, count int, matches func(*Change) bool) bool {
	for !scan.isFound && scan.index < count {
		if scan.isFound = matches(s.changes[scan.index]); !scan.isFound {
			scan.index++
		}
	}
	return scan.isFound && scan.index < count
}

func (s *Stored) hasReplacingOption() bool {
	return len(s.entry.ReplaceOnChanges) > 0 || len(s.entry.ReplaceWith) > 0 || s.entry.DeletedWith != ""
}

// MayBeReplacedByOption reports whether a stored option can replace the resource in a way that its inputs do not show.
func (s *Stored) MayBeReplacedByOption() bool {
	return s.entry.HasReplacementTrigger || s.hasReplacingOption()
}

// ExportPlan returns the part of the plan that also holds for the update of this preview.
func (s *Stack) ExportPlan() Plan {
	plan := Plan{Steps: map[resource.URN]Step{}}
	followsReplacement := false
	for _, c := range s.changes {
		step := Step{RetainOnDelete: c.step.RetainOnDelete}
		if d := c.findCachedDecision(); c.Old != nil && (c.step.Op == Replace || c.step.Op != "" && c.Old.hasReplacingOption()) {
			switch {
			case d == nil:
			case d.Doubt != Certain:
				if c.step.Op == Replace && !d.Gone() {
					step = c.exportUncertainStep(d, followsReplacement)
				}
			case d.isCorrected:
				step.Op, step.DeleteFirst = Replace, new(d.DeleteFirst)
			case c.step.Op != Replace && c.isLinkedToUncertainRoot():
				step.MayBeLinked = true
			case c.step.Op != Replace:
				step.Op = c.step.Op
			}
		}
		if step.KeptOp, step.Digest = c.findKeptOperation(); step != (Step{}) {
			plan.Steps[c.URN] = step
		}
		followsReplacement = followsReplacement || c.step.Op == Replace
	}
	for _, removed := range s.removed {
		if removed.isMissing != nil && *removed.isMissing {
			plan.Missing = append(plan.Missing, removed.URN)
		}
	}
	return plan
}

// isLinkedToUncertainRoot reports a stored replaceWith or deletedWith whose root the update may replace in a way that
// the preview did not, for example once its provider's configuration is known.
func (c *Change) isLinkedToUncertainRoot() bool {
	return slices.ContainsFunc(c.Old.dependencies, func(root *Stored) bool {
		return c.Old.isLinkedTo(root.URN) && root.Successor != nil && root.Successor.Outcome().Doubt != Certain
	})
}

// exportUncertainStep keeps a replacement suspected where the update could not forecast it from the inputs and the
// stored options, and would thus take it for ruled out.
func (c *Change) exportUncertainStep(d *decision, followsReplacement bool) Step {
	step := Step{RetainOnDelete: c.step.RetainOnDelete}
	if d.Cause == ByHiddenOption || c.Old.entry.HasReplacementTrigger {
		step.Op, step.IsSuspected = Replace, true
	}
	step.MayBeLinked = d.Cause == ByHiddenOption && followsReplacement ||
		slices.ContainsFunc(c.Old.dependencies, func(root *Stored) bool {
			return c.Old.isLinkedTo(root.URN) && root.Successor != nil && root.Successor.step.Op == Replace
		})
	return step
}
