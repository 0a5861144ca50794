package driver

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
)

// evidence is all that an evaluation knows besides the engine's calls. More evidence takes a new evaluation.
type evidence struct {
	forecast.Evidence
	facts []findings.Fact
	batch enforcement.Batch
	// exceptions are those that a child preview has shown.
	exceptions map[Exception]bool
	// mayHaveExceptions is set if the engine may apply others, which are not known.
	mayHaveExceptions bool
}

// evaluation applies the rules to the engine's calls, under one value of the evidence.
type evaluation struct {
	*run
	evidence evidence
	rules    []*rules.Rule
	stack    *forecast.Stack
	context  *rules.Context
	builder  *findings.Builder
	enforcer *enforcement.Enforcer

	// declarations and final are the engine's calls so far.
	declarations []forecast.Declaration
	final        []forecast.FinalResource
	listed       map[resource.URN]bool
	// isBeforeDeletions is set in a last check and in a destroy.
	isBeforeDeletions bool
	// rootURN is the stack's own resource, on which findings about no particular resource are shown.
	rootURN resource.URN
	// decisions are all so far. stackIndex is that of the first from a Stack function.
	decisions  []enforcement.Decision
	stackIndex int
	failures   failureTracker
	codeUsage  rules.CodeUsage
}

type ruleFinding struct {
	rule *rules.Rule
	rules.Finding
}

func (r *run) newEvaluation(mode forecast.Mode, known evidence, list []*rules.Rule) *evaluation {
	if mode != forecast.Audit && known.Snapshot == nil {
		known.Snapshot, known.SnapshotError = r.LoadState()
	}
	e := &evaluation{run: r, evidence: known, rules: list, failures: failureTracker{seenCounts: map[*forecast.Failure]int{}}}
	e.stack = forecast.NewStack(mode, r.RunOptions, known.Evidence, forecast.Sources{
		Providers: r.cache, FindConsumers: r.FindConsumers, GetTraits: kube.GetTraits, IsGuarded: func(s *forecast.Stored) bool { return e.isGuarded(list, s) },
	})
	e.context, e.builder = rules.NewContext(e.stack, r.Kube, e, r.StartTime, known.facts)
	e.enforcer = enforcement.NewEnforcer(r.Settings, r.Run, e.stack)
	e.enforcer.Batch, e.enforcer.IsExcepted, e.enforcer.KeepsAllBlocks = known.batch, e.isExcepted, known.mayHaveExceptions
	return e
}

// evaluate checks the declarations on a new stack.
func (r *run) evaluate(mode forecast.Mode, known evidence, declarations []forecast.Declaration) *evaluation {
	e := r.newEvaluation(mode, known, r.ownRules)
	for _, declaration := range declarations {
		e.checkResource(e.declare(declaration))
	}
	return e
}

// conclude is the loop that ends a preview. It evaluates the same calls again for as long as that yields evidence which
// changes the result: the planned outputs, the steps that they imply, and a batch code for the findings.
func (e *evaluation) conclude(final []forecast.FinalResource) (_ *evaluation, skipped []SkippedRule) {
	for {
		e.finish(final)
		next := e.evidence
		if e.stack.IsFinished() {
			skipped = e.checkStack().Skipped
			var isMatched bool
			if next.batch, isMatched = e.enforcer.MatchBatch(e.decisions); !isMatched {
				return e, skipped
			}
		}
		e = e.evaluate(forecast.Preview, next, e.declarations)
	}
}

func (e *evaluation) declare(declaration forecast.Declaration) *forecast.Change {
	change := e.stack.Declare(declaration)
	if e.declarations = append(e.declarations, declaration); e.rootURN == "" || change.Type == resource.RootStackType && change.Parent == nil {
		e.rootURN = change.URN
	}
	return change
}

func (e *evaluation) finish(final []forecast.FinalResource) {
	e.final, e.listed = final, make(map[resource.URN]bool, len(final))
	if e.isBeforeDeletions {
		e.stack.FinishProgram(final)
	} else {
		e.evidence.Evidence = e.stack.Finish(final)
	}
	for _, r := range final {
		e.listed[r.URN] = true
	}
}

// findAtResource returns the findings of the call about one resource.
func (e *evaluation) findAtResource(change *forecast.Change) ([]ruleFinding, []SkippedRule) {
	found, skipped := e.runRules(e.rules, change, callResource)
	if e.stack.Mode == forecast.Deploy {
		late, _ := e.runRules(e.rules, change, callBeforeStep)
		found = append(found, late...)
	}
	return found, skipped
}

// findBeforeSteps returns the findings that a preview has left to its end, and an update has at each resource.
func (e *evaluation) findBeforeSteps() (found []ruleFinding) {
	list := sliceutil.Filter(e.rules, func(rule *rules.Rule) bool { return rule.BeforeStep != nil && e.stack.Mode == forecast.Preview })
	for _, change := range e.stack.Changes() {
		late, _ := e.runRules(list, change, callBeforeStep)
		found = append(found, late...)
	}
	return found
}

func (e *evaluation) checkResource(change *forecast.Change) Response {
	found, skipped := e.findAtResource(change)
	return e.addSelfChecks(Response{Decisions: e.enforce(found), Skipped: skipped}, change, callResource)
}

func (e *evaluation) checkStack() Response {
	decisions := e.enforce(e.findBeforeSteps())
	e.stackIndex = len(e.decisions)
	found, skipped := e.runRules(e.rules, nil, callStack)
	if e.isBeforeDeletions {
		e.matchBatch(found)
	}
	return e.addSelfChecks(Response{Decisions: append(decisions, e.enforce(found)...), Skipped: skipped}, nil, callStack)
}

func (e *evaluation) addSelfChecks(response Response, change *forecast.Change, hook hook) Response {
	e.failures.pending = e.collectFailures(change)
	found, skipped := e.runRules(rules.SelfChecks, change, hook)
	return Response{Decisions: append(response.Decisions, e.enforce(found)...), Skipped: append(response.Skipped, skipped...)}
}

func (e *evaluation) enforce(found []ruleFinding) (decisions []enforcement.Decision) {
	slices.SortStableFunc(found, func(a, b ruleFinding) int { return cmp.Compare(e.ranks[a.rule], e.ranks[b.rule]) })
	for _, f := range found {
		if decision, isNew := e.enforcer.Decide(f.rule, f.Finding); isNew {
			decisions = append(decisions, decision)
		}
	}
	e.decisions = append(e.decisions, decisions...)
	return decisions
}

func (e *evaluation) isExcepted(rule *rules.Rule, urn resource.URN) bool {
	// The engine shows a finding about a resource that it does not list on the stack, and matches exceptions there.
	if e.listed != nil && !e.listed[urn] {
		urn = e.rootURN
	}
	name := rule.GetPolicy().Name
	return e.evidence.exceptions[Exception{name, urn}] || e.IsExcepted != nil && e.IsExcepted(name, urn)
}

// GetReportError implements [rules.Driver].
func (e *evaluation) GetReportError() error { return e.Recorder.Err() }

// DescribeStack implements [rules.Driver].
func (e *evaluation) DescribeStack() property.Map {
	stack, tags := e.Run.Stack, map[string]property.Value{}
	for name, value := range stack.Tags {
		tags[name] = property.New(value)
	}
	return property.NewMap(map[string]property.Value{
		"organization": property.New(stack.Organization), "project": property.New(stack.Project), "name": property.New(stack.Name),
		"tags": property.New(property.NewMap(tags)),
	})
}

// GetCodeUsage implements [rules.Driver]. It is empty until the codes of all packs are combined.
func (e *evaluation) GetCodeUsage() rules.CodeUsage { return e.codeUsage }
