// Package rules holds Holdfast's rules, and the types for writing more.
//
// A rule is a plain value with a function of the forecast. It states its certainty; enforcement levels, exemptions and
// approvals belong to the driver.
package rules

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
)

// Finding is one thing that a rule reports.
type Finding = findings.Finding

// Certainty decides whether a finding may block.
type Certainty = findings.Certainty

// The certainties. Might and Advice are advisory, and the others have the rule's level.
const (
	Will      = findings.Will
	Might     = findings.Might
	Advice    = findings.Advice
	Unchecked = findings.Unchecked
)

// Rule is one policy.
type Rule struct {
	Name string
	// Summary is one sentence. Fires, Silent and Fix are Markdown for the reference and for `holdfast explain`.
	Summary, Fires, Silent, Fix string
	// Level is the default enforcement level. It is required.
	Level    apitype.EnforcementLevel
	Severity apitype.PolicySeverity
	Options  []Option

	// Resource runs for each resource before the engine acts on it. Whatever can be decided there must be,
	// because Stack runs last: in an update, after every step.
	Resource func(*Pass, *forecast.Change)
	Stack    func(*Pass)
	// BeforeStep runs for each resource as late as a finding can still stop its step: at the end of a preview, when the
	// rest of the program is known, and after Resource in an update.
	BeforeStep func(*Pass, *forecast.Change)
	// AppliesTo limits Resource to some types.
	AppliesTo func(tokens.Type) bool
	// Guards selects the stored resources whose loss the rule must not miss. See [forecast.Sources.IsGuarded].
	Guards func(*Pass, *forecast.Stored) bool
	// Watches selects further resources whose replacement by a hidden option, such as replaceOnChanges, the rule must
	// not miss. Where a preview's outputs cannot rule that out, the update runs a preflight.
	Watches func(*Pass, *forecast.Change) bool
	// NeedsPreview reports whether, with this prior state, Stack can find a loss that an update would report too late.
	// If the rule is mandatory, an update that no preview preceded then runs a preflight.
	// If it is nil, a rule with a Stack function always does.
	NeedsPreview func(*Pass) bool
	// StopsRefresh is set if the rule's finding makes a refresh harmful. The engine refreshes before any rule runs, so a
	// preflight's finding then stops the update at its start, with an error.
	StopsRefresh bool
	// IsOptIn keeps the level of "all" from enabling a rule that is disabled by default.
	IsOptIn bool
	// NeedsUpdate is set if the rule does not apply to an audit.
	NeedsUpdate bool
	// YieldsTo lists the rules whose finding on the same operation supersedes this rule's, if it is as strict.
	YieldsTo []*Rule

	// policy and spec are set for a rule of the configuration.
	policy *Rule
	spec   *CustomSpec
}

// GetPolicy returns the rule under whose name Pulumi knows this one.
func (r *Rule) GetPolicy() *Rule { return cmp.Or(r.policy, r) }

// neverNeedsPreview is for a stack rule that is about no loss.
func neverNeedsPreview(*Pass) bool { return false }

// needsPreviewIfAny returns a NeedsPreview function that is true if any stored resource matches.
func needsPreviewIfAny(matches func(*Pass, *forecast.Stored) bool) func(*Pass) bool {
	return func(p *Pass) bool {
		return slices.ContainsFunc(p.Stack.Stored(), func(s *forecast.Stored) bool { return matches(p, s) })
	}
}
