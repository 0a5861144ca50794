package enforcement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules"
)

// Where a developer gives approval codes.
const (
	ApproveKey = "holdfast:approve"
	// approveKeyPrefix, followed by a code, is a key that approves that code.
	approveKeyPrefix = ApproveKey + "-"
	ApproveVariable  = "HOLDFAST_APPROVE"
)

// maxSummaryValues is how many changed values the text of an approval names.
const maxSummaryValues = 3

// StackCodes are the approval codes in a stack's configuration.
type StackCodes struct {
	// list is the value of ApproveKey. keyed are the codes that have a key of their own.
	list  config.Codes
	keyed []string
	// texts are the values of those keys, unless they are secret or only true.
	texts map[string]string
}

// ReadStackCodes finds the codes in a stack's configuration.
func ReadStackCodes(stackConfig property.Map) StackCodes {
	codes := StackCodes{list: config.Codes{props.Text(stackConfig, ApproveKey)}, texts: map[string]string{}}
	for key, value := range stackConfig.AllStable() {
		if code, ok := strings.CutPrefix(key, approveKeyPrefix); ok && !strings.EqualFold(strings.TrimSpace(props.Text(stackConfig, key)), "false") {
			codes.keyed = append(codes.keyed, code)
			if text := strings.TrimSpace(props.Text(stackConfig, key)); !value.IsSecret() && !strings.EqualFold(text, "true") {
				codes.texts[code] = text
			}
		}
	}
	return codes
}

// IsEmpty reports whether the configuration has no code, and nothing in place of one.
func (c StackCodes) IsEmpty() bool { return strings.Join(c.list, "") == "" && len(c.keyed) == 0 }

// findApproval returns where the code was given, or "" if that does not count for the rule.
func (e *Enforcer) findApproval(rule *rules.Rule, code string) string {
	setting := e.settings[rule]
	switch {
	case setting.ApprovedCodes().Contains(code):
		return "the policy pack's configuration"
	case !setting.AllowsSelfApproval():
		return ""
	case e.run.EnvironmentCodes.Contains(code):
		return ApproveVariable
	case rule == rules.ForecastUnavailable:
		return ""
	case e.run.StackCodes.list.Contains(code):
		return ApproveKey
	case slices.Contains(e.run.StackCodes.keyed, code):
		return approveKeyPrefix + code
	}
	return ""
}

// FormatApprovalHint says how to approve a code. summary is what it approves.
func (e *Enforcer) FormatApprovalHint(rule *rules.Rule, code, summary string) string {
	allowsSelfApproval := e.settings[rule].AllowsSelfApproval()
	switch {
	case rule == rules.ForecastUnavailable && allowsSelfApproval:
		return "To go ahead unchecked, on this stack and today (UTC) only, run with " + ApproveVariable + "=" + code
	case rule == rules.ForecastUnavailable:
		return "Self-approval is off. To go ahead unchecked, on this stack and today (UTC) only, ask the policy's owners to add " +
			code + " to the rule's approved option."
	case !allowsSelfApproval:
		return "Self-approval is off for this rule. To approve this one change, ask the policy's owners to add " +
			code + " to the rule's approved option."
	}
	return "To approve this one change: " + formatApprovalCommand(code, summary)
}

// formatApprovalCommand gives each code a key of its own, so that no command undoes another, and a value for a reviewer.
func formatApprovalCommand(code, summary string) string {
	return terminal.QuoteCommand("pulumi", "config", "set", approveKeyPrefix+code, summary)
}

// summarizeApproval says in a few words what a finding's code approves.
func (e *Enforcer) summarizeApproval(d Decision) string {
	if d.Approves != "" {
		return d.Approves
	}
	urn := cmp.Or(d.Subject.URN, d.URN)
	label := ""
	if stored := e.Stack.FindStored(urn); stored != nil {
		label = format.Label(stored)
	} else if urn.IsValid() {
		label = format.URNKind(urn) + " " + urn.Name()
	}
	summary := fmt.Sprint(cmp.Or(string(d.Subject.Op), d.Rule.Name+" on"), " ", label)
	var values []string
	for _, field := range d.Changes {
		for _, leaf := range format.ExpandField(field) {
			values = append(values, leaf.Path+format.TextIf(format.Value(leaf.New) != "", "="+strings.Trim(format.Value(leaf.New), `"`)))
		}
	}
	for _, entry := range d.RemovedEntries {
		values = append(values, "the removal of "+cmp.Or(format.Entry(entry), "a secret entry"))
	}
	summary += format.TextIf(len(values) > 0, ", with "+format.ListUpTo(maxSummaryValues, values))
	return summary + format.TextIf(d.Subject.Op != "" && !slices.Contains(rules.BuiltIn, d.Rule), " ("+d.Rule.Name+")")
}

// UsedCodes holds the codes that a run's findings have, and whether each is spent once the run ends.
type UsedCodes map[string]bool

// GetUsedCodes returns the codes of the findings so far.
func (e *Enforcer) GetUsedCodes() UsedCodes { return e.usedCodes }

// Classify sorts the codes by their use.
func (c StackCodes) Classify(used UsedCodes) rules.CodeUsage {
	listed, isMalformed := c.list.Normalize()
	usage := rules.CodeUsage{Key: ApproveKey, IsMalformed: isMalformed}
	isObsolete := func(code string) bool {
		isSpent, isUsed := used[code]
		if !isUsed {
			usage.Unused = append(usage.Unused, code)
		} else if isSpent {
			usage.Spent = append(usage.Spent, code)
		}
		return isSpent || !isUsed
	}
	if needed := slices.DeleteFunc(slices.Clone(listed), isObsolete); len(needed) < len(listed) || isMalformed {
		command := "pulumi config rm " + ApproveKey
		if len(needed) > 0 {
			command = fmt.Sprintf("pulumi config set %s %s", ApproveKey, strings.Join(needed, ","))
		}
		usage.CleanupCommands = append(usage.CleanupCommands, command)
	}
	var keys []string
	for _, code := range c.keyed {
		if isObsolete(code) {
			keys = append(keys, approveKeyPrefix+code)
		}
	}
	if len(keys) > 0 {
		usage.CleanupCommands = append(usage.CleanupCommands, "pulumi config rm-all "+terminal.QuoteCommand(keys...))
	}
	return usage
}
