package driver

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
)

// evaluation applies the rules to one forecast.
type evaluation struct {
	options *Options
	*enforcement.Enforcer
	stack   *forecast.Stack
	context *rules.Context
	// ownRules are the enabled ones. They run in the pack's order, which must not matter. ranks is the order in which their findings are enforced.
	ownRules []*rules.Rule
	ranks    map[*rules.Rule]int
	// rootURN is the stack's own resource, on which findings about no particular resource are shown.
	rootURN resource.URN
	// pending are the findings that are not yet enforced.
	pending  []ruleFinding
	hasState bool
	// listed holds the resources that the engine lists at the end. It is nil until then.
	listed    map[resource.URN]bool
	codeUsage rules.CodeUsage
}

type ruleFinding struct {
	rule *rules.Rule
	rules.Finding
}

func newEvaluation(options *Options, mode forecast.Mode) *evaluation {
	sources := forecast.Sources{Providers: options.Providers, GetTraits: kube.GetTraits}
	if mode != forecast.Audit {
		sources.Snapshot, sources.SnapshotError = options.LoadState()
	}
	e := &evaluation{
		options: options, stack: forecast.NewStack(mode, options.RunOptions, sources), hasState: sources.Snapshot != nil,
		ownRules: slices.DeleteFunc(append(options.Pack.listOwnRules(), options.Settings.ListCustomRules()...), func(rule *rules.Rule) bool { return !options.isEnabled(rule) }),
	}
	e.Enforcer = enforcement.NewEnforcer(options.Settings, options.Run, e.stack)
	e.IsExcepted = e.isExcepted
	e.context, e.ranks = rules.NewContext(e.stack, options.Kube, e, options.StartTime), rankRules(e.ownRules)
	e.stack.SetGuard(e.isGuarded)
	return e
}

// testAnyRule reports whether the test is true for any enabled rule. It calls each, so that their order cannot matter.
func (e *evaluation) testAnyRule(hasTest func(*rules.Rule) bool, test func(*rules.Rule, *rules.Pass) bool) (isTrue bool) {
	for _, rule := range e.ownRules {
		if hasTest(rule) {
			e.runRule(rule, "", func(pass *rules.Pass) { isTrue = test(rule, pass) || isTrue })
		}
	}
	return isTrue
}

func (e *evaluation) isGuarded(stored *forecast.Stored) bool {
	return e.testAnyRule(func(rule *rules.Rule) bool { return rule.Guards != nil },
		func(rule *rules.Rule, pass *rules.Pass) bool { return rule.Guards(pass, stored) })
}

// isWatched reports whether any rule must not miss the resource's replacement.
func (e *evaluation) isWatched(change *forecast.Change) bool {
	return change.Old != nil && (change.IsAtRisk() || e.testAnyRule(func(rule *rules.Rule) bool { return rule.Watches != nil },
		func(rule *rules.Rule, pass *rules.Pass) bool { return rule.Watches(pass, change) }))
}

// needsPreview reports whether the state holds anything that a mandatory rule could report only after its loss.
func (e *evaluation) needsPreview() bool {
	return e.hasState && e.testAnyRule(func(rule *rules.Rule) bool {
		return (rule.NeedsPreview != nil || rule.Stack != nil) && e.options.Settings[rule].IsMandatory(e.options.Run.Stack)
	},
		func(rule *rules.Rule, pass *rules.Pass) bool {
			return rule.NeedsPreview == nil || rule.NeedsPreview(pass)
		})
}

func (e *evaluation) isExcepted(rule *rules.Rule, urn resource.URN) bool {
	// The engine shows a finding about a resource that it does not list on the stack, and matches exceptions there.
	if e.listed != nil && !e.listed[urn] {
		urn = e.rootURN
	}
	name := rule.GetPolicy().Name
	return e.options.appliedExceptions[Exception{name, urn}] || e.options.IsExcepted != nil && e.options.IsExcepted(name, urn)
}

// GetReportError implements [rules.Driver].
func (e *evaluation) GetReportError() error { return e.options.Recorder.Err() }

// DescribeStack implements [rules.Driver].
func (e *evaluation) DescribeStack() property.Map {
	stack, tags := e.options.Run.Stack, map[string]property.Value{}
	for name, value := range stack.Tags {
		tags[name] = property.New(value)
	}
	return property.NewMap(map[string]property.Value{
		"organization": property.New(stack.Organization), "project": property.New(stack.Project), "name": property.New(stack.Name),
		"tags": property.New(property.NewMap(tags)),
	})
}

// GetCodeUsage implements [rules.Driver]. It is empty until [evaluation.checkCodes] has combined the codes of all packs.
func (e *evaluation) GetCodeUsage() rules.CodeUsage { return e.codeUsage }

// checkCodes runs approval-spent, given the codes that the run has used.
func (e *evaluation) checkCodes(used enforcement.UsedCodes) []enforcement.Decision {
	e.codeUsage = e.options.Run.StackCodes.Classify(used)
	return e.applyStackRule(rules.ApprovalSpent)
}

func (e *evaluation) applyStackRule(only *rules.Rule) []enforcement.Decision {
	return e.applyRules(e.rootURN, func(rule *rules.Rule) bool { return rule == only }, checkStack).Decisions
}

func (e *evaluation) declareResource(declaration forecast.Declaration) *forecast.Change {
	change := e.stack.Declare(declaration)
	if e.rootURN == "" || change.Type == resource.RootStackType && change.Parent == nil {
		e.rootURN = change.URN
	}
	return change
}

func (e *evaluation) analyzeResource(declaration forecast.Declaration) Response {
	return e.checkResource(e.declareResource(declaration))
}

func (e *evaluation) checkResource(change *forecast.Change) Response {
	return e.applyRules(change.URN, func(rule *rules.Rule) bool { return rule.Resource != nil }, func(rule *rules.Rule, pass *rules.Pass) string {
		if rule.AppliesTo != nil && !rule.AppliesTo(change.Type) {
			return "it is about other types of resource"
		}
		rule.Resource(pass, change)
		return ""
	})
}

func (e *evaluation) analyzeStack(resources []forecast.FinalResource) Response {
	e.listed = make(map[resource.URN]bool, len(resources))
	for _, final := range resources {
		e.listed[final.URN] = true
	}
	e.stack.Finish(resources)
	return e.applyRules(e.rootURN, func(rule *rules.Rule) bool { return rule.Stack != nil }, checkStack)
}

// checkFunc calls a rule, or says why it does not apply.
type checkFunc func(*rules.Rule, *rules.Pass) (skipReason string)

func checkStack(rule *rules.Rule, pass *rules.Pass) string {
	rule.Stack(pass)
	return ""
}

func (e *evaluation) applyRules(urn resource.URN, hasCheck func(*rules.Rule) bool, check checkFunc) (response Response) {
	apply := func(rule *rules.Rule) {
		if !hasCheck(rule) || !e.options.isEnabled(rule) {
			return
		}
		var skipReason string
		if rule.NeedsUpdate && e.stack.Mode == forecast.Audit {
			skipReason = "it checks an update, and an audit has none"
		} else {
			e.runRule(rule, urn, func(pass *rules.Pass) { skipReason = check(rule, pass) })
		}
		if skipReason != "" && rule.GetPolicy() == rule {
			response.Skipped = append(response.Skipped, SkippedRule{rule.Name, skipReason})
		}
	}
	for _, rule := range e.ownRules {
		apply(rule)
	}
	slices.SortStableFunc(e.pending, func(a, b ruleFinding) int { return cmp.Compare(e.ranks[a.rule], e.ranks[b.rule]) })
	response.Decisions = e.enforcePending(urn)
	for _, rule := range selfChecks {
		apply(rule)
		response.Decisions = append(response.Decisions, e.enforcePending(urn)...)
	}
	return response
}

// runRule turns a panic into a finding of the same rule: it neither passes silently nor stops the other rules.
func (e *evaluation) runRule(rule *rules.Rule, urn resource.URN, call func(*rules.Pass)) {
	pass := e.context.NewPass(e.options.Settings[rule].Values)
	defer func() {
		if cause := recover(); cause != nil {
			// Any other value than a runtime error could quote a secret.
			description := fmt.Sprintf("a panic of type %T", cause)
			if err, ok := cause.(runtime.Error); ok {
				description = err.Error()
			}
			e.options.Log.Error("rule failed", "rule", rule.Name, "cause", description, "stack", string(debug.Stack()))
			pass.Report(rules.Finding{
				IsRuleFailure: true, DeduplicationKey: "panic " + rule.Name,
				Headline: "This rule failed (" + description + "), so it could not check this",
				Fix:      []string{"this is a bug in the rule. Run with HOLDFAST_LOG=error for the trace, and report it."},
			})
		}
		for _, finding := range pass.Findings {
			finding.URN = cmp.Or(finding.URN, urn)
			e.pending = append(e.pending, ruleFinding{rule, finding})
		}
	}()
	call(pass)
}

func (e *evaluation) enforcePending(urn resource.URN) []enforcement.Decision {
	var decisions []enforcement.Decision
	for _, pending := range e.pending {
		pending.URN = cmp.Or(pending.URN, urn)
		if decision, isNew := e.Decide(pending.rule, pending.Finding); isNew {
			decisions = append(decisions, decision)
		}
	}
	e.pending = nil
	return decisions
}
