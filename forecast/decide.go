package forecast

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// decideStep follows the engine's step generator, in its order.
func (c *Change) decideStep(verify bool) decision {
	switch {
	case c.stack.Mode == Audit:
		return decision{Op: Same}
	case !c.stack.HasState():
		return decision{Outcome: c.stack.failForecast(Failure{Kind: StateUnreadable}, nil)}
	case c.Old == nil && !c.isTargeted:
		return decision{Op: Same}
	case c.Old == nil || c.Old.entry.External && !c.isRefreshedByProgram():
		return decision{Op: Create}
	case c.Old.entry.PendingReplacement && c.isTargeted:
		return decision{Op: Replace, Cause: ByInterruption, DeleteFirst: true}
	}
	casualty := c.Old.findCasualty()
	if casualty != nil && !casualty.isOverridable() {
		return decision{Outcome: casualty.Outcome}
	}
	own := c.applyStep(c.decideOwnStep(verify))
	if own.Doubt == StoredOption && c.HasKnownOptions() {
		own.Doubt = Certain
	}
	if own.Op == Replace && c.isRefreshed() {
		// A refresh that finds no live object drops the entry, which leaves nothing to replace.
		if own.isPresumed = true; verify && c.canRepeatRefresh() && c.Old.checkMissing(c.getReader()) {
			own.Outcome = Outcome{Op: Create}
		}
	}
	if casualty != nil && (own.Op != Replace || own.Doubt != Certain || c.isReplacedByGeneratedName(own)) {
		return decision{Outcome: casualty.Outcome, isPresumed: own.isPresumed}
	}
	return own
}

// isReplacedByGeneratedName reports a replacement that only the cascade causes: the engine has the provider check a
// deleted resource as a new one, which generates its name again.
func (c *Change) isReplacedByGeneratedName(own decision) bool {
	before := c.Old.Inputs()
	generated := props.GetList(before, "__defaults")
	if listPaths := c.stack.sources.GetTraits(c.Type).ListGeneratedPaths; listPaths != nil {
		for _, path := range listPaths(before) {
			generated = append(generated, property.New(path))
		}
	}
	return own.Cause == ByDiff && len(own.Fields) > 0 && !slices.ContainsFunc(own.Fields, func(f Field) bool {
		return !f.New.HasComputed() && !slices.ContainsFunc(generated, func(path property.Value) bool { return path.IsString() && path.AsString() == f.Path })
	})
}

// decideOwnStep decides a resource that no cascade has deleted.
func (c *Change) decideOwnStep(verify bool) decision {
	switch {
	case !c.isTargeted:
		return decision{Op: Same}
	case c.stack.targeting.replaces.contains(c.URN):
		return decision{Op: Replace, Cause: ByFlag}
	case c.Old.entry.Taint && !c.isRefreshedByProgram():
		return decision{Op: Replace, Cause: ByTaint}
	case (c.declaration.Provider != "") != (c.Old.entry.Provider != ""):
		return decision{Op: Replace, Cause: ByConversion}
	}
	d := decision{Outcome: c.decideByInputs()}
	if c.Old.entry.Custom {
		if outcome, isDecided := c.decideByProvider(); isDecided {
			return decision{Outcome: outcome}
		}
		d = c.decideByDiff(verify)
	}
	linked, isLinked := c.decideByStoredOption()
	switch {
	case !isLinked || !c.usesStoredOptions():
	case d.Op != Replace:
		// A stored option is uncertain, so it decides only where nothing else replaces the resource.
		d.Outcome = linked
	case d.DeleteFirst && c.declaration.DeleteBeforeReplace == nil:
		// While the option is set the engine skips Diff, and so does not learn that it must delete first.
		d.DeleteFirst, d.createFirstOption = false, linked.Option
	}
	return d
}

func (c *Change) decideByInputs() Outcome {
	if c.Edited() {
		return Outcome{Op: Update}
	}
	return Outcome{Op: Same}
}

func (c *Change) decideByStoredOption() (Outcome, bool) {
	findReplaced := func(option string, urns ...resource.URN) (Outcome, bool) {
		for _, urn := range urns {
			stored := c.stack.current[urn]
			if stored == nil {
				continue
			}
			if root := stored.Successor; root != nil && root.order < c.order && root.Outcome().Op == Replace {
				return Outcome{Op: Replace, Cause: ByOption, Doubt: StoredOption, Option: option, Root: root}, true
			}
		}
		return Outcome{}, false
	}
	if outcome, ok := findReplaced("replaceWith", c.Old.entry.ReplaceWith...); ok {
		return outcome, true
	}
	return findReplaced("deletedWith", c.Old.entry.DeletedWith)
}

// decideByProvider decides a resource whose provider is not the instance that it was stored with.
func (c *Change) decideByProvider() (_ Outcome, isDecided bool) {
	before, after := c.Old.Provider, c.Provider
	switch {
	case c.IsProvider():
		return Outcome{}, false
	case before == nil || after == nil:
		return c.stack.failForecast(Failure{Kind: ProviderDangling}, &c.Resource), true
	}
	outcome := after.ForecastMove(before)
	return outcome, outcome.Op == Replace || outcome.Op == Unknown
}

// decideByDiff calls the provider, unless verify is false and either nothing has changed or the operation is inferred.
func (c *Change) decideByDiff(verify bool) decision {
	provider := c.Provider
	if c.IsProvider() {
		provider = c.asProvider
	}
	isUnchanged := !c.Edited() && !c.Old.HasInitErrors() && (c.IsProvider() || !c.HasProviderChanged())
	if isUnchanged && c.IsProvider() && c.compareInputs() == identical {
		return decision{Op: Same}
	}
	if isUnchanged && !verify && (c.inferred == nil || *c.inferred != Update) {
		return decision{Op: Same, isPresumed: true}
	}
	if !verify {
		if op := c.inferOperation(); op == Update {
			return decision{Outcome: c.buildInferredUpdate(), isPresumed: true}
		} else if op == Same {
			return decision{Op: Same, isPresumed: true}
		}
	}
	d := decision{isPresumed: isUnchanged || c.isRefreshed()}
	switch {
	case provider.isBuiltIn():
		d.Outcome = c.decideByInputs()
	case c.Old.entry.HasEncryptedSecrets:
		d.Outcome = c.stack.failDecryption(&c.Resource)
	case !c.IsProvider() && provider.HasUnknownConfig():
		d.Outcome = Outcome{Op: Update, Doubt: UnknownProvider, Root: provider.change}
	default:
		d.Outcome = c.diffStored(provider, verify && c.canRepeatRefresh())
	}
	return d
}

func (c *Change) diffStored(provider *Provider, refresh bool) Outcome {
	old := c.Old
	if refresh {
		reader := c.getReader()
		var err error
		if old, err = old.readLive(reader); err != nil {
			return c.stack.failForecast(Failure{Kind: ProviderFailed, Provider: reader, Err: err}, &c.Resource)
		} else if old == nil {
			return Outcome{Op: Create}
		}
	}
	outcome := provider.diffResource(old, &c.Resource, c.getCheckedInputs(), c.declaration.IgnoreChanges)
	if outcome.Doubt == StoredOption && !c.usesStoredOptions() {
		return Outcome{Op: Update, Fields: outcome.Fields}
	}
	if outcome.Op == Same && c.Old.HasInitErrors() {
		return Outcome{Op: Update, Cause: ByFailedInit}
	}
	return outcome
}
