package forecast

import "slices"

// markGuardedDependencies marks each resource whose delete-first replacement could reach a guarded one.
func (s *Stack) markGuardedDependencies() {
	for _, stored := range slices.Backward(s.stored) {
		if len(stored.dependencies) == 0 || !stored.reachesGuarded && !stored.IsGuarded() {
			continue
		}
		for _, dependency := range stored.dependencies {
			if stored.mayCascadeFrom(dependency) {
				dependency.reachesGuarded = true
				dependency.reachesProtected = dependency.reachesProtected || stored.Protect || stored.reachesProtected
			}
		}
	}
}

// mayCascadeFrom leaves out dependsOn, along which the engine deletes nothing.
func (s *Stored) mayCascadeFrom(dependency *Stored) bool {
	for _, urns := range s.entry.PropertyDependencies {
		if slices.Contains(urns, dependency.URN) {
			return true
		}
	}
	return s.isLinkedTo(dependency.URN) || s.Provider != nil && s.Provider.stored == dependency
}

// IsGuarded reports whether [Sources.IsGuarded] selects the resource.
func (s *Stored) IsGuarded() bool { return s.stack.sources.IsGuarded(s) }

// DeletesFirstByOption reports whether deleteBeforeReplace is true. Without it, a replacement by an option creates first.
func (c *Change) DeletesFirstByOption() bool {
	return c.declaration.DeleteBeforeReplace != nil && *c.declaration.DeleteBeforeReplace
}

// MayDeleteFirst reports whether the resource's step can leave it deleted until a later step creates it again.
func (c *Change) MayDeleteFirst() bool {
	if c.Old == nil || !c.Old.entry.Custom || !c.MayChange() && c.Old.findCasualty() == nil {
		return false
	}
	return c.DeletesFirstByOption() || c.Outcome().DeleteFirst || c.Outcome().Op == Unknown
}

// MayStartCascade reports whether the resource's step can delete resources that the program declares later.
func (c *Change) MayStartCascade() bool {
	if c.Old == nil || !c.MayChange() || !slices.ContainsFunc(c.Old.dependents, func(s *Stored) bool { return s.mayCascadeFrom(c.Old) }) {
		return false
	}
	return c.DeletesFirstByOption() || len(c.ListCascade()) > 0
}

// MayBeDeleted reports whether a cascade has deleted the resource, or would have if a failed forecast was a replacement.
func (c *Change) MayBeDeleted() bool {
	if c.Old == nil {
		return false
	}
	visited := map[*Stored]bool{}
	for queue := []*Stored{c.Old}; len(queue) > 0; queue = queue[1:] {
		for _, dependency := range queue[0].dependencies {
			if visited[dependency] || !queue[0].mayCascadeFrom(dependency) {
				continue
			}
			visited[dependency], queue = true, append(queue, dependency)
			if root := dependency.Successor; root != nil && root.order < c.order && (root.Outcome().Op == Unknown || root.Outcome().DeleteFirst) {
				return true
			}
		}
	}
	return c.Old.entry.PendingReplacement
}

// ReachesGuarded reports whether the resource's delete-first replacement could delete a guarded resource.
func (c *Change) ReachesGuarded() bool { return c.Old != nil && c.Old.reachesGuarded }

// prefetchGuarded forecasts a guarded resource before its step, after which its live object can no longer be read.
func (s *Stack) prefetchGuarded(c *Change) {
	if c.Old == nil || (!c.Old.reachesGuarded || c.IsProvider()) && !c.Old.IsGuarded() {
		return
	}
	op := c.inferOperation()
	c.isVerified = op == "" || c.getDecision(false).Op != op
	// An assumption holds only for a resource that nothing else replaces.
	if c.isVerified {
		c.isAssumed = false
		c.Outcome()
	}
}
