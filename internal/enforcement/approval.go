package enforcement

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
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

// codeAlphabet has no characters that look alike.
var codeAlphabet = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

// deriveCode identifies an operation in a stack. Users store codes, so the derivation must never change.
func deriveCode(stack config.Stack, subject forecast.Subject) string {
	text := fmt.Appendf(nil, "1 %q %q %q %q %q %q", stack.Organization, stack.Project, stack.Name, subject.Op, subject.URN, subject.Instance)
	if subject.Scope != "" {
		text = fmt.Appendf(text, " %q", subject.Scope)
	}
	sum := sha256.Sum256(text)
	// A leading letter keeps YAML from reading it as a number.
	return "h" + codeAlphabet.EncodeToString(sum[:])[:config.CodeLength-1]
}

// getCode completes the subject of a finding that is about no single operation, and derives its code.
func (e *Enforcer) getCode(rule *rules.Rule, finding rules.Finding, subject forecast.Subject) string {
	switch {
	case rule == rules.ForecastUnavailable:
		subject = forecast.Subject{Op: forecast.Unknown, Instance: e.run.Date}
	case subject.Op == "":
		subject = forecast.Subject{Op: forecast.Operation(rule.Name), URN: finding.URN, Instance: subject.Instance + " " + e.Stack.HashState()}
	}
	return deriveCode(e.run.Stack, subject)
}

// StackCodes are the approval codes in a stack's configuration.
type StackCodes struct {
	// list is the value of ApproveKey. keyed are the codes that have a key of their own.
	list  config.Codes
	keyed []string
}

// ReadStackCodes finds the codes in a stack's configuration.
func ReadStackCodes(stackConfig property.Map) StackCodes {
	codes := StackCodes{list: config.Codes{props.Text(stackConfig, ApproveKey)}}
	for key := range stackConfig.AllStable() {
		if code, ok := strings.CutPrefix(key, approveKeyPrefix); ok && !strings.EqualFold(strings.TrimSpace(props.Text(stackConfig, key)), "false") {
			codes.keyed = append(codes.keyed, code)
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

// listCodes returns the code to print for a finding, followed by any others that also approve it.
func (e *Enforcer) listCodes(d Decision) []string {
	codes := []string{e.getCode(d.Rule, d.Finding, d.Subject)}
	single := removeScope(d.Subject)
	if d.Subject.Scope == "" {
		// The code for an operation and all that it affects also approves the operation itself.
		if scoped, ok := e.scopedCodes[single]; ok {
			codes = []string{scoped, codes[0]}
		}
	} else {
		e.scopedCodes[single] = codes[0]
		// 0.1.0 printed the unscoped code. For a guarded resource that cannot be told from a code for the resource alone.
		if stored := e.Stack.FindStored(single.URN); stored == nil || !stored.IsGuarded() {
			codes = append(codes, e.getCode(d.Rule, d.Finding, single))
		}
	}
	if d.PreviewSubject != nil {
		codes = append(codes, e.getCode(d.Rule, d.Finding, *d.PreviewSubject))
	}
	if d.Group != nil {
		index := len(codes)
		if d.IsGroupRoot {
			index = 0
		}
		codes = slices.Insert(codes, index, e.getCode(d.Rule, d.Finding, *d.Group))
	}
	if batch := e.Batch; slices.ContainsFunc(codes, func(code string) bool { return batch.Codes[code] }) {
		codes = append(codes, batch.Code)
	}
	return codes
}

func removeScope(subject forecast.Subject) forecast.Subject {
	subject.Scope = ""
	return subject
}

// CodeList is the right to tell the user to set ApproveKey itself.
type CodeList struct {
	// Claim is true for only one of the packs in a run.
	Claim func() bool
	code  string
}

// FormatApprovalHint says how to approve a code.
func (e *Enforcer) FormatApprovalHint(rule *rules.Rule, code string) string {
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
	// Setting a key replaces its value, and the engine prints findings in an order of its own. So only one code of a run
	// goes to the list, with the codes that are there, and each other gets a key.
	list := e.run.CodeList
	if list.code == "" && list.Claim() {
		list.code = code
	}
	if code != list.code {
		return fmt.Sprintf("To approve this one change: pulumi config set %s%s true", approveKeyPrefix, code)
	}
	codes, _ := e.run.StackCodes.list.Normalize()
	return fmt.Sprintf("To approve this one change: pulumi config set %s %s", ApproveKey, strings.Join(append(codes, code), ","))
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
