package driver

import (
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/rules"
)

// failureTracker decides which failed forecasts forecast-unavailable reports, and when.
type failureTracker struct {
	// seenCounts holds how many of each failure's resources are accounted for.
	seenCounts map[*forecast.Failure]int
	pending    []rules.Failure
	// mandatory repeats the evaluation with the mandatory rules alone. Only its failures may block.
	mandatory *evaluation
}

// ListNewFailures implements [rules.Driver].
func (e *evaluation) ListNewFailures() []rules.Failure { return e.failures.pending }

// collectFailures returns the failures to report at a resource, or if change is nil all of them.
func (e *evaluation) collectFailures(change *forecast.Change) []rules.Failure {
	// A preview can wait for its end, and then name every resource without a forecast.
	if len(e.stack.Failures()) == 0 || change != nil && e.stack.Mode == forecast.Preview && e.stack.HasState() {
		return nil
	}
	if change == nil {
		clear(e.failures.seenCounts)
	}
	var failures []rules.Failure
	hasAdvisoryRules := len(e.mandatoryRules) < len(e.rules) && e.isMandatory(rules.ForecastUnavailable) && e.stack.HasState()
	if hasAdvisoryRules {
		failures = e.failures.takeNew(e.evaluateMandatory(), false)
	}
	failures = append(failures, e.failures.takeNew(e.stack, hasAdvisoryRules)...)
	// Blocking here would keep the resource from being re-created. The run fails at its end instead.
	if len(failures) > 0 && change != nil && change.MayBeDeleted() {
		return nil
	}
	return failures
}

func (e *evaluation) evaluateMandatory() *forecast.Stack {
	if e.failures.mandatory == nil {
		e.failures.mandatory = e.newEvaluation(e.stack.Mode, e.evidence, e.mandatoryRules)
	}
	m := e.failures.mandatory
	for _, declaration := range e.declarations[len(m.declarations):] {
		m.findAtResource(m.declare(declaration))
	}
	if e.stack.IsFinished() {
		m.isBeforeDeletions = e.isBeforeDeletions
		m.finish(e.final)
		m.findBeforeSteps()
		m.runRules(m.rules, nil, callStack)
	}
	return m.stack
}

func (t failureTracker) takeNew(stack *forecast.Stack, isOptional bool) (failures []rules.Failure) {
	for _, failure := range stack.Failures() {
		if count, isSeen := t.seenCounts[failure]; !isSeen || count < len(failure.Resources) {
			urns := sliceutil.Map(failure.Resources[count:], (*forecast.Resource).GetURN)
			failures, t.seenCounts[failure] = append(failures, rules.Failure{Failure: failure, URNs: urns, IsOptional: isOptional}), len(failure.Resources)
		}
	}
	return failures
}
