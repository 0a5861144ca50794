package driver

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

// Handler receives the engine's calls.
type Handler interface {
	Analyze(forecast.Declaration) Response
	AnalyzeStack([]forecast.FinalResource) Response
}

// Preflight runs a preview of the same stack with the same options, in a child process.
type Preflight interface {
	// RunPreview passes the child engine's calls to the handler. It fails unless the child reaches AnalyzeStack.
	RunPreview(Handler) (PreviewResult, error)
	// IsInline reports a program that serves one run at a time, and so no preview once it has started.
	IsInline() bool
}

// PreviewResult is what the child engine's events show. A failed preview has those up to its failure.
type PreviewResult struct {
	Steps map[resource.URN]forecast.Step
	// Exceptions are those of Pulumi's own that the engine applied to the handler's findings.
	Exceptions map[Exception]bool
}

// Exception is one of Pulumi's own policy exceptions.
type Exception struct {
	Rule string
	URN  resource.URN
}

// getPreflight returns nil if the pack may not start a preview, or cannot while the program is running.
func (r *Run) getPreflight(isProgramRunning bool) Preflight {
	preflight := r.options.Preflight
	if preflight == nil || isProgramRunning && preflight.IsInline() || !rules.IsPreflightEnabled(r.options.Settings[rules.ForecastUnavailable].Values) {
		return nil
	}
	return preflight
}

// runPreflight evaluates a child preview against this run's prior state. applied overrides the steps of the resources
// that this update has already been through.
func (r *Run) runPreflight(preflight Preflight, applied map[resource.URN]forecast.Step) (*preview, error) {
	// The child engine sees every block, so that its events show each exception.
	child := newPreview(&r.options, forecast.Plan{Steps: applied}, true)
	child.applied = r.declarations
	result, err := preflight.RunPreview(child)
	maps.Copy(r.options.appliedExceptions, result.Exceptions)
	plan := forecast.Plan{Steps: map[resource.URN]forecast.Step{}}
	maps.Copy(plan.Steps, result.Steps)
	for urn, step := range applied {
		// A step that the child would take again means that the backend has not stored it yet.
		step.IsApplied = result.Steps[urn].Op == forecast.Same || result.Steps[urn].Op == ""
		plan.Steps[urn] = step
	}
	if !child.addPlan(plan) || !child.isFinished || slices.ContainsFunc(child.decisions, func(d enforcement.Decision) bool { return d.Certainty != rules.Advice }) {
		child = child.replay(plan)
	}
	child.hasExactSteps = true
	child = child.resolveBatch()
	return child, err
}

// prepareUpdate takes over the result of the update's preview, or else runs a preflight.
func (r *Run) prepareUpdate() {
	handover, isFound := r.options.Handovers.Load()
	*r.options.Run.Batch = handover.Batch
	if r.handover = handover; isFound && !handover.NeedsPreflight {
		// The export overlaps the start of the program, and the first resource waits for it.
		if len(handover.Unchanged) == 0 && r.options.PrefetchState != nil {
			r.options.PrefetchState()
		}
		return
	}
	preflight, e := r.getPreflight(false), r.getUpdate()
	if preflight == nil || !isFound && !r.hasBatchCode && !e.needsPreview() {
		return
	}
	child, err := r.runPreflight(preflight, nil)
	if preflight.IsInline() {
		r.StartError = checkRepeatable(preflight, child.isDeclared, err)
	}
	switch {
	case slices.ContainsFunc(child.decisions, enforcement.Decision.StopsRun):
		r.blockedPreflight = child
	case err != nil:
		e.stack.RecordFailure(forecast.Failure{Kind: forecast.PreflightFailed, Err: err}, nil)
	default:
		r.handover = child.buildHandover()
	}
	e.stack.SetPlan(r.handover.Plan)
}

// reportPreflight ends the update at its first resource, with the findings and the report of its preflight.
func (r *Run) reportPreflight(shownOn resource.URN) Response {
	child := r.blockedPreflight
	r.blockedPreflight = nil
	r.options.Recorder.SetMode(forecast.Preview)
	child.removeStable(nil)
	response := r.recordResponse(Response{Decisions: relocate(child.decisions, shownOn)})
	if child.isFinished {
		response.Decisions = append(response.Decisions, r.finishReport(child.evaluation)...)
	}
	return r.finishDisplay(response, child.evaluation, shownOn)
}

// relocate prepares decisions to be returned from the Analyze call of another resource, to which the engine would
// match its exceptions. So those that an exception covers are left out.
func relocate(decisions []enforcement.Decision, shownOn resource.URN) []enforcement.Decision {
	var relocated []enforcement.Decision
	for _, decision := range decisions {
		if !decision.IsExcepted {
			decision.IsRelocated = decision.URN != shownOn
			relocated = append(relocated, decision)
		}
	}
	return relocated
}
