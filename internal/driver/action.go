package driver

import "github.com/holdfast-policy/holdfast/rules"

// action is what a session does about a question that only a child preview can answer.
type action int

const (
	proceed action = iota + 1
	runChildPreview
	stopUpdate
)

// situation is all that [decideAction] depends on.
type situation struct {
	// canPreview is false if the preflight is off, or the command does not run the program.
	canPreview, isInline, isProgramRunning bool
	// lacksSummary is set at the start of an update with no current preview. Then needsPreview or hasBatchCode calls for one.
	lacksSummary, needsPreview, hasBatchCode bool
	// needsSteps is set if the engine's own steps would show a hidden option that matters.
	needsSteps bool
	// hasDeferredFindings is set if a Might must be decided before the next step.
	hasDeferredFindings bool
	// hasPreviewed is set once a child preview has been tried for this question.
	hasPreviewed bool
}

func decideAction(s situation) action {
	hasQuestion := s.needsSteps || s.hasDeferredFindings || s.lacksSummary && (s.needsPreview || s.hasBatchCode)
	switch {
	// An inline program serves one run at a time.
	case hasQuestion && s.canPreview && !s.hasPreviewed && (!s.isInline || !s.isProgramRunning):
		return runChildPreview
	case s.hasDeferredFindings:
		return stopUpdate
	}
	// A doubt about a step stays with the resource's own rules, which block at its step.
	return proceed
}

// decide completes the situation with what the run knows.
func (r *run) decide(s situation) action {
	s.canPreview = r.Preflight != nil && rules.IsPreflightEnabled(r.Settings[rules.ForecastUnavailable].Values)
	s.isInline = r.isInline()
	return decideAction(s)
}

func (r *run) isInline() bool { return r.Preflight != nil && r.Preflight.IsInline() }
