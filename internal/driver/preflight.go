package driver

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// ErrUnrepeatable stops an update whatever the enforcement levels: it would delete what the preflight's run declared.
var ErrUnrepeatable = errors.New("the inline program did not declare the same resources twice")

// Preflight runs a preview of the same stack with the same options, in a child process.
type Preflight interface {
	// RunPreview passes each child engine's calls to a new session, if newSession is set. It fails unless the last reaches AnalyzeStack.
	RunPreview(newSession func() Session) (PreviewResult, error)
	// IsInline reports a program that the Automation API serves from its own process.
	IsInline() bool
}

// PreviewResult is what a child preview has shown. A failed one has it up to its failure. Its maps are never nil.
type PreviewResult struct {
	Declarations []forecast.Declaration
	Final        []forecast.FinalResource
	Steps        map[resource.URN]forecast.Step
	// IsPartial is set if resources that could not be previewed were excluded.
	IsPartial bool
	// Exceptions are those of Pulumi's own that the engine applied to the session's findings.
	Exceptions map[Exception]bool
}

// Exception is one of Pulumi's own policy exceptions.
type Exception struct {
	Rule string
	URN  resource.URN
}

func (r PreviewResult) buildEvidence(final []forecast.FinalResource) evidence {
	known := evidence{Outputs: forecast.IndexOutputs(final), Plan: forecast.Plan{Steps: r.Steps}, Source: forecast.EngineEvents, exceptions: r.Exceptions}
	if r.IsPartial {
		known.Source = forecast.PartialEvents
	}
	return known
}

// childSession shows the child engine every block, so that its events show each exception.
type childSession struct {
	*evaluation
	applied map[resource.URN]forecast.Declaration
}

func (c childSession) Analyze(declaration forecast.Declaration) Response {
	return c.checkResource(c.declare(restoreDeclaration(c.applied, declaration)))
}

func (c childSession) AnalyzeStack(final []forecast.FinalResource) Response {
	e, _ := c.conclude(final)
	return Response{Decisions: e.decisions}
}

// restoreDeclaration prefers what an update in progress has declared. A child preview starts from that update's state,
// in which the aliases no longer match.
func restoreDeclaration(applied map[resource.URN]forecast.Declaration, declaration forecast.Declaration) forecast.Declaration {
	if original, isApplied := applied[declaration.URN]; isApplied {
		return original
	}
	return declaration
}

// evaluateChildPreview evaluates a child preview against this run's prior state. declarations are those that the
// update has been through, and summary is what it knew of them.
func (r *run) evaluateChildPreview(declarations []forecast.Declaration, summary PreviewSummary) (*evaluation, error) {
	applied, appliedSteps := map[resource.URN]forecast.Declaration{}, map[resource.URN]forecast.Step{}
	for _, declaration := range declarations {
		step := summary.Plan.Steps[declaration.URN]
		step.IsApplied = true
		applied[declaration.URN], appliedSteps[declaration.URN] = declaration, step
	}
	result, err := r.Preflight.RunPreview(func() Session {
		return childSession{r.evaluate(forecast.Preview, evidence{Plan: forecast.Plan{Steps: appliedSteps}, batch: summary.Batch, mayHaveExceptions: true}, nil), applied}
	})
	for urn, step := range appliedSteps {
		// A step that the child would take again means that the backend has not stored it yet.
		step.IsApplied = result.Steps[urn].Op == forecast.Same || result.Steps[urn].Op == ""
		result.Steps[urn] = step
	}
	known := result.buildEvidence(result.Final)
	known.batch = summary.Batch
	child := r.evaluate(forecast.Preview, known, sliceutil.Map(result.Declarations, func(d forecast.Declaration) forecast.Declaration {
		return restoreDeclaration(applied, d)
	}))
	if err == nil {
		child, _ = child.conclude(result.Final)
	}
	return child, err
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
