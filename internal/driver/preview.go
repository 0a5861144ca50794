package driver

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
)

// preview evaluates one preview. It keeps the engine's calls, because the end of a preview can show that a forecast
// was wrong, and the rules then run again.
type preview struct {
	options        *Options
	plan           forecast.Plan
	keepsAllBlocks bool
	// mayAssume is set while the engine's calls arrive, and unset when they are repeated.
	mayAssume bool
	// applied replaces the declarations of the resources that an update in progress has been through. A child preview
	// starts from that update's state, in which their aliases no longer match.
	applied map[resource.URN]forecast.Declaration
	// evaluation is nil until a resource other than the root needs the state.
	evaluation *evaluation

	declarations []forecast.Declaration
	isDeclared   map[resource.URN]bool
	final        []forecast.FinalResource
	isFinished   bool
	// decisions are all so far. stackIndex is that of the first from a stack rule.
	decisions  []enforcement.Decision
	stackIndex int
	// hasExactSteps is set if the plan is from the engine's events, not inferred from outputs.
	hasExactSteps bool
	// inconclusive are the resources that a hidden option may replace without a trace in their outputs.
	inconclusive []resource.URN
}

func newPreview(options *Options, plan forecast.Plan, keepsAllBlocks bool) *preview {
	return &preview{options: options, plan: plan, keepsAllBlocks: keepsAllBlocks, mayAssume: true, isDeclared: map[resource.URN]bool{}}
}

// Analyze implements [Handler].
func (p *preview) Analyze(declaration forecast.Declaration) Response {
	// A child engine that has loaded this pack twice makes each call twice.
	if p.isDeclared[declaration.URN] {
		return Response{}
	}
	if original, isApplied := p.applied[declaration.URN]; isApplied {
		declaration = original
	}
	p.isDeclared[declaration.URN], p.declarations = true, append(p.declarations, declaration)
	// A program loads its SDKs after it has registered its root. Not waiting for the state here lets the two overlap.
	if len(p.declarations) == 1 && declaration.URN.QualifiedType() == resource.RootStackType {
		return Response{}
	}
	p.startEvaluation(len(p.declarations) - 1)
	response := p.evaluation.analyzeResource(declaration)
	p.decisions = append(p.decisions, response.Decisions...)
	// A finding cannot be withdrawn, so one that rests on an assumption waits for the end of the preview.
	if p.evaluation.stack.FindChange(declaration.URN).IsAssumedUpdate() {
		response.Decisions = nil
	}
	return response
}

// startEvaluation waits for the state, and analyzes the first count declarations, which were deferred.
func (p *preview) startEvaluation(count int) {
	if p.evaluation != nil {
		return
	}
	p.evaluation = newEvaluation(p.options, forecast.Preview)
	p.evaluation.KeepsAllBlocks = p.keepsAllBlocks
	p.evaluation.stack.SetPlan(p.plan)
	if p.evaluation.stack.SetPlannedOutputs(p.final); p.mayAssume {
		p.evaluation.stack.AllowAssumptions()
	}
	for _, declaration := range p.declarations[:count] {
		p.decisions = append(p.decisions, p.evaluation.analyzeResource(declaration).Decisions...)
	}
}

// AnalyzeStack implements [Handler]. It returns every decision of the preview.
func (p *preview) AnalyzeStack(resources []forecast.FinalResource) Response {
	if p.isFinished {
		return Response{}
	}
	p.startEvaluation(len(p.declarations))
	if p.final, p.mayAssume = resources, false; !p.evaluation.stack.ConfirmAssumptions(resources) {
		p.evaluation, p.decisions = nil, nil
		p.startEvaluation(len(p.declarations))
	}
	plan, inconclusive := p.evaluation.stack.InferPlan()
	maps.Copy(plan.Steps, p.plan.Steps)
	p.isFinished = true
	var skipped []SkippedRule
	if p.addPlan(plan) {
		skipped = p.finishEvaluation()
	} else {
		*p = *p.repeatCalls(plan, p.keepsAllBlocks)
	}
	for _, change := range inconclusive {
		p.inconclusive = append(p.inconclusive, change.URN)
	}
	return Response{Decisions: p.decisions, Skipped: skipped}
}

// addPlan reports whether the forecasts so far still hold.
func (p *preview) addPlan(plan forecast.Plan) bool {
	p.startEvaluation(len(p.declarations))
	return p.evaluation.stack.AddPlan(plan)
}

func (p *preview) finishEvaluation() []SkippedRule {
	response := p.evaluation.analyzeStack(p.final)
	p.stackIndex, p.decisions = len(p.decisions), append(p.decisions, response.Decisions...)
	return response.Skipped
}

// replay evaluates the same calls again, with the engine's own steps.
func (p *preview) replay(plan forecast.Plan) *preview {
	replayed := p.repeatCalls(plan, false)
	replayed.hasExactSteps = true
	return replayed
}

func (p *preview) repeatCalls(plan forecast.Plan, keepsAllBlocks bool) *preview {
	repeated := newPreview(p.options, plan, keepsAllBlocks)
	repeated.declarations, repeated.final, repeated.isFinished, repeated.mayAssume = p.declarations, p.final, p.isFinished, false
	repeated.isDeclared = p.isDeclared
	repeated.startEvaluation(len(p.declarations))
	if repeated.stackIndex = len(repeated.decisions); p.isFinished {
		repeated.finishEvaluation()
	}
	return repeated
}

// needsSteps reports whether the engine's steps would decide a finding that may block.
func (p *preview) needsSteps() bool {
	return slices.ContainsFunc(p.decisions, func(d enforcement.Decision) bool { return d.MayBlock && d.NeedsPlan })
}

// resolveBatch returns the preview with its batch code applied, if the run has the one for these findings.
func (p *preview) resolveBatch() *preview {
	if !p.isFinished || !p.evaluation.ResolveBatch(p.decisions) {
		return p
	}
	resolved := p.repeatCalls(p.evaluation.stack.GetPlan(), false)
	resolved.hasExactSteps, resolved.inconclusive = p.hasExactSteps, p.inconclusive
	return resolved
}
