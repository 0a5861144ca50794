package driver

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

// update is the [Session] of an update that has passed its preview.
type update struct {
	*evaluation
	summary    PreviewSummary
	wasBlocked bool
	// lastCheck is the result of that, once it has run.
	lastCheck *Response
}

// startUpdate takes over the result of the update's preview, or else runs a preflight.
func (r *run) startUpdate() (Session, error) {
	mayPreview := r.Summary == nil || r.Summary.NeedsSteps
	if r.isInline() {
		mayPreview = r.Program == nil || r.Run.HasBatchCode(r.Settings) || r.Summary != nil && r.Summary.NeedsSteps
	}
	if mayPreview || r.RunOptions.HasRefresh() {
		return r.newUpdate(false)
	}
	// At most a changed state can still call for a preflight, so the export may overlap the start of the program.
	return &lazySession{canQueueRoot: r.Program != nil, get: sync.OnceValue(func() Session {
		session, _ := r.newUpdate(true) // It is too late for an error, and only an inline program's preflight or a refresh has one.
		return session
	})}, nil
}

func (r *run) newUpdate(isProgramRunning bool) (Session, error) {
	var summary PreviewSummary
	snapshot, _ := r.LoadState()
	isCurrent := r.Summary != nil && snapshot != nil && r.Summary.StateDigest == snapshot.Digest && r.Summary.HasLastCheck == r.RunOptions.HasLastCheck
	if isCurrent {
		summary = *r.Summary
	}
	u := &update{evaluation: r.evaluateSummary(summary, evidence{}), summary: summary}
	start := situation{
		isProgramRunning: isProgramRunning, lacksSummary: !isCurrent, needsPreview: !isCurrent && u.needsPreview(),
		hasBatchCode: r.Run.HasBatchCode(r.Settings), needsSteps: summary.NeedsSteps,
	}
	if r.decide(start) == proceed {
		return u, nil
	}
	child, err := r.evaluateChildPreview(nil, PreviewSummary{})
	switch {
	case errors.Is(err, ErrUnrepeatable):
		r.Recorder.Add(enforcement.Decision{Rule: rules.ForecastUnavailable, Status: enforcement.Blocked, URN: child.rootURN, Message: err.Error()})
		return nil, err
	case slices.ContainsFunc(child.decisions, enforcement.Decision.StopsRun):
		blocked := &blockedUpdate{preflight: child}
		return blocked, blocked.stopBeforeRefresh()
	case err == nil:
		u.summary = child.buildSummary()
	}
	r.cache.DropReads()
	u.evaluation = r.evaluateSummary(u.summary, evidence{PreflightError: err, exceptions: child.evidence.exceptions})
	return u, nil
}

// evaluateSummary starts an update's evaluation, with what the summary adds to the evidence.
func (r *run) evaluateSummary(summary PreviewSummary, known evidence) *evaluation {
	known.Plan, known.facts, known.batch, known.mayHaveExceptions = summary.Plan, summary.Facts, summary.Batch, r.IsExcepted == nil
	return r.evaluate(forecast.Deploy, known, nil)
}

func (u *update) Analyze(declaration forecast.Declaration) Response {
	if u.Program != nil {
		if declaration.URN.Type() == LastCheckType {
			return u.runLastCheck(declaration.URN)
		}
		declaration.Options = u.Program.FindOptions(declaration.URN)
	}
	if u.wasBlocked {
		u.enforcer.ForgetBlocks()
	}
	u.declare(declaration)
	stops := u.resolveDeferredFindings()
	if len(stops) == 0 {
		stops = u.resolveBeforeCascade()
	}
	change := u.getCurrentChange()
	response := u.checkResource(change)
	if !response.StopsRun() {
		response.Decisions = append(response.Decisions, stops...)
	}
	stopIndex := slices.IndexFunc(response.Decisions, enforcement.Decision.StopsRun)
	if u.wasBlocked = stopIndex >= 0; u.wasBlocked {
		u.prepareStop(change, &response.Decisions[stopIndex])
	}
	if change.MayChange() {
		u.cache.DropObjects()
	}
	return u.showResponse(response, true)
}

// getCurrentChange returns the resource at which the engine waits.
func (u *update) getCurrentChange() *forecast.Change { return u.stack.Changes()[len(u.declarations)-1] }

func (u *update) AnalyzeStack(final []forecast.FinalResource) Response {
	if u.lastCheck != nil {
		return u.addLastDecisions(*u.lastCheck)
	}
	if u.wasBlocked {
		u.enforcer.ForgetBlocks()
	}
	u.cache.DropObjects()
	u.finish(final)
	return u.showLastResponse(u.checkStack())
}

// blockedUpdate is the [Session] of an update whose preflight was blocked. It answers every call with those findings.
type blockedUpdate struct {
	preflight *evaluation
	response  *Response
}

// stopBeforeRefresh returns the first finding that must stop a refresh, as an error.
func (b *blockedUpdate) stopBeforeRefresh() error {
	decisions := b.preflight.decisions
	index := slices.IndexFunc(decisions, func(d enforcement.Decision) bool { return d.Rule.StopsRefresh && d.StopsRun() })
	if index < 0 || !b.preflight.stack.IsRefreshEnabled() {
		return nil
	}
	b.AnalyzeStack(nil) // For the reports.
	return fmt.Errorf("%s: %s", decisions[index].Rule.Name, decisions[index].RenderDiagnostic())
}

func (b *blockedUpdate) Analyze(declaration forecast.Declaration) Response {
	if b.response == nil {
		b.preflight.Recorder.SetMode(forecast.Preview)
		b.response = new(b.preflight.showLastResponse(Response{Decisions: relocate(b.preflight.decisions, declaration.URN)}))
	}
	return *b.response
}

func (b *blockedUpdate) AnalyzeStack([]forecast.FinalResource) Response {
	return b.Analyze(forecast.Declaration{URN: b.preflight.rootURN})
}
