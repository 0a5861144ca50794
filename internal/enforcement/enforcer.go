// Package enforcement applies enforcement levels, exemptions and approvals to findings.
package enforcement

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/rules"
)

// Run is the stack of a run, and the approvals given for it.
type Run struct {
	Stack            config.Stack
	StackCodes       StackCodes
	EnvironmentCodes config.Codes
	// Date is in UTC, as 2027-03-31.
	Date string
}

// Enforcer decides the findings of one run.
type Enforcer struct {
	settings  config.Settings
	run       Run
	reported  map[deduplicationKey]strictness
	usedCodes UsedCodes
	// hasCodes is false if the run has no code at all.
	hasCodes bool
	// codesByKey holds the codes of each finding that has any, for those that yield to it.
	codesByKey map[deduplicationKey][]string
	// scopedCodes holds the version 1 code of each scoped subject so far, by the subject without its scope.
	scopedCodes map[forecast.Subject]string

	// Stack is replaced when an update in progress is evaluated again.
	Stack *forecast.Stack
	// Batch is empty until a preview has matched a batch code.
	Batch Batch
	// IsExcepted reports whether one of Pulumi's own exceptions applies to a finding. It may be nil.
	IsExcepted func(*rules.Rule, resource.URN) bool
	// KeepsAllBlocks reports each blocking finding, because an unknown exception may apply to the one that supersedes it.
	KeepsAllBlocks bool
}

// deduplicationKey is either a finding's own key, or its rule and subject.
type deduplicationKey struct {
	key     string
	rule    *rules.Rule
	subject forecast.Subject
	// urn is empty for a finding that covers all that follows from its subject.
	urn resource.URN
}

// strictness is the effect of a finding on the run. The zero value is that of no finding.
type strictness int

const (
	passes strictness = iota + 1
	mayStopRun
	stopsRun
)

// NewEnforcer starts a run.
func NewEnforcer(settings config.Settings, run Run, stack *forecast.Stack) *Enforcer {
	return &Enforcer{
		settings: settings, run: run, Stack: stack,
		reported: map[deduplicationKey]strictness{}, usedCodes: UsedCodes{}, hasCodes: len(run.listGivenCodes(settings)) > 0, codesByKey: map[deduplicationKey][]string{}, scopedCodes: map[forecast.Subject]string{},
	}
}

// Clone returns an enforcer whose decisions do not affect this one's.
func (e *Enforcer) Clone() *Enforcer {
	clone := *e
	clone.reported, clone.usedCodes, clone.scopedCodes = maps.Clone(e.reported), maps.Clone(e.usedCodes), maps.Clone(e.scopedCodes)
	clone.codesByKey = maps.Clone(e.codesByKey)
	return &clone
}

// Decide returns the decision on a finding, or false if an earlier one that is at least as strict supersedes it.
func (e *Enforcer) Decide(rule *rules.Rule, finding rules.Finding) (Decision, bool) {
	decision := Decision{Finding: finding, Rule: rule}
	exemptions := e.settings[rule].Exemptions()
	if exemption := exemptions.FilterActive(e.run.Date).FindMatch(finding); exemption != nil {
		decision.Status, decision.ExemptionReason = Exempt, exemption.Reason
		return decision, true
	}
	if expired := exemptions.FindMatch(finding); expired != nil {
		decision.Notes = append(decision.Notes, fmt.Sprintf("Its exemption (%q) expired after %s.", expired.Reason, expired.Until))
	}
	codes := e.listCodes(decision)
	decision.Status = e.applyLevel(&decision, codes)
	decision.IsExcepted = decision.Status.IsBlocking() && e.IsExcepted != nil && e.IsExcepted(rule, finding.URN)
	if e.isSuperseded(decision) {
		return Decision{}, false
	}
	e.recordDecision(decision, codes)
	if decision.Status == Approved {
		decision.Fix = nil
	} else if decision.Code != "" {
		decision.Approves = e.summarizeApproval(decision)
	}
	// A destroy has one code for all its deletions.
	if decision.Code != "" && decision.Status != Approved && (!e.Stack.Options.IsDestroy || rule == rules.ForecastUnavailable) {
		decision.Notes = append(decision.Notes, e.FormatApprovalHint(rule, decision.Code, decision.Approves))
	}
	return decision, true
}

func (e *Enforcer) applyLevel(d *Decision, codes []string) Status {
	if d.Certainty == rules.Advice {
		return Advisory
	}
	version1Codes := e.listVersion1Codes(*d)
	if codes = slices.Concat(codes, version1Codes); slices.ContainsFunc(codes, func(code string) bool { return e.Batch.Codes[code] }) {
		codes = append(codes, e.Batch.Code)
	}
	for _, code := range codes {
		e.usedCodes[code] = e.usedCodes[code] || d.Subject.Op != "" && e.Stack.Mode == forecast.Deploy
	}
	isUncertain, change := d.Certainty == rules.Might, e.Stack.FindChange(d.URN)
	d.NeedsStep = isUncertain && change != nil && change.NeedsStep()
	// A replacement that is still uncertain when the update reaches it must not go ahead.
	isFinalCheckBeforeStep := e.Stack.Mode == forecast.Deploy && d.NeedsStep && d.Subject.Op != "" && !e.Stack.IsFinished()
	switch {
	case !e.settings[d.Rule].IsMandatory(e.run.Stack), isUncertain && e.Stack.Mode != forecast.Preview && !isFinalCheckBeforeStep:
		return Advisory
	case e.Stack.Mode != forecast.Audit && !d.IsRefusedByEngine:
		d.Code, d.version1Code = codes[0], version1Codes[0]
	}
	for _, code := range codes {
		if source := e.findApproval(d.Rule, code); source != "" {
			d.Code, d.ApprovalText = code, format.TextIf(source == approveKeyPrefix+code, e.run.StackCodes.texts[code])
			d.Notes = append(d.Notes, fmt.Sprintf("Approved by code %s in %s%s.", code, source, format.TextIf(d.ApprovalText != "", ": "+strconv.Quote(d.ApprovalText))))
			return Approved
		}
	}
	if single := e.getVersion1Code(*d, removeScope(d.Subject)); e.findApproval(d.Rule, single) != "" {
		d.Notes = append(d.Notes, fmt.Sprintf("The code %s approves this resource alone, not the others that it affects.", single))
	}
	switch {
	case isUncertain && isFinalCheckBeforeStep:
		d.Notes = append(d.Notes, "No preview could decide this, so the update stops here. A second run will decide.")
	case isUncertain:
		d.MayBlock, d.Notes = true, append(d.Notes, "The update will decide, and may stop here.")
		return Advisory
	}
	return Blocked
}

func getStrictness(d Decision) strictness {
	switch {
	case d.StopsRun():
		return stopsRun
	case d.MayBlock:
		return mayStopRun
	}
	return passes
}

func (e *Enforcer) isSuperseded(d Decision) bool {
	if d.Status.IsBlocking() && e.KeepsAllBlocks {
		return false
	}
	keys := listYieldKeys(d)
	if d.DeduplicationKey != "" {
		keys = append(keys, deduplicationKey{key: d.DeduplicationKey})
	}
	return slices.ContainsFunc(keys, func(key deduplicationKey) bool { return e.reported[key] >= getStrictness(d) })
}

// listYieldKeys returns the keys of the findings to which this one would yield.
func listYieldKeys(d Decision) (keys []deduplicationKey) {
	subject := removeScope(d.Subject)
	for _, rule := range d.Rule.YieldsTo {
		keys = append(keys, deduplicationKey{rule: rule, subject: subject}, deduplicationKey{rule: rule, subject: subject, urn: d.URN})
	}
	return keys
}

func (e *Enforcer) recordDecision(d Decision, codes []string) {
	keys := []deduplicationKey{{rule: d.Rule, subject: removeScope(d.Subject), urn: d.URN}}
	if d.CoversSubject {
		keys[0].urn = ""
	}
	if d.Code != "" {
		e.codesByKey[keys[0]] = codes
	}
	if d.DeduplicationKey != "" {
		keys = append(keys, deduplicationKey{key: d.DeduplicationKey})
	}
	for _, key := range keys {
		e.reported[key] = max(e.reported[key], getStrictness(d))
	}
}

// ForgetBlocks is called when an update continues after a call in which it was blocked. Only exceptions can have let it
// through, and those name one rule and one URN, so its findings must not supersede any later one.
func (e *Enforcer) ForgetBlocks() {
	for key, reported := range e.reported {
		e.reported[key] = min(reported, passes)
	}
}
