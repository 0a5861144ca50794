// Package driver executes one run: it builds the forecast, applies the rules and enforces their findings.
// It has no I/O and no protocol of its own, so the plugin and ruletest both call it.
package driver

import (
	"slices"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
)

// Options are all that a run depends on.
type Options struct {
	// Pack has passed [Pack.Validate].
	Pack       Pack
	Settings   config.Settings
	Mode       forecast.Mode
	Run        enforcement.Run
	RunOptions forecast.RunOptions
	StartTime  time.Time
	// SkipsPrompt is set if an update follows its preview at once.
	SkipsPrompt bool

	// LoadState returns the prior state, the same on every call. An audit does not call it.
	LoadState func() (*forecast.Snapshot, error)
	// PrefetchState, if set, starts LoadState in the background.
	PrefetchState func()
	Providers     forecast.Providers
	Kube          kube.Sources
	Recorder      Recorder
	Log           hclog.Logger

	// Preflight is nil where no child preview can be run.
	Preflight Preflight
	Handovers HandoverStore
	// WaitForSteps blocks until the state no longer has these modification times. It is nil outside a real update.
	WaitForSteps func(modifiedBefore map[resource.URN]string)
	// IsExcepted reports whether one of Pulumi's own exceptions names the rule and the URN. It is nil if they are not
	// known, as those of an organization are not.
	IsExcepted func(rule string, urn resource.URN) bool
	// ShareUsedCodes combines the codes that this pack used with those of the other packs in the run. Only the last
	// pack to call it gets them all.
	ShareUsedCodes func(enforcement.UsedCodes) (all enforcement.UsedCodes, isLast bool)

	// appliedExceptions are those that a preflight has shown.
	appliedExceptions map[Exception]bool
}

func (o *Options) isEnabled(rule *rules.Rule) bool { return o.Settings[rule].Level != apitype.Disabled }

// Recorder receives every decision of a run.
type Recorder interface {
	Add(enforcement.Decision)
	SetMode(forecast.Mode)
	// Finish is called at the end of the stack. isComplete is false if any forecast failed.
	Finish(isComplete bool)
	// Err is the error of the last write.
	Err() error
}

// Response is the result of one call from the engine.
type Response struct {
	// Decisions leave out exempt findings.
	Decisions []enforcement.Decision
	Skipped   []SkippedRule
	// Epilogue is a line to show after all findings, or "".
	Epilogue string
}

// SkippedRule is a rule that did not apply.
type SkippedRule struct{ Name, Reason string }

// Run is one preview, update or audit. It is not safe for concurrent use.
type Run struct {
	// StartError is set if the engine must not start the program.
	StartError error

	options Options
	display *display
	// hasBatchCode holds back a preview's findings, because only its end tells whether they are approved.
	hasBatchCode bool

	// preview is set in a preview. returned holds the decisions that it has returned from Analyze.
	preview  *preview
	returned map[decisionKey]bool

	// update is set in an update or an audit, once the state is needed.
	update       *evaluation
	handover     Handover
	declarations map[resource.URN]forecast.Declaration
	// skipped are the declarations that [Run.skipUnchanged] has accepted.
	skipped []forecast.Declaration
	// blockedPreflight is set until its findings are returned.
	blockedPreflight *preview
	wasBlocked       bool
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

// NewRun starts a run. An update that needs a preflight runs it now, which must be before the program starts.
func NewRun(options Options) *Run {
	r := &Run{options: options, returned: map[decisionKey]bool{}, declarations: map[resource.URN]forecast.Declaration{}}
	r.options.appliedExceptions, r.options.Run.Batch = map[Exception]bool{}, &enforcement.Batch{}
	r.display, r.hasBatchCode = newDisplay(), options.Run.HasBatchCode(options.Settings)
	switch options.Mode {
	case forecast.Preview:
		r.preview = newPreview(&r.options, forecast.Plan{}, false)
	case forecast.Deploy:
		r.prepareUpdate()
	case forecast.Audit:
	}
	return r
}

// Analyze checks the program's next resource, before the engine acts on it.
func (r *Run) Analyze(declaration forecast.Declaration) Response {
	switch {
	case r.preview != nil:
		response := r.preview.Analyze(declaration)
		// The end of the preview may still decide a Might.
		response.Decisions = slices.DeleteFunc(response.Decisions, func(d enforcement.Decision) bool {
			return d.Certainty == rules.Might || needsRepeat(d) || r.hasBatchCode
		})
		for _, decision := range response.Decisions {
			r.returned[getDecisionKey(decision)] = true
		}
		return r.showResponse(response, false)
	case r.blockedPreflight != nil:
		r.getUpdate().declareResource(declaration)
		return r.reportPreflight(declaration.URN)
	case r.skipUnchanged(declaration):
		return Response{}
	}
	e := r.getUpdate()
	if r.wasBlocked {
		e.ForgetBlocks()
	}
	change := e.declareResource(declaration)
	stops := r.settleUndecided(change)
	if len(stops) == 0 {
		stops = r.settleBeforeCascade(change)
	}
	r.declarations[declaration.URN] = declaration
	response := e.checkResource(change)
	if !slices.ContainsFunc(response.Decisions, enforcement.Decision.StopsRun) {
		response.Decisions = append(response.Decisions, stops...)
	}
	stopIndex := slices.IndexFunc(response.Decisions, enforcement.Decision.StopsRun)
	if r.wasBlocked = stopIndex >= 0; r.wasBlocked && r.options.Mode == forecast.Deploy {
		r.prepareStop(change, &response.Decisions[stopIndex])
	}
	return r.showResponse(response, r.options.Mode == forecast.Deploy)
}

// showResponse records a resource's decisions, and returns those that the terminal shows now.
func (r *Run) showResponse(response Response, isBeforeStep bool) Response {
	response = r.recordResponse(response)
	response.Decisions = r.display.selectDecisions(response.Decisions, isBeforeStep)
	return response
}

// finishDisplay returns the last decisions that the terminal shows, and the command that approves the run.
func (r *Run) finishDisplay(response Response, e *evaluation, summaryURN resource.URN) Response {
	response.Decisions = append(r.display.selectDecisions(response.Decisions, false), r.display.flushDecisions(summaryURN)...)
	response.Epilogue = e.FormatRunApproval(r.display.all, r.display.listed)
	return response
}

// AnalyzeStack checks the whole stack, after the engine's last step.
func (r *Run) AnalyzeStack(resources []forecast.FinalResource) Response {
	var response Response
	var e *evaluation
	switch {
	case r.preview != nil:
		response = r.finishPreview(resources)
		e = r.preview.evaluation
	case r.update == nil && len(r.skipped) > 0:
		e, response = r.finishUnchanged()
	default:
		if e = r.getUpdate(); r.wasBlocked {
			e.ForgetBlocks()
		}
		response = e.analyzeStack(resources)
	}
	response = r.recordResponse(response)
	response.Decisions = append(response.Decisions, r.finishReport(e)...)
	return r.finishDisplay(response, e, e.rootURN)
}

func (r *Run) finishPreview(resources []forecast.FinalResource) Response {
	response := r.preview.AnalyzeStack(resources)
	repeated := inputCollector{}
	if preflight := r.getPreflight(true); preflight != nil && (r.preview.needsSteps() || slices.ContainsFunc(r.preview.decisions, needsRepeat)) {
		// If this fails the finding stays a Might, which the update decides.
		if result, err := preflight.RunPreview(repeated); err == nil {
			r.preview = r.preview.replay(forecast.Plan{Steps: result.Steps})
		}
	}
	r.preview = r.preview.resolveBatch()
	// A blocked preview leaves no handover. If an unknown exception lets its update start, that runs a preflight.
	if !slices.ContainsFunc(r.preview.decisions, enforcement.Decision.StopsRun) && r.options.Handovers.IsAwaited() {
		handover := r.preview.buildHandover()
		if handover.Unchanged = r.preview.listUnchanged(); !handover.isEmpty() || r.preview.evaluation.needsPreview() {
			r.options.Handovers.Save(handover)
		}
	}
	r.preview.removeStable(repeated)
	response.Decisions = slices.DeleteFunc(slices.Clone(r.preview.decisions), func(d enforcement.Decision) bool { return r.returned[getDecisionKey(d)] })
	return response
}

// finishReport writes the report, and returns the findings about the run's codes and about that write.
func (r *Run) finishReport(e *evaluation) []enforcement.Decision {
	var decisions []enforcement.Decision
	if used, isLast := r.options.ShareUsedCodes(e.GetUsedCodes()); isLast {
		decisions = r.recordResponse(Response{Decisions: e.checkCodes(used)}).Decisions
	}
	r.options.Recorder.Finish(len(e.stack.Failures()) == 0)
	return append(decisions, r.recordResponse(Response{Decisions: e.applyStackRule(rules.ReportUnavailable)}).Decisions...)
}

func (r *Run) getUpdate() *evaluation {
	if r.update == nil {
		r.update = newEvaluation(&r.options, r.options.Mode)
		r.update.KeepsAllBlocks = r.options.Mode == forecast.Deploy && r.options.IsExcepted == nil
		r.update.stack.SetPlan(r.handover.Plan)
		for _, declaration := range r.skipped {
			r.declarations[declaration.URN] = declaration
			r.update.analyzeResource(declaration) // The preview has shown that it has no finding.
		}
	}
	return r.update
}

func (r *Run) recordResponse(response Response) Response {
	for _, decision := range response.Decisions {
		r.options.Log.Info("finding", "rule", decision.Rule.Name, "urn", decision.URN, "status", decision.Status)
		r.options.Recorder.Add(decision)
	}
	response.Decisions = slices.DeleteFunc(response.Decisions, func(d enforcement.Decision) bool { return d.Status == enforcement.Exempt })
	return response
}
