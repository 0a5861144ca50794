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
	"github.com/holdfast-policy/holdfast/internal/cache"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/display"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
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
	// LoadState returns the prior state, the same on every call. An audit does not call it.
	LoadState func() (*forecast.Snapshot, error)
	// LoadEncryptedState returns the state sooner than LoadState, if decrypting it is slow, and otherwise nil. It can be nil.
	LoadEncryptedState func() *forecast.Snapshot
	Providers          forecast.Providers
	Kube               kube.Sources
	// FindConsumers returns the same on every call. It can be nil.
	FindConsumers func() forecast.Consumers
	Recorder      Recorder
	Log           hclog.Logger
	// Preflight is nil for a command that does not run the program.
	Preflight Preflight
	// SaveSummary is set in a preview that an update follows. Summary is what that saved, if the project is unchanged since.
	SaveSummary func(PreviewSummary)
	Summary     *PreviewSummary
	// WaitForSteps blocks until the state no longer has these modification times. It is nil outside a real update.
	WaitForSteps func(modifiedBefore map[resource.URN]string)
	// Program is set in an update that has a last check.
	Program Program
	// ReadCurrentState returns the state as the update has changed it so far. It is needed only with Program.
	ReadCurrentState func() (*forecast.Snapshot, error)
	// IsExcepted reports whether one of Pulumi's own exceptions names the rule and the URN. It is nil if they are not
	// known, as those of an organization are not.
	IsExcepted func(rule string, urn resource.URN) bool
	// ShareUsedCodes combines the codes that this pack used with those of the other packs in the run. Only the last
	// pack to call it gets them all.
	ShareUsedCodes func(enforcement.UsedCodes) (all enforcement.UsedCodes, isLast bool)
}

// Recorder receives every decision of a run.
type Recorder interface {
	Add(enforcement.Decision)
	SetMode(forecast.Mode)
	// Finish is called at the end of the stack. isComplete is false if any check failed.
	Finish(isComplete bool)
	// Err is the error of the last write.
	Err() error
}

// Response is the result of one call from the engine.
type Response struct {
	// Decisions leave out exempt findings, and others that are only for the report.
	Decisions []enforcement.Decision
	Skipped   []SkippedRule
	// Epilogue is a line to show after all findings, or "".
	Epilogue string
}

// StopsRun reports whether any of the decisions does.
func (r Response) StopsRun() bool {
	return slices.ContainsFunc(r.Decisions, enforcement.Decision.StopsRun)
}

// SkippedRule is a rule that did not apply.
type SkippedRule struct{ Name, Reason string }

// Session receives the engine's calls for one run. It is not safe for concurrent use.
type Session interface {
	// Analyze checks the program's next resource, before the engine acts on it.
	Analyze(forecast.Declaration) Response
	// AnalyzeStack checks the whole stack, after the engine's last step.
	AnalyzeStack([]forecast.FinalResource) Response
}

// run is what all evaluations of a session share.
type run struct {
	Options
	cache   *cache.Cache
	display *display.Display
	// ownRules are the enabled ones, and mandatoryRules those of them that can block. Their order must not matter.
	ownRules, mandatoryRules []*rules.Rule
	// ranks is the order in which their findings are enforced.
	ranks map[*rules.Rule]int
}

// Start begins a run, and must precede the program. After an error the engine must not start that.
func Start(options Options) (Session, error) {
	switch r := newRun(options); r.Mode {
	case forecast.Preview:
		return &preview{run: r, returned: map[decisionKey]bool{}}, nil
	case forecast.Deploy:
		return r.startUpdate()
	default:
		return audit{r.evaluate(forecast.Audit, evidence{}, nil)}, nil
	}
}

func newRun(options Options) *run {
	r := &run{Options: options, cache: cache.New(options.Providers), display: display.New()}
	r.Kube = r.cache.WrapSources(r.Kube)
	r.ownRules = sliceutil.Filter(append(r.Pack.listOwnRules(), r.Settings.ListCustomRules()...), r.isEnabled)
	r.mandatoryRules, r.ranks = sliceutil.Filter(r.ownRules, r.isMandatory), rankRules(r.ownRules)
	return r
}

func (r *run) isEnabled(rule *rules.Rule) bool { return r.Settings[rule].Level != apitype.Disabled }

func (r *run) isMandatory(rule *rules.Rule) bool { return r.Settings[rule].IsMandatory(r.Run.Stack) }

// showResponse records decisions, and returns those that the terminal shows now.
func (r *run) showResponse(response Response, isBeforeStep bool) Response {
	for _, decision := range response.Decisions {
		r.Log.Info("finding", "rule", decision.Rule.Name, "urn", decision.URN, "status", decision.Status)
		r.Recorder.Add(decision)
	}
	response.Decisions = r.display.SelectDecisions(sliceutil.Filter(response.Decisions, func(d enforcement.Decision) bool { return d.Status != enforcement.Exempt && !d.IsReportOnly }), isBeforeStep)
	return response
}

// showLastResponse adds the findings about the run's codes and its report, all that was held back, and the command that approves the run.
func (e *evaluation) showLastResponse(response Response) Response {
	return e.addLastDecisions(e.showResponse(response, false))
}

// addLastDecisions is showLastResponse for a response that is recorded already.
func (e *evaluation) addLastDecisions(response Response) Response {
	showRule := func(rule *rules.Rule) {
		found, _ := e.runRules([]*rules.Rule{rule}, nil, callStack)
		response.Decisions = append(response.Decisions, e.showResponse(Response{Decisions: e.enforce(found)}, false).Decisions...)
	}
	if e.stack.IsFinished() {
		if used, isLast := e.ShareUsedCodes(e.enforcer.GetUsedCodes()); isLast {
			e.codeUsage = e.Run.StackCodes.Classify(used)
			showRule(rules.ApprovalSpent)
		}
		isUnchecked := func(d enforcement.Decision) bool { return d.Certainty == rules.Unchecked }
		e.Recorder.Finish(len(e.stack.Failures()) == 0 && !slices.ContainsFunc(e.display.All, isUnchecked))
		showRule(rules.ReportUnavailable)
	}
	response.Decisions = append(response.Decisions, e.display.FlushDecisions(e.rootURN)...)
	response.Epilogue = e.enforcer.FormatRunApproval(e.display.All, e.display.Listed)
	return response
}

// audit is the [Session] of `pulumi policy analyze`.
type audit struct{ *evaluation }

func (a audit) Analyze(declaration forecast.Declaration) Response {
	return a.showResponse(a.checkResource(a.declare(declaration)), false)
}

func (a audit) AnalyzeStack(final []forecast.FinalResource) Response {
	a.finish(final)
	return a.showLastResponse(a.checkStack())
}
