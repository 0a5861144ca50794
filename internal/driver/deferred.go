package driver

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/rules"
)

// resolveDeferredFindings decides what the preview could not, now that the update knows the current resource's inputs.
// It previews the rest of the update while the engine waits, and returns the findings of stack rules that must stop it.
func (u *update) resolveDeferredFindings() []enforcement.Decision {
	change := u.getCurrentChange()
	deferred, isDeferred := u.summary.Deferred[change.URN]
	if change.Old == nil || !isDeferred && (!change.Old.MayBeReplacedByOption() || !u.isWatched(change)) || change.Outcome().Gone() {
		return nil
	}
	s := situation{isProgramRunning: true, needsSteps: change.Outcome().Doubt == forecast.StoredOption}
	if change.Old.IsManaged() && change.Outcome().Op != forecast.Replace {
		// The findings were about its replacement, which a hidden option can still ask for.
		deferred, s.needsSteps = nil, s.needsSteps || isDeferred && !change.HasKnownOptions()
	} else if u.Program != nil && !change.MayDeleteFirst() {
		deferred = nil // The last check precedes the deletion of the old object.
	}
	reason := noPreviewReason
	if s.hasDeferredFindings = len(deferred) > 0; u.decide(s) == runChildPreview {
		child, err := u.previewRemainder()
		if reason, s.hasPreviewed = describePreviewFailure(err), true; err == nil {
			if blocked := sliceutil.Filter(child.decisions[child.stackIndex:], enforcement.Decision.StopsRun); len(blocked) > 0 {
				return relocate(blocked, change.URN)
			}
			deferred = u.summary.Deferred[change.URN]
			reason = "A preview still cannot tell: a value that it depends on is not known yet, or the backend does not serve the state of this update."
		}
	}
	if s.hasDeferredFindings = len(deferred) > 0; u.decide(s) == proceed {
		return nil
	}
	return u.stopAtDeferred(deferred, fmt.Sprintf("that depends on %s %q", change.Type, change.Name()), reason)
}

// resolveBeforeCascade decides the findings about later resources before a cascade starts. A stop at one of those would
// come between the deletion of a casualty and its re-creation.
func (u *update) resolveBeforeCascade() []enforcement.Decision {
	var deferred []DeferredFinding
	var sources []*forecast.Change
	change := u.getCurrentChange()
	isPending := func(urn resource.URN) bool { return urn == change.URN || u.stack.FindChange(urn) == nil }
	for _, dependent := range u.summary.Dependent {
		if u.stack.FindChange(dependent.Deciding) == nil && !slices.ContainsFunc(dependent.Sources, isPending) {
			deferred, sources = append(deferred, dependent.Finding), append(sources, sliceutil.Map(dependent.Sources, u.stack.FindChange)...)
		}
	}
	// If listDeleted is non-empty, blocking would prevent those resources' re-creation.
	s := situation{isProgramRunning: true, hasDeferredFindings: len(deferred) > 0 && change.MayStartCascade() && len(u.listDeleted(change)) == 0}
	reason := noPreviewReason
	switch u.decide(s) {
	case proceed:
		return nil
	case stopUpdate:
	case runChildPreview:
		u.waitForSteps(sources)
		child, err := u.previewRemainder()
		// A provider can fail a preview at the very replacement that was found.
		blocked := sliceutil.Filter(child.decisions, func(d enforcement.Decision) bool { return d.StopsRun() && (isPending(d.URN) || d.URN == u.rootURN) })
		if reason = describePreviewFailure(err); len(blocked) > 0 || err == nil {
			// Another preview would not decide what this one could not.
			u.summary.Dependent = slices.DeleteFunc(u.summary.Dependent, func(d DependentFinding) bool { return !slices.ContainsFunc(d.Sources, isPending) })
			return relocate(blocked, change.URN)
		}
	}
	return u.stopAtDeferred(deferred, fmt.Sprintf("a later stop would leave what depends on %s %q deleted", change.Type, change.Name()), reason)
}

const noPreviewReason = "No preview can run now: the program is inline, or the preflight is off."

func describePreviewFailure(err error) string {
	return fmt.Sprintf("The preview that Holdfast ran to decide it failed: %v.", err)
}

// previewRemainder previews the update from the current resource on. Unless that fails, the update is evaluated again
// with the result. The earlier resources keep their steps, and their findings are not enforced again.
func (u *update) previewRemainder() (*evaluation, error) {
	currentIndex := len(u.declarations) - 1
	child, err := u.evaluateChildPreview(u.declarations[:currentIndex], u.summary)
	if err != nil {
		return child, err
	}
	next := child.buildSummary()
	next.Plan = u.summary.Plan.Revise(next.Plan)
	for _, declaration := range u.declarations[:currentIndex] {
		next.Plan.Steps[declaration.URN] = u.summary.Plan.Steps[declaration.URN]
	}
	maps.Copy(child.evidence.exceptions, u.evidence.exceptions)
	current := u.declarations[currentIndex]
	u.replayDeclarations(u.declarations[:currentIndex], next, child.evidence.exceptions)
	u.declare(current)
	return child, nil
}

// replayDeclarations evaluates the update again with more evidence. It enforces none of the findings.
func (u *update) replayDeclarations(declarations []forecast.Declaration, summary PreviewSummary, exceptions map[Exception]bool) {
	enforcer := u.enforcer
	u.summary, u.evaluation = summary, u.evaluateSummary(summary, evidence{PreflightError: u.evidence.PreflightError, exceptions: exceptions})
	for _, declaration := range declarations {
		change := u.declare(declaration)
		u.findAtResource(change)
		u.collectFailures(change)
	}
	u.enforcer = enforcer
	u.enforcer.Stack, u.enforcer.IsExcepted = u.stack, u.isExcepted
}

func (u *update) stopAtDeferred(deferred []DeferredFinding, cause, reason string) []enforcement.Decision {
	list := slices.Concat(u.ownRules, rules.SelfChecks)
	var decisions []enforcement.Decision
	for _, finding := range deferred {
		rule := list[max(slices.IndexFunc(list, func(rule *rules.Rule) bool { return rule.Name == finding.Rule }), 0)]
		decisions = append(decisions, enforcement.Decision{
			Rule: rule, Status: enforcement.Blocked, Code: finding.Code, Approves: finding.Approves,
			Notes: []string{u.enforcer.FormatApprovalHint(rule, finding.Code, finding.Approves)},
			URN:   finding.URN, Certainty: rules.Might,
			Headline: "The update stops here, before anything that this finding is about can be deleted",
			Cause:    `the preview could only say "might", and ` + cause,
			Details:  []string{reason},
			Fix: []string{
				"run the update again: with what this run has deployed, a second run will decide. If it stops here again, deploy " +
					"the resources that this one depends on first, with --target.",
			},
		})
	}
	return relocate(decisions, u.getCurrentChange().URN)
}
