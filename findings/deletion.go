package findings

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
)

// NewDeletion starts a finding about a removed resource.
func (b *Builder) NewDeletion(removed *forecast.Stored) Finding {
	finding := Finding{URN: removed.URN, Subject: removed.Subject(forecast.Delete)}
	name := format.Resource(removed.URN)
	if removed.IsPendingDeletion() {
		finding.Subject = removed.Subject(forecast.Replace)
		finding.Headline = fmt.Sprintf("The old %s, which an earlier update replaced, %s deleted", name, b.FormatTense(1))
	} else if component := b.findUnexpandedAncestor(removed); component != nil {
		finding.Certainty = Might
		finding.Headline = fmt.Sprintf("%s might be deleted: %s registered no children, as happens while its inputs are unknown",
			name, format.Resource(component.URN))
	} else if source := b.stack.FindApplySource(removed); source != nil {
		finding.Certainty = Might
		finding.Headline = fmt.Sprintf("%s might be deleted: the program did not declare it, as happens inside apply while an output of %s is unknown",
			name, format.Resource(source.URN))
	} else {
		finding.Headline, finding.Cause = fmt.Sprintf("%s %s deleted", name, b.FormatTense(1)), b.FormatRemovalCause()
	}
	return finding
}

// FormatRemovalCause returns the Cause of a finding about a removed resource.
func (b *Builder) FormatRemovalCause() string {
	return format.TextIf(!b.stack.Options.IsDestroy, "the program no longer declares it")
}

// IsRemovalCertain is false for a resource that may only seem removed in this preview.
func (b *Builder) IsRemovalCertain(removed *forecast.Stored) bool {
	return b.findUnexpandedAncestor(removed) == nil && b.stack.FindApplySource(removed) == nil
}

// findUnexpandedAncestor returns the resource's component if that may only seem empty in this preview.
func (b *Builder) findUnexpandedAncestor(removed *forecast.Stored) *forecast.Change {
	parent := b.FindRemovedRoot(removed).Parent
	if b.stack.Mode == forecast.Deploy && b.stack.IsFinished() || parent == nil || parent.Successor == nil || parent.Successor.HasChildren() {
		return nil
	}
	component := parent.Successor
	// A chart's own inputs do not reach a pack, but they can be unknown only if an earlier resource is changing.
	if kube.IsManifestComponent(component.Type) && component.FollowsPendingChange() ||
		!component.Old.IsManaged() && component.Inputs().HasComputed() {
		return component
	}
	return nil
}

// FindDecidingResource returns the declared resource whose inputs, once an update knows them, decide whether the
// resource with that URN is replaced or deleted. It returns nil if the preview has no doubt about that, or the last check decides.
func (b *Builder) FindDecidingResource(urn resource.URN) *forecast.Change {
	if change := b.stack.FindChange(urn); change != nil {
		if outcome := change.Outcome(); outcome.Doubt == forecast.Certain {
			return nil
		} else if outcome.Cause == forecast.ByCascade {
			return outcome.Root
		}
		return change
	}
	if stored := b.stack.FindStored(urn); stored != nil && stored.Successor == nil && !b.stack.Options.HasLastCheck {
		return b.findUnexpandedAncestor(stored)
	}
	return nil
}

// FormatApplyHint is for a deletion that may only be apparent, which no component's inputs show.
func (b *Builder) FormatApplyHint() string {
	canApply := b.stack.Options.CanDeclareInApply
	return format.TextIf(b.stack.Mode == forecast.Preview && b.stack.HasPendingChange() && (canApply == nil || canApply()), "If the program creates it inside apply, it only seems removed while that value is "+
		"unknown. Then do not approve this: deploy the resources that the value comes from first, with --target.")
}

// FormatAliasHint is for a deletion beside a new resource of its type that does not look like it.
func (b *Builder) FormatAliasHint(removed *forecast.Stored) string {
	if b.newTypes == nil {
		b.newTypes = map[tokens.Type]bool{}
		for _, c := range b.stack.Changes() {
			b.newTypes[c.Type] = b.newTypes[c.Type] || c.Old == nil
		}
	}
	return format.TextIf(b.newTypes[removed.Type], fmt.Sprintf("If a new %s is this one renamed, give it aliases: [{name: %q}].", format.Kind(removed.Type), removed.Name()))
}

// BuildDeletionFix returns the fix for a finding from [NewDeletion], given that for a resource that was dropped.
func (b *Builder) BuildDeletionFix(finding Finding, removed *forecast.Stored, droppedFix ...string) []string {
	previewed := Fact{Name: "reported-deletion", URN: removed.URN}
	b.RecordFact(previewed)
	switch {
	case b.HasPreviewFact(previewed) && b.stack.IsApplied():
		return []string{"restore it from a backup, if this was not meant."}
	case finding.Certainty == Might:
		return []string{"none is needed if the program still declares it once the unknown values are known."}
	case b.stack.IsApplied():
		return []string{"restore it from a backup, if this was not meant. No preview showed this deletion. To stop the next one, " +
			"make the rule mandatory, keep the preflight on, and have the program declare the same resources in a preview as in an update, or run `holdfast pulumi up`."}
	case removed.IsPendingDeletion():
		return []string{"move what it holds to its replacement first."}
	}
	return append(droppedFix, b.FormatApplyHint())
}

// FindRemovedRoot returns the outermost of a removed resource and its ancestors that the program has dropped.
// It is memoized so that removing a deep chain stays linear.
func (b *Builder) FindRemovedRoot(s *forecast.Stored) *forecast.Stored {
	if s.Parent == nil || s.Parent.Successor != nil {
		return s
	}
	if b.removedRoots[s.Parent] == nil {
		b.removedRoots[s.Parent] = b.FindRemovedRoot(s.Parent)
	}
	return b.removedRoots[s.Parent]
}
