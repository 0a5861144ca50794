package forecast

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Casualty is a stored resource that a delete-first replacement deletes before the resource is analyzed.
type Casualty struct {
	*Stored
	// Outcome is a replacement [ByCascade]. Its fields are those that depend on what is replaced.
	Outcome Outcome
}

// Casualties is [Change.ListCascade] for [Change.Verified].
func (c *Change) Casualties() []*Casualty {
	if c.Old == nil || len(c.Old.dependents) == 0 {
		return nil
	}
	if verified := c.getDecision(true); verified != c.getDecision(c.isVerified) {
		return c.computeCascade(verified)
	}
	return c.ListCascade()
}

// ListCascade lists, in state order, the resources that are deleted before this one if [Change.Outcome] is a
// delete-first replacement.
func (c *Change) ListCascade() []*Casualty {
	if c.Old == nil || len(c.Old.dependents) == 0 {
		return nil
	}
	if c.cascade == nil {
		c.cascade = new(c.computeCascade(c.getDecision(c.isVerified)))
		for _, casualty := range *c.cascade {
			casualty.casualties = append(casualty.casualties, casualty)
		}
	}
	return *c.cascade
}

func (c *Change) computeCascade(own *decision) []*Casualty {
	outcome, deletesFirst := c.getCascadeOutcome(own)
	if !deletesFirst {
		return nil
	}
	// An earlier cascade may have deleted some of the dependents, and with them the path to others.
	for stack := c.stack; stack.cascadeCount < c.order; {
		stack.cascadeCount++
		stack.changes[stack.cascadeCount-1].ListCascade()
	}
	var casualties []*Casualty
	replaced := map[resource.URN]bool{c.Old.URN: c.Old.URN == c.URN || !c.isRefreshedByProgram()}
	for _, dependent := range c.listDownstream() {
		earlier := dependent.findCasualtyBefore(c.order)
		if earlier != nil && (!earlier.isOverridable() || outcome.Doubt != Certain) {
			continue
		}
		fields, propagates := dependent.diffDependent(replaced)
		if !propagates && !dependent.isLinkedTo(c.URN) {
			continue
		}
		if dependent.isRefreshedFirst() && dependent.IsGuarded() && dependent.checkMissing(dependent.Provider) {
			continue
		}
		if replaced[dependent.URN] = propagates && earlier == nil; dependent.entry.PendingReplacement {
			continue // It is deleted already.
		}
		outcome.Fields = fields
		casualties = append(casualties, &Casualty{dependent, outcome})
	}
	return casualties
}

// getCascadeOutcome returns the outcome of the change's casualties, if it may delete first.
// The engine uses their stored options, so only the root can be uncertain.
func (c *Change) getCascadeOutcome(own *decision) (_ Outcome, deletesFirst bool) {
	if own.Op != Replace || own.Gone() || !own.DeleteFirst && own.createFirstOption == "" {
		return Outcome{}, false
	}
	outcome := Outcome{Op: Replace, Cause: ByCascade, Root: c, DeleteFirst: true, Doubt: own.Doubt, Option: own.Option}
	if !own.DeleteFirst {
		outcome.Doubt, outcome.Option = StoredOption, own.createFirstOption
	} else if earlier := c.Old.findCasualtyBefore(c.order); earlier != nil {
		// A resource that another cascade deletes starts none of its own.
		outcome.Doubt, outcome.Option = earlier.Outcome.Doubt, earlier.Outcome.Option
	}
	return outcome, true
}

// isOverridable reports whether a certain replacement of the resource takes precedence over this uncertain one.
// In an update it must not: the resource may be deleted by then, and blocking would prevent its re-creation.
func (x *Casualty) isOverridable() bool { return x.Outcome.Doubt != Certain && x.stack.Mode == Preview }

// listDownstream lists the resource's transitive dependents that were not declared before it.
func (c *Change) listDownstream() []*Stored {
	seen := map[*Stored]bool{}
	found := []*Stored{c.Old}
	for i := 0; i < len(found); i++ {
		if i > 0 && found[i].findCasualtyBefore(c.order) != nil {
			continue
		}
		for _, dependent := range found[i].dependents {
			if isEarlier := dependent.Successor != nil && dependent.Successor.order < c.order; !seen[dependent] && !isEarlier {
				seen[dependent] = true
				found = append(found, dependent)
			}
		}
	}
	slices.SortFunc(found, func(a, b *Stored) int { return cmp.Compare(a.index, b.index) })
	return found[1:]
}

// isLinkedTo reports whether a stored deletedWith or replaceWith names root. The engine deletes such a resource first
// too, but does not go on to its dependents.
func (s *Stored) isLinkedTo(root resource.URN) bool {
	return s.entry.DeletedWith == root || slices.Contains(s.entry.ReplaceWith, root)
}

// diffDependent repeats the engine's test: would this resource be replaced if each input that depends on a replaced
// resource were unknown?
func (s *Stored) diffDependent(replaced map[resource.URN]bool) (_ []Field, isReplaced bool) {
	isInCascade := func(urn resource.URN) bool { return replaced[urn] }
	switch {
	case !s.entry.Custom || s.entry.External:
		return nil, false
	case s.Provider != nil && isInCascade(s.Provider.URN), isInCascade(s.entry.DeletedWith):
		return nil, true
	}
	inputs, isAffected := s.Inputs(), false
	for key, dependencies := range s.entry.PropertyDependencies {
		if _, isSet := inputs.GetOk(key); isSet && slices.ContainsFunc(dependencies, isInCascade) {
			inputs, isAffected = inputs.Set(key, property.New(property.Computed)), true
		}
	}
	var outcome Outcome
	switch provider := cmp.Or(s.asProvider, s.Provider); {
	case !isAffected || provider != nil && provider.isBuiltIn():
	case provider == nil:
		outcome = s.stack.failForecast(Failure{Kind: ProviderDangling}, &s.Resource)
	case s.entry.HasEncryptedSecrets || provider.HasUnknownConfig():
		outcome = s.stack.failDecryption(&s.Resource)
	default:
		outcome = provider.diffResource(s, &s.Resource, inputs, s.entry.IgnoreChanges)
	}
	return outcome.Fields, outcome.Op == Replace
}

// IsDeleted reports whether a replacement that came earlier in this run has already deleted the resource.
func (s *Stored) IsDeleted() bool {
	if s.Successor != nil {
		outcome := s.Successor.Outcome()
		return outcome.Op == Replace && outcome.DeleteFirst
	}
	return s.findCasualty() != nil
}

// findCasualty computes the cascades upstream of the resource, and returns its entry in the one that deletes it.
func (s *Stored) findCasualty() *Casualty {
	s.computeUpstreamCascades(map[*Stored]bool{})
	return s.findCasualtyBefore(len(s.stack.changes))
}

// findCasualtyBefore considers only the cascades whose root was declared before the given order.
func (s *Stored) findCasualtyBefore(order int) *Casualty {
	for _, casualty := range slices.Backward(s.casualties) {
		if casualty.Outcome.Root.order < order {
			return casualty
		}
	}
	return nil
}

// computeUpstreamCascades reports whether no further cascade can reach the resource.
func (s *Stored) computeUpstreamCascades(visited map[*Stored]bool) bool {
	if s.isUpstreamFinal || visited[s] {
		return s.isUpstreamFinal
	}
	visited[s] = true
	isFinal := true
	for _, dependency := range s.dependencies {
		isFinal = dependency.computeUpstreamCascades(visited) && isFinal
		root := dependency.Successor
		if root == nil {
			isFinal = isFinal && dependency.entry.External
		} else if s.Successor == nil || root.order < s.Successor.order {
			root.ListCascade()
		}
	}
	// Once a resource is declared, no later cascade passes through it.
	s.isUpstreamFinal = isFinal || s.Successor != nil
	return s.isUpstreamFinal
}
