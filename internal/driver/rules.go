package driver

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
)

// hook returns one of a rule's functions, or nil.
type hook func(*rules.Rule) func(*rules.Pass, *forecast.Change)

func callResource(rule *rules.Rule) func(*rules.Pass, *forecast.Change)   { return rule.Resource }
func callBeforeStep(rule *rules.Rule) func(*rules.Pass, *forecast.Change) { return rule.BeforeStep }

func callStack(rule *rules.Rule) func(*rules.Pass, *forecast.Change) {
	if rule.Stack == nil {
		return nil
	}
	return func(pass *rules.Pass, _ *forecast.Change) { rule.Stack(pass) }
}

// runRules calls one function of each rule for the change, or if that is nil for the stack.
func (e *evaluation) runRules(list []*rules.Rule, change *forecast.Change, hook hook) (found []ruleFinding, skipped []SkippedRule) {
	urn := e.rootURN
	if change != nil {
		urn = change.URN
	}
	for _, rule := range list {
		var skipReason string
		switch check := hook(rule); {
		case check == nil || !e.isEnabled(rule):
		case rule.NeedsUpdate && e.stack.Mode == forecast.Audit:
			skipReason = "it checks an update, and an audit has none"
		case change != nil && rule.AppliesTo != nil && !e.testRule(rule, func(*rules.Pass) bool { return rule.AppliesTo(change.Type) }):
			skipReason = "it is about other types of resource"
		default:
			for _, finding := range e.callRule(rule, func(pass *rules.Pass) { check(pass, change) }) {
				finding.URN = cmp.Or(finding.URN, urn)
				// A team's rule that does not say which values it is about is about all that change.
				if finding.Changes == nil && change != nil && change.Old != nil && !slices.Contains(rules.BuiltIn, rule.GetPolicy()) && !slices.Contains(rules.SelfChecks, rule) {
					finding.Changes = findings.ListChangedInputs(change.Old.Inputs(), change.Inputs(), func(string) bool { return true })
				}
				found = append(found, ruleFinding{rule, finding})
			}
		}
		if skipReason != "" && rule.GetPolicy() == rule {
			skipped = append(skipped, SkippedRule{rule.Name, skipReason})
		}
	}
	return found, skipped
}

// callRule turns a panic into a finding of the same rule: it neither passes silently nor stops the other rules.
func (e *evaluation) callRule(rule *rules.Rule, call func(*rules.Pass)) (found []rules.Finding) {
	pass := e.context.NewPass(e.Settings[rule].Values)
	defer func() {
		if cause := recover(); cause != nil {
			// Any other value than a runtime error could quote a secret.
			description := fmt.Sprintf("a panic of type %T", cause)
			if err, ok := cause.(runtime.Error); ok {
				description = err.Error()
			}
			e.Log.Error("rule failed", "rule", rule.Name, "cause", description, "stack", string(debug.Stack()))
			pass.Report(rules.Finding{
				Certainty: rules.Unchecked, DeduplicationKey: "panic " + rule.Name,
				Headline: "This rule failed (" + description + "), so it could not check this",
				Fix:      []string{"this is a bug in the rule. Run with HOLDFAST_LOG=error for the trace, and report it."},
			})
		}
		found = pass.Findings
	}()
	call(pass)
	return nil
}

// testRule calls one of a rule's predicates. One that panics is true, which errs towards checking more.
func (e *evaluation) testRule(rule *rules.Rule, test func(*rules.Pass) bool) bool {
	isTrue := true
	e.callRule(rule, func(pass *rules.Pass) { isTrue = test(pass) })
	return isTrue
}

func (e *evaluation) isGuarded(list []*rules.Rule, stored *forecast.Stored) bool {
	return slices.ContainsFunc(list, func(rule *rules.Rule) bool {
		return rule.Guards != nil && e.testRule(rule, func(pass *rules.Pass) bool { return rule.Guards(pass, stored) })
	})
}

// isWatched reports whether a mandatory rule must not miss the resource's replacement.
func (e *evaluation) isWatched(change *forecast.Change) bool {
	return change.Old != nil && slices.ContainsFunc(e.mandatoryRules, func(rule *rules.Rule) bool {
		return e.testRule(rule, func(pass *rules.Pass) bool {
			return rule.Guards != nil && (rule.Guards(pass, change.Old) || change.ReachesGuarded() && change.DeletesFirstByOption()) ||
				rule.Watches != nil && rule.Watches(pass, change)
		})
	})
}

// needsPreview reports whether the state holds anything that a mandatory rule could report only after its loss.
func (e *evaluation) needsPreview() bool {
	return e.stack.HasState() && slices.ContainsFunc(e.mandatoryRules, func(rule *rules.Rule) bool {
		// Another run can harm an inline program, and the last check precedes all but a refresh.
		if e.Program != nil && e.isInline() && !rule.StopsRefresh {
			return false
		}
		return rule.NeedsPreview == nil && rule.Stack != nil || rule.NeedsPreview != nil && e.testRule(rule, rule.NeedsPreview)
	})
}
