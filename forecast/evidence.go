package forecast

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// Evidence is what the outputs that a preview plans for a resource say about its step.
type Evidence int

// The kinds of evidence.
const (
	// Inconclusive outputs are the same after an update and after a replacement.
	Inconclusive Evidence = iota
	Kept
	// Suspected outputs are those of a replacement, and rarely of an update.
	Suspected
	Replaced
)

// InferPlan reads the engine's steps from the outputs of [Stack.SetPlannedOutputs]. It also returns the resources
// that a hidden option may replace without a trace in them.
func (s *Stack) InferPlan() (plan Plan, inconclusive []*Change) {
	plan.Steps = map[resource.URN]Step{}
	followsReplacement := false
	for _, c := range s.changes {
		if !c.mayHideReplacement(followsReplacement) {
			continue
		}
		evidence := c.compareOutputs(s.plannedOutputs[c.URN])
		if c.isDiffSkipped && evidence != Kept {
			c.Outcome() // Only the provider can tell its own replacement from that of a hidden option.
		}
		d := c.findCachedDecision()
		switch evidence {
		case Kept:
			plan.Steps[c.URN] = Step{Op: Update}
		case Suspected, Replaced:
			plan.Steps[c.URN] = Step{Op: Replace, IsSuspected: evidence == Suspected}
			// replaceWith makes the engine skip Diff, and so create first where the provider would delete first.
			if followsReplacement && d != nil && d.DeleteFirst && !d.Gone() && c.declaration.DeleteBeforeReplace == nil {
				inconclusive = append(inconclusive, c)
			}
			followsReplacement = true
		case Inconclusive:
			// A certain replacement hides nothing, unless an option can change its order.
			if d == nil || d.Op != Replace || d.Doubt != Certain || followsReplacement && d.DeleteFirst && !d.Gone() {
				inconclusive = append(inconclusive, c)
			}
			followsReplacement = followsReplacement || c.Old.entry.HasReplacementTrigger || d == nil || d.MayReplace()
		}
	}
	return plan, inconclusive
}

// mayHideReplacement reports whether an option that the pack cannot see could replace the resource: replacementTrigger
// if one is stored, replaceOnChanges if it has a diff, and replaceWith or deletedWith after another replacement.
func (c *Change) mayHideReplacement(followsReplacement bool) bool {
	return c.Old != nil && c.Old.IsManaged() && c.isTargeted && (followsReplacement || c.Old.entry.HasReplacementTrigger || c.MayChange())
}

func (c *Change) compareOutputs(encoded Properties) Evidence {
	if encoded == nil || c.Old.entry.HasEncryptedSecrets {
		return Inconclusive
	}
	planned, err := encoded.Decode()
	if err != nil {
		return Inconclusive
	}
	if compare := c.stack.getTraits(c.Type).CompareOutputs; compare != nil {
		return compare(c.Old.Inputs(), c.Old.Outputs(), planned)
	}
	stored := c.Old.Outputs()
	if key := c.Old.findIDKey(); key != "" {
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

// findIDKey returns the output in which a provider on the Terraform bridge has the ID, or "". The dynamic bridge names
// it after the type, as in s3BucketId.
func (s *Stored) findIDKey() string {
	outputs := s.Outputs()
	if outputs.Get("id").IsString() {
		return "id"
	}
	for key, value := range outputs.All() {
		if strings.EqualFold(key, string(s.Type.Name())+"Id") && value.IsString() && value.AsString() == string(s.ID) && s.Inputs().Get(key).IsNull() {
			return key
		}
	}
	return ""
}

// OutputComparer compares the outputs that a preview plans for a resource with what is stored for it.
type OutputComparer func(storedInputs, storedOutputs, plannedOutputs property.Map) Evidence
