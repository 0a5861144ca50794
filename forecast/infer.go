package forecast

import (
	"slices"
	"strings"

	"github.com/holdfast-policy/holdfast/props"
)

// tagKeys are the inputs whose change almost never forces a replacement.
var tagKeys = []string{"tags", "tagsAll", "labels"}

// isAssumptionWrong asks the provider about an assumption that the planned outputs do not confirm.
func (c *Change) isAssumptionWrong() bool {
	if !c.isAssumed {
		return false
	}
	if confirmed := c.confirmOperation(*c.inferred); confirmed != "" {
		return confirmed != *c.inferred
	}
	c.isVerified = true
	return c.Verified().Op != *c.inferred || c.Verified().Doubt != Certain
}

// SkipDiff is for a rule to which a replacement by the provider's own diff is harmless. It returns true if nothing else
// is known to replace the resource. The rule must then ask no more, and runs again if a [Plan] shows a replacement.
func (c *Change) SkipDiff() bool {
	if c.Old == nil || c.Old.entry.Taint || c.Old.MayBeReplacedByOption() || c.stack.targeting.replaces.contains(c.URN) || c.step.Op == Replace {
		return false
	}
	if c.declaration.DeleteBeforeReplace != nil || c.Provider == nil || c.Old.Provider == nil {
		return false
	}
	if (c.HasProviderChanged() || c.Provider.change.MayChange()) && (c.Provider.HasUnknownConfig() || c.Provider.change.Outcome().Op == Replace ||
		c.Provider.ForecastMove(c.Old.Provider).Op != Same) {
		return false
	}
	c.isDiffSkipped = true
	return true
}

// IsUncertain reports a [Doubt]. It spares the provider a skipped diff that the engine's own step has settled.
func (c *Change) IsUncertain() bool {
	return (!c.isDiffSkipped || c.step.Op != Update) && c.Outcome().Doubt != Certain
}

// IsAssumedUpdate reports an update that may still turn out to be a replacement.
func (c *Change) IsAssumedUpdate() bool { return c.isAssumed && *c.inferred == Update }

// inferOperation returns Same or Update if that can stand for the provider's diff, and otherwise "".
func (c *Change) inferOperation() Operation {
	if c.inferred != nil {
		return *c.inferred
	}
	c.inferred = new(Operation(""))
	if !c.isInferable() {
		return ""
	}
	if isUpdated := c.stack.sources.GetTraits(c.Type).IsUpdatedInPlace; isUpdated != nil && !c.isRefreshed() && !c.Old.MayBeReplacedByOption() && isUpdated(c.Old.Inputs(), c.Inputs()) {
		*c.inferred = Update
		return Update
	}
	if c.stack.Mode == Deploy {
		// A refresh can find drift that the preview's did not.
		if c.step.KeptOp != "" && c.step.Digest == c.digestRequest() && !c.isRefreshed() {
			*c.inferred = c.step.KeptOp
		}
		return *c.inferred
	}
	switch op := c.findLikelyOperation(); {
	case op == "":
	case c.stack.evidence.Outputs == nil:
		*c.inferred, c.isAssumed = op, true
	default:
		*c.inferred = c.confirmOperation(op)
	}
	return *c.inferred
}

// confirmOperation returns likely if the planned outputs show it, Update if they show a permanent diff, for which a
// provider updates an unchanged resource in every run, and otherwise "".
func (c *Change) confirmOperation(likely Operation) Operation {
	planned := c.readPlannedOperation()
	if planned == likely || planned == Update && !c.Edited() && !c.isRefreshed() && c.hasBridgedID() {
		return planned
	}
	return ""
}

func (c *Change) isInferable() bool {
	if c.Old == nil || !c.Old.isReadable() || !c.isTargeted || c.Provider == nil || c.Provider.HasUnknownConfig() {
		return false
	}
	if c.Old.entry.HasEncryptedSecrets || c.Old.HasInitErrors() || c.HasProviderChanged() {
		return false
	}
	mayReplace := c.stack.sources.GetTraits(c.Type).MayReplaceUnchanged
	return mayReplace == nil || !mayReplace(c.Old.Inputs(), c.Old.Outputs())
}

// findLikelyOperation returns "" where a replacement could fail the preview before its outputs are listed.
func (c *Change) findLikelyOperation() Operation {
	hasDryRun := c.stack.sources.GetTraits(c.Type).HasDryRun
	if !c.Edited() {
		if hasDryRun && c.isRefreshed() {
			return ""
		}
		return Same
	}
	// The engine ends a preview at a cascade that reaches a protected resource.
	mayBeRefused := c.Old.reachesProtected && slices.ContainsFunc(props.ListChangedVisibleKeys(c.Old.Inputs(), c.Inputs()), func(key string) bool {
		return !slices.Contains(tagKeys, key)
	})
	if hasDryRun || mayBeRefused || !c.hasBridgedID() || c.isRefreshed() {
		return ""
	}
	return Update
}

// hasBridgedID reports an ID output of the Terraform bridge, whose preview of a Create leaves it unknown. Another
// provider may derive its own from the inputs.
func (c *Change) hasBridgedID() bool {
	outputs, key := c.Old.Outputs(), c.Old.findIDKey()
	return key != "" && c.Inputs().Get(key).IsNull() && (props.IsSet(outputs, "__meta") || props.IsSet(outputs, "__pulumi_raw_state_delta"))
}

// readPlannedOperation returns Same or Update if only that explains the planned outputs, and otherwise "".
func (c *Change) readPlannedOperation() Operation {
	encoded := c.stack.evidence.Outputs[c.URN]
	if encoded == nil {
		return ""
	}
	planned, err := encoded.Decode()
	if err != nil {
		return ""
	}
	// A resource can plan its ID in a Create too, but hardly all its other outputs.
	for key, value := range planned.All() {
		if value.IsComputed() && !slices.Contains(tagKeys, key) {
			return ""
		}
	}
	switch {
	// A dry run applies the inputs, so equal outputs mean that the provider found nothing to change.
	case !c.stack.sources.GetTraits(c.Type).HasDryRun && c.compareOutputs(DecodedProperties(planned)) != Kept:
		return ""
	// The engine copies the outputs of an unchanged resource.
	case len(props.ListChangedVisibleKeys(c.Old.Outputs(), planned)) == 0:
		return Same
	}
	return Update
}

// buildInferredUpdate takes the fields from the inputs, as the engine does for a provider that lists none.
func (c *Change) buildInferredUpdate() Outcome {
	before, after := c.Old.Inputs(), c.getCheckedInputs()
	paths := slices.DeleteFunc(props.ListChangedPaths(before, after), func(path string) bool { return strings.Contains(path, "__defaults") })
	return Outcome{Op: Update, Fields: buildFields(paths, c.Old, before, after)}
}
