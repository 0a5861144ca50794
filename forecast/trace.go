package forecast

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// Trace is what the outputs that a preview plans for a resource say about its step.
type Trace int

// The kinds of trace.
const (
	// Inconclusive outputs are the same after an update and after a replacement.
	Inconclusive Trace = iota
	Kept
	// Suspected outputs are those of a replacement, and rarely of an update.
	Suspected
	Replaced
)

// inferSteps reads the engine's steps from the planned outputs.
func (s *Stack) inferSteps() map[resource.URN]Step {
	steps, followsReplacement := map[resource.URN]Step{}, false
	for _, c := range s.changes {
		if !c.mayHideReplacement(followsReplacement) {
			continue
		}
		trace := c.compareOutputs(s.evidence.Outputs[c.URN])
		// Only the provider can tell its own replacement from that of a hidden option. Where the outputs show none, that
		// can only spare the update a preflight.
		if c.isDiffSkipped && trace != Kept && (trace != Inconclusive || !s.Options.HasNoUpdate) {
			c.Outcome()
		}
		d := c.findCachedDecision()
		// replaceWith makes the engine skip Diff, and so create first where the provider would delete first.
		mayChangeOrder := followsReplacement && d != nil && d.DeleteFirst && !d.Gone()
		switch trace {
		case Kept:
			steps[c.URN] = Step{Op: Update}
		case Suspected, Replaced:
			steps[c.URN] = Step{Op: Replace, IsSuspected: trace == Suspected, IsInconclusive: mayChangeOrder && c.declaration.DeleteBeforeReplace == nil}
			followsReplacement = true
		case Inconclusive:
			steps[c.URN] = Step{IsInconclusive: d == nil || d.Op != Replace || d.Doubt != Certain || mayChangeOrder}
			followsReplacement = followsReplacement || c.Old.entry.HasReplacementTrigger || d == nil || d.MayReplace()
		}
	}
	return steps
}

// mayHideReplacement reports whether an option that the pack cannot see could replace the resource: replacementTrigger
// if one is stored, replaceOnChanges if it has a diff, replaceWith or deletedWith after another replacement, and import.
func (c *Change) mayHideReplacement(followsReplacement bool) bool {
	return c.Old != nil && c.Old.IsManaged() && c.isTargeted &&
		(followsReplacement || c.Old.entry.HasReplacementTrigger || c.MayChange() || c.hasUnexplainedOutputs())
}

// hasUnexplainedOutputs reports a guarded resource that has no diff, yet other outputs than the stored ones.
func (c *Change) hasUnexplainedOutputs() bool {
	if encoded := c.stack.evidence.Outputs[c.URN]; c.isVerified && encoded != nil && !c.IsProvider() {
		planned, err := encoded.Decode()
		return err != nil || len(props.ListChangedVisibleKeys(c.Old.Outputs(), planned)) > 0
	}
	return false
}

func (c *Change) compareOutputs(encoded Properties) Trace {
	if encoded == nil {
		return Inconclusive
	}
	planned, err := encoded.Decode()
	if err != nil {
		return Inconclusive
	}
	if compare := c.stack.sources.GetTraits(c.Type).CompareOutputs; compare != nil {
		return compare(c.Old.Inputs(), c.Old.Outputs(), planned)
	}
	if c.Old.entry.HasEncryptedSecrets {
		return Inconclusive
	}
	stored := c.Old.Outputs()
	if key := c.Old.findStableKey(); key != "" {
		if props.HaveEqualContent(planned.Get(key), stored.Get(key)) {
			return Kept
		}
		return Suspected
	}
	// A Create cannot reproduce what only the live object tells.
	isComputed := func(key string) bool {
		return !props.IsInternalKey(key) && c.Old.Inputs().Get(key).IsNull() && !stored.Get(key).IsNull()
	}
	if !c.IsProvider() && slices.ContainsFunc(slices.Collect(stored.Keys()), isComputed) &&
		!slices.ContainsFunc(props.ListChangedKeys(stored, planned), isComputed) {
		return Kept
	}
	return Inconclusive
}

// findIDKey returns the output in which a provider on the Terraform bridge has the ID, or "".
func (s *Stored) findIDKey() string {
	outputs := s.Outputs()
	if outputs.Get("id").IsString() {
		return "id"
	}
	for key, value := range outputs.All() {
		if strings.EqualFold(key, getDynamicIDKey(s.Type)) && value.IsString() && value.AsString() == string(s.ID) && s.Inputs().Get(key).IsNull() {
			return key
		}
	}
	return ""
}

// getDynamicIDKey returns the dynamic bridge's name for the ID, as in s3BucketId.
func getDynamicIDKey(typ tokens.Type) string {
	name := typ.Name().String() + "Id"
	return strings.ToLower(name[:1]) + name[1:]
}

// findStableKey returns an output that a preview knows for an update and not for a create, or "".
func (s *Stored) findStableKey() string {
	if !strings.HasPrefix(string(s.Type), "azure-native") {
		return s.findIDKey()
	}
	// Its preview of an update has no id, and copies the stored name.
	if s.Outputs().Get("name").IsString() && s.Inputs().Get("name").IsNull() {
		return "name"
	}
	return ""
}

// OutputComparer compares the outputs that a preview plans for a resource with what is stored for it.
type OutputComparer func(storedInputs, storedOutputs, plannedOutputs property.Map) Trace
