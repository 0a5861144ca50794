package driver

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/rules"
)

// preview is the [Session] of a preview.
type preview struct {
	*run
	// queued are the first declarations, until one needs the decrypted state. Their findings come at the end.
	queued []forecast.Declaration
	// encrypted applies no rule. It only tells which declarations can be queued.
	encrypted  *evaluation
	evaluation *evaluation
	returned   map[decisionKey]bool
}

// decisionKey identifies a decision across two evaluations of one preview.
type decisionKey struct {
	rule *rules.Rule
	urn  resource.URN
	code string
	// headline tells apart the findings of one rule on one resource that have no code.
	headline string
}

func getDecisionKey(d enforcement.Decision) decisionKey {
	if d.Code != "" {
		return decisionKey{rule: d.Rule, urn: d.URN, code: d.Code}
	}
	return decisionKey{rule: d.Rule, urn: d.URN, headline: d.Headline + d.Message}
}

func (p *preview) getEvaluation() *evaluation {
	if p.evaluation == nil {
		p.evaluation = p.evaluate(forecast.Preview, evidence{}, p.queued)
	}
	return p.evaluation
}

// canQueue lets the engine go on while the state is exported and decrypted.
func (p *preview) canQueue(declaration forecast.Declaration) bool {
	// A program loads its SDKs after it has registered its root.
	if len(p.queued) == 0 {
		return declaration.URN.QualifiedType() == resource.RootStackType
	}
	if p.encrypted == nil {
		if p.LoadEncryptedState == nil || p.LoadEncryptedState() == nil || p.RunOptions.HasRefresh() {
			return false
		}
		p.encrypted = p.newEvaluation(forecast.Preview, evidence{Snapshot: p.LoadEncryptedState()}, p.ownRules)
		p.encrypted.declare(p.queued[0])
	}
	return !p.encrypted.declare(declaration).MayEndPreview()
}

func (p *preview) Analyze(declaration forecast.Declaration) Response {
	if p.evaluation == nil && p.canQueue(declaration) {
		p.queued = append(p.queued, declaration)
		return Response{}
	}
	change := p.getEvaluation().declare(declaration)
	response := p.evaluation.checkResource(change)
	// A finding cannot be withdrawn, so one that the end of the preview may still change waits for that.
	response.Decisions = sliceutil.Filter(response.Decisions, func(d enforcement.Decision) bool {
		return d.Certainty != rules.Might && !change.IsAssumedUpdate() && !p.Run.HasBatchCode(p.Settings)
	})
	for _, decision := range response.Decisions {
		p.returned[getDecisionKey(decision)] = true
	}
	return p.showResponse(response, false)
}

func (p *preview) AnalyzeStack(final []forecast.FinalResource) Response {
	e, skipped := p.getEvaluation().conclude(final)
	if p.decide(situation{isProgramRunning: true, needsSteps: e.needsSteps()}) == runChildPreview {
		// If this fails the finding stays a Might, which the update decides.
		if result, err := p.Preflight.RunPreview(nil); err == nil {
			e, _ = p.evaluate(forecast.Preview, result.buildEvidence(final), e.declarations).conclude(final)
		}
	}
	// A blocked preview leaves no summary. If an unknown exception lets its update start, that runs a preflight.
	if p.SaveSummary != nil && !slices.ContainsFunc(e.decisions, enforcement.Decision.StopsRun) {
		p.SaveSummary(e.buildSummary())
	}
	decisions := sliceutil.Filter(e.decisions, func(d enforcement.Decision) bool { return !p.returned[getDecisionKey(d)] })
	return e.showLastResponse(Response{Decisions: decisions, Skipped: skipped})
}

// needsSteps reports whether the engine's steps would decide a finding that may block.
func (e *evaluation) needsSteps() bool {
	return slices.ContainsFunc(e.decisions, func(d enforcement.Decision) bool { return d.MayBlock && d.NeedsStep })
}
