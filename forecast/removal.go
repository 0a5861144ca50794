package forecast

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/props"
)

// FinalResource is a resource as the engine lists it at the end of a run.
type FinalResource struct {
	URN resource.URN
	// InputSources are the resources that each input's value comes from.
	InputSources map[string][]resource.URN
	// Outputs are, in a preview, those that the provider plans.
	Outputs Properties
}

// Finish ends the program. The engine lists more resources than were declared: those that --target or --exclude keeps,
// and each one that a refresh found, even if it is about to be deleted.
//
// It returns the evidence with what the resources add to it. If that contradicts a forecast, the stack is not finished,
// and the run must be repeated on a new one.
func (s *Stack) Finish(resources []FinalResource) Evidence {
	if s.Mode != Preview || s.addOutputs(resources) {
		s.findRemoved(resources)
	}
	return s.evidence
}

// FinishProgram is [Stack.Finish] before the engine's deletions. kept are resources that stay though they were not declared.
func (s *Stack) FinishProgram(kept []FinalResource) {
	s.isBeforeDeletions = true
	s.findRemoved(kept)
}

func (s *Stack) findRemoved(resources []FinalResource) {
	listed := make(map[resource.URN]bool, len(resources))
	for _, final := range resources {
		listed[final.URN] = true
		if c := s.declared[final.URN]; c != nil {
			c.inputSources = final.InputSources
		}
	}
	s.isFinished = true
	candidates := slices.DeleteFunc(slices.Clone(s.stored), func(stored *Stored) bool {
		return !stored.IsManaged() || stored.Successor != nil
	})
	if len(candidates) == 0 {
		return
	}
	isDeletable := s.targeting.findDeletable(s.stored)
	for _, stored := range candidates {
		switch {
		case stored.IsPendingDeletion():
			stored.isRemoved = isDeletable(stored)
		case s.isBeforeDeletions:
			stored.isRemoved = !listed[stored.URN] && isDeletable(stored)
		case stored.isRefreshedFirst():
			// A refresh that finds no live object drops the entry, which leaves nothing to delete.
			stored.isRemoved = listed[stored.URN] && isDeletable(stored)
		default:
			stored.isRemoved = !listed[stored.URN] || s.evidence.Source == PartialEvents && isDeletable(stored)
			if !stored.isRemoved && s.Options.IsUnknown {
				s.RecordFailure(Failure{Kind: CommandUnknown}, &stored.Resource)
			}
		}
		if stored.isRemoved {
			s.removed = append(s.removed, stored)
		}
	}
}

// IsFinished reports whether the program has ended.
func (s *Stack) IsFinished() bool { return s.isFinished }

// IsApplied reports whether the engine has taken every step, as it has when a stack rule runs in an update with no last check.
func (s *Stack) IsApplied() bool { return s.Mode == Deploy && s.isFinished && !s.isBeforeDeletions }

// Removed are the managed resources that leave the state, retained ones included. Only a stack rule sees any.
func (s *Stack) Removed() []*Stored { return s.removed }

// ListPendingSources returns the resources whose steps can make an input or the provider's configuration unknown, in
// sorted order. Only a stack rule sees the former.
func (c *Change) ListPendingSources() []resource.URN {
	urns := slices.Concat(slices.Collect(maps.Values(c.inputSources))...)
	if c.Provider != nil && c.Provider.HasUnknownConfig() {
		urns = append(urns, c.Provider.URN)
	}
	slices.Sort(urns)
	return slices.DeleteFunc(slices.Compact(urns), func(urn resource.URN) bool {
		return c.stack.declared[urn] == nil || !c.stack.declared[urn].MayChange()
	})
}

// FindChangingSource returns a resource that the input's value comes from and that does not stay the same, or nil.
// Only a stack rule sees any.
func (c *Change) FindChangingSource(input string) *Change {
	for _, urn := range c.inputSources[input] {
		if source := c.stack.declared[urn]; source != nil && source.Outcome().Op != Same {
			return source
		}
	}
	return nil
}

// FindApplySource returns a resource inside whose apply the program may declare the removed one, or nil. A preview does
// not call apply on an unknown value, and the state has a resource after any whose output it waited for.
func (s *Stack) FindApplySource(removed *Stored) *Change {
	if s.Mode != Preview || !s.Options.HasLastCheck {
		return nil
	}
	if s.applySource == nil {
		s.applySource = new(*Change)
		index := slices.IndexFunc(s.stored, func(stored *Stored) bool { return stored.Successor != nil && stored.Successor.hasUnknownOutputs() })
		if index >= 0 && s.Options.CanDeclareInApply() {
			*s.applySource = s.stored[index].Successor
		}
	}
	if source := *s.applySource; source != nil && source.Old.index < removed.index {
		return source
	}
	return nil
}

// hasUnknownOutputs counts an output that the provider did not plan, which the SDKs take for unknown.
func (c *Change) hasUnknownOutputs() bool {
	if !c.Old.IsManaged() || !c.MayChange() {
		return false
	}
	planned := c.GetPlannedOutputs()
	return planned.HasComputed() || c.Outcome().Op == Replace ||
		slices.ContainsFunc(props.ListChangedVisibleKeys(c.Old.Outputs(), planned), func(key string) bool { return planned.Get(key).IsNull() })
}

// IsRemoved reports whether the resource is among [Stack.Removed].
func (s *Stored) IsRemoved() bool { return s.isRemoved }
