package driver

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/format"
)

// PreviewSummary is what a preview tells its update. It contains URNs, decisions and digests, and no property value.
type PreviewSummary struct {
	// StateDigest is that of the state which was previewed.
	StateDigest string            `json:"stateDigest"`
	Plan        forecast.Plan     `json:"plan"`
	Facts       []findings.Fact   `json:"facts,omitempty"`
	Batch       enforcement.Batch `json:"batch,omitzero"`
	// NeedsSteps is set if only the engine's own steps can rule out a replacement by a hidden option.
	NeedsSteps bool `json:"needsSteps,omitempty"`
	// HasLastCheck is set if the preview has left deletions to that.
	HasLastCheck bool `json:"hasLastCheck,omitempty"`
	// Deferred holds the resources whose steps depend on a value that was unknown, each with the findings of stack
	// rules that depend on it and would block.
	Deferred map[resource.URN][]DeferredFinding `json:"deferred,omitempty"`
	// Dependent are the findings that may block, and whose unknown values come from known resources.
	Dependent []DependentFinding `json:"dependent,omitempty"`
}

// DependentFinding is a Might about the resource Deciding. A preview can decide it after the steps of Sources.
type DependentFinding struct {
	Finding  DeferredFinding `json:"finding"`
	Deciding resource.URN    `json:"deciding"`
	Sources  []resource.URN  `json:"sources"`
}

// DeferredFinding is a Might that would block.
type DeferredFinding struct {
	Rule string       `json:"rule"`
	URN  resource.URN `json:"urn"`
	Code string       `json:"code"`
	// Approves names the resource, and no property.
	Approves string `json:"approves"`
}

func (e *evaluation) buildSummary() PreviewSummary {
	summary := PreviewSummary{HasLastCheck: e.RunOptions.HasLastCheck, Facts: e.builder.Recorded, Batch: e.evidence.batch, Deferred: map[resource.URN][]DeferredFinding{}}
	for _, change := range e.stack.Changes() {
		if change.MayChange() && e.isWatched(change) && change.IsUncertain() {
			summary.Deferred[change.URN] = nil
		}
	}
	for index, decision := range e.decisions {
		if !decision.MayBlock {
			continue
		}
		finding := DeferredFinding{Rule: decision.Rule.Name, URN: decision.URN, Code: decision.Code, Approves: decision.Rule.Name + " on " + format.URNKind(decision.URN) + " " + decision.URN.Name()}
		if deciding := cmp.Or(e.builder.FindDecidingResource(decision.URN), e.stack.FindChange(decision.URN)); deciding != nil {
			if sources := deciding.ListPendingSources(); len(sources) > 0 {
				summary.Dependent = append(summary.Dependent, DependentFinding{finding, deciding.URN, sources})
			}
		}
		if index < e.stackIndex {
			continue // The update runs a resource rule before the resource's step.
		}
		for _, urn := range append([]resource.URN{decision.URN}, decision.Affected...) {
			deciding := e.builder.FindDecidingResource(urn)
			if deciding == nil {
				continue
			}
			if deferred := summary.Deferred[deciding.URN]; len(deferred) == 0 || deferred[len(deferred)-1] != finding {
				summary.Deferred[deciding.URN] = append(deferred, finding)
			}
		}
	}
	summary.NeedsSteps = e.evidence.Source == forecast.PlannedOutputs && (e.needsSteps() || slices.ContainsFunc(e.stack.Changes(), func(c *forecast.Change) bool {
		return e.evidence.Plan.Steps[c.URN].IsInconclusive && e.isWatched(c)
	}))
	if e.stack.HasState() {
		summary.StateDigest = e.evidence.Snapshot.Digest
	}
	summary.Plan = e.stack.ExportPlan()
	return summary
}
