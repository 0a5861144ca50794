package driver

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// LastCheckType marks the declaration that stands for the program's end. Its Analyze call is the last check. The engine
// shows findings only from its own calls, so a check that blocks is repeated through it, as a component of this type.
const LastCheckType = "holdfast:index:Deletions"

// Program is what the wrapper's proxy has seen of the program.
type Program interface {
	// FindOptions returns nil for a resource that it has not seen.
	FindOptions(resource.URN) *forecast.HiddenOptions
	ListURNs() []resource.URN
}

// runLastCheck runs the stack rules between the program's end and the first deletion. If they pass, their findings wait
// for AnalyzeStack.
func (u *update) runLastCheck(shownOn resource.URN) Response {
	if u.lastCheck == nil {
		u.cache.DropObjects()
		hidden := u.checkHiddenReplacements()
		response := u.checkDeletions(u.Program.ListURNs())
		response.Decisions = append(hidden, response.Decisions...)
		if u.wasBlocked = response.StopsRun(); u.wasBlocked {
			u.lastCheck = new(u.showLastResponse(response))
		} else {
			u.lastCheck = new(u.showResponse(response, false))
		}
	}
	if !u.wasBlocked {
		return Response{}
	}
	return Response{Decisions: relocate(u.lastCheck.Decisions, shownOn), Epilogue: u.lastCheck.Epilogue}
}

// checkHiddenReplacements finds, by the entries that are now marked for deletion, the replacements whose option neither
// the proxy nor a preview has shown.
func (u *update) checkHiddenReplacements() (decisions []enforcement.Decision) {
	candidates := sliceutil.Filter(u.stack.Changes(), func(c *forecast.Change) bool {
		return u.summary.StateDigest == "" && !c.HasKnownOptions() && u.isWatched(c) && c.Outcome().Op != forecast.Replace
	})
	if len(candidates) == 0 {
		return nil
	}
	current, err := u.ReadCurrentState()
	if err != nil {
		u.stack.RecordFailure(forecast.Failure{Kind: forecast.StateUnreadable, Err: err}, nil)
		return nil
	}
	marked := map[resource.URN][]resource.ID{}
	for _, entry := range sliceutil.Filter(current.Entries, func(entry forecast.Entry) bool { return entry.Delete }) {
		marked[entry.URN] = append(marked[entry.URN], entry.ID)
	}
	replaced := map[resource.URN]forecast.Step{}
	for _, c := range candidates {
		if slices.Contains(slices.Concat(marked[c.URN], marked[c.Old.URN]), c.Old.ID) {
			replaced[c.URN] = forecast.Step{Op: forecast.Replace, DeleteFirst: new(false)}
		}
	}
	if len(replaced) == 0 {
		return nil
	}
	u.replayDeclarations(u.declarations, PreviewSummary{Plan: forecast.Plan{Steps: replaced}}, u.evidence.exceptions)
	for _, urn := range slices.Sorted(maps.Keys(replaced)) {
		decisions = append(decisions, u.checkResource(u.stack.FindChange(urn)).Decisions...)
	}
	return decisions
}

// checkDeletions runs the stack rules before the engine deletes all that is neither declared nor kept.
func (e *evaluation) checkDeletions(kept []resource.URN) Response {
	urns := append(sliceutil.Map(e.declarations, func(d forecast.Declaration) resource.URN { return d.URN }), kept...)
	e.isBeforeDeletions = true
	e.finish(sliceutil.Map(urns, func(urn resource.URN) forecast.FinalResource { return forecast.FinalResource{URN: urn} }))
	return e.checkStack()
}

// matchBatch applies the batch code of exactly these findings, if the run has it.
func (e *evaluation) matchBatch(found []ruleFinding) {
	trial := evaluation{run: e.run, enforcer: e.enforcer.Clone()}
	if batch, isMatched := trial.enforcer.MatchBatch(trial.enforce(found)); isMatched {
		e.enforcer.Batch = batch
	}
}
