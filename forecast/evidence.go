package forecast

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// Evidence is all that is known of a run besides its declarations. A [Stack] is made from one value of it: more
// evidence takes a new stack.
type Evidence struct {
	// Snapshot is the prior state. Outside an audit, nil is a failure whose cause is SnapshotError.
	Snapshot      *Snapshot
	SnapshotError error
	// Outputs are those that a preview plans. While they are nil, a preview assumes that a resource is kept, without its
	// provider, if they can confirm that.
	Outputs map[resource.URN]Properties
	Plan    Plan
	// Source is where the steps of a preview's Plan are from.
	Source StepSource
	// PreflightError is set in an update whose own preview did not complete.
	PreflightError error
}

// StepSource is where the steps of a [Plan] are from.
type StepSource int

// The sources.
const (
	// NoSource leaves the steps to be inferred at the end of the preview.
	NoSource StepSource = iota
	PlannedOutputs
	EngineEvents
	// PartialEvents are those of a preview with --exclude flags that the update does not have.
	PartialEvents
)

// addOutputs returns false if the outputs at the end of a preview contradict a forecast that was made without them.
func (s *Stack) addOutputs(resources []FinalResource) (isConsistent bool) {
	if s.evidence.Outputs == nil {
		if s.evidence.Outputs = IndexOutputs(resources); slices.ContainsFunc(s.changes, (*Change).isAssumptionWrong) {
			return false
		}
	}
	if s.evidence.Source != NoSource {
		return true
	}
	steps := s.inferSteps()
	maps.Copy(steps, s.evidence.Plan.Steps)
	s.evidence.Plan.Steps, s.evidence.Source, isConsistent = steps, PlannedOutputs, true
	for _, c := range s.changes {
		isConsistent = isConsistent && !c.contradictsStep(steps[c.URN])
		c.step = steps[c.URN]
	}
	return isConsistent
}

// IndexOutputs returns the value of [Evidence.Outputs]. It is never nil.
func IndexOutputs(resources []FinalResource) map[resource.URN]Properties {
	outputs := make(map[resource.URN]Properties, len(resources))
	for _, final := range resources {
		outputs[final.URN] = final.Outputs
	}
	return outputs
}

func (c *Change) contradictsStep(step Step) bool {
	d := c.findCachedDecision()
	if d == nil || step.Op == "" || c.Old == nil || !c.Old.IsManaged() {
		return false
	}
	return step.Op == Replace && (d.Op == Same || d.Op == Update) || d.Doubt == StoredOption || d.createFirstOption != ""
}
