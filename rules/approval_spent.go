package rules

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// CodeUsage classifies the approval codes in a stack's configuration, at the end of a run.
type CodeUsage struct {
	// Key is the configuration key that holds a list of codes.
	Key string
	// Spent ones approved a change that is now made. Unused ones approve nothing in this run.
	Spent, Unused []string
	// IsMalformed is set if the list also holds something that is no code.
	IsMalformed bool
	// CleanupCommands remove all of those, and keep the codes that are still needed.
	CleanupCommands []string
}

// ApprovalSpent keeps old codes from accumulating in stack configuration. Every pack has it.
var ApprovalSpent = &Rule{
	Name:    "approval-spent",
	Summary: "An approval code in the stack's configuration has nothing left to approve.",
	Fires: "A code in the stack's configuration has approved a change that is now made, or matches no finding. That appears only in " +
		"the [report](reports.md). A value of `holdfast:approve` that is no code is shown on the terminal too. It never blocks.",
	Silent:      "Every code is still needed.",
	Fix:         "Run the command in the message.",
	Level:       apitype.Advisory,
	Severity:    apitype.PolicySeverityLow,
	NeedsUpdate: true,
	Stack: func(p *Pass) {
		codes := p.driver.GetCodeUsage()
		if len(p.Stack.Failures()) > 0 || len(codes.Spent) == 0 && len(codes.Unused) == 0 && !codes.IsMalformed {
			return
		}
		statements := sliceutil.RemoveEmpty([]string{
			format.TextIf(len(codes.Spent) > 0, "The change approved by "+format.List(codes.Spent)+" is made"),
			format.TextIf(len(codes.Unused) > 0, "Nothing in this run needs "+format.List(codes.Unused)+": its change is made, withdrawn, or not targeted"),
			format.TextIf(codes.IsMalformed, codes.Key+" holds something that is not an approval code"),
		})
		p.Report(Finding{Certainty: Advice, IsReportOnly: !codes.IsMalformed, Headline: strings.Join(statements, ". "), Fix: codes.CleanupCommands, Details: []string{
			format.TextIf(len(codes.Unused) > 0, "Until it is removed, an unused code approves its change whenever that does come up."),
		}})
	},
}
