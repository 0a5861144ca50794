package forecast

import "slices"

// IsRefreshEnabled reports whether the engine refreshes the stack in this run.
func (s *Stack) IsRefreshEnabled() bool { return s.Options.HasRefresh() }

// HasRefresh calls IsRefreshEnabled, if that is set.
func (o RunOptions) HasRefresh() bool { return o.IsRefreshEnabled != nil && o.IsRefreshEnabled() }

func (s *Stored) isReadable() bool {
	return s.IsManaged() && !s.IsProvider() && s.Provider != nil && !s.Provider.isBuiltIn()
}

// isRefreshedFirst reports whether the engine refreshes the resource before it starts the program.
func (s *Stored) isRefreshedFirst() bool {
	stack := s.stack
	return s.IsManaged() && !stack.Options.RunProgram && stack.targeting.includesRefresh(s) &&
		(s.entry.RefreshBeforeUpdate || stack.IsRefreshEnabled())
}

// isRefreshed reports whether the engine reads the live object before it diffs this resource. It stores the result
// only with a later step, so no export contains it in time, not even in an update.
func (c *Change) isRefreshed() bool {
	if c.Old == nil || !c.Old.isReadable() {
		return false
	}
	return c.Old.isRefreshedFirst() || c.isRefreshedByProgram()
}

// isRefreshedByProgram reports a refresh under --run-program. The engine then diffs against a copy of the declaration
// that has the live ID and properties. That loses the stored taint, provider, trigger and URN, and makes a read managed.
func (c *Change) isRefreshedByProgram() bool {
	return c.stack.Options.RunProgram && c.isTargeted && c.Provider != nil && c.Old != nil && c.Old.entry.Custom && c.stack.IsRefreshEnabled()
}

// canRepeatRefresh reports whether the engine refreshes the resource, and its live object still shows what that found.
// In an update it does not once the resource's step may have begun.
func (c *Change) canRepeatRefresh() bool {
	mayHaveStarted := c.stack.Mode == Deploy && (c.stack.IsFinished() || c.order < len(c.stack.changes)-1)
	return c.isRefreshed() && !mayHaveStarted
}

// getReader returns the provider with which the engine refreshes the resource.
func (c *Change) getReader() *Provider {
	if c.stack.Options.RunProgram && c.Provider != nil {
		return c.Provider
	}
	return c.Old.Provider
}

// checkMissing reads the live object, once. If that fails, the object is taken to exist.
func (s *Stored) checkMissing(provider *Provider) bool {
	if s.isMissing == nil && s.isReadable() && !s.entry.HasEncryptedSecrets && !provider.HasUnknownConfig() {
		_, _ = s.readLive(provider)
	}
	return s.isMissing != nil && *s.isMissing
}

// readLive repeats the engine's refresh. It returns the resource as the engine will diff it, or nil if there is no object.
func (s *Stored) readLive(provider *Provider) (*Stored, error) {
	result, err := provider.getClient().Read(ReadRequest{URN: s.URN, ID: s.ID, Inputs: s.Inputs(), Outputs: s.getProviderOutputs()})
	if s.isMissing = new(err == nil && result.NotFound); err != nil || result.NotFound {
		return nil, err
	}
	live := *s
	live.ID, live.entry = result.ID, new(*s.entry)
	live.entry.ProviderOutputs = nil
	live.inputs, live.outputs = lazyMap{encoded: DecodedProperties(result.Inputs)}, lazyMap{encoded: DecodedProperties(result.Outputs)}
	return &live, nil
}

// IsMissing reports whether a run with a refresh removes a resource whose live object no longer exists. It reads the
// object where the engine's result does not tell: before the deletions, under --run-program, and for an entry that is pending deletion.
func (s *Stored) IsMissing() bool {
	if s.stack.isBeforeDeletions {
		return (s.isRefreshedFirst() || s.stack.Options.RunProgram && s.stack.IsRefreshEnabled()) && s.checkMissing(s.Provider)
	}
	// After an update's own deletions every object is missing.
	if s.stack.Mode != Preview {
		return slices.Contains(s.stack.evidence.Plan.Missing, s.URN)
	}
	return (s.stack.Options.RunProgram || s.IsPendingDeletion()) && s.stack.IsRefreshEnabled() && s.checkMissing(s.Provider)
}
