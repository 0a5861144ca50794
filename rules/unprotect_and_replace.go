package rules

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
)

// UnprotectAndReplace points out the one-step way around protect.
var UnprotectAndReplace = &Rule{
	Name:        "unprotect-and-replace",
	Summary:     "protect is lifted in the very update that replaces the resource.",
	Fires:       "A resource is protected in the stored state, is not protected in the program, and will be replaced. Pulumi allows that.",
	Silent:      "`protect` is lifted in an update that does not replace the resource.",
	Fix:         "Put `protect` back if it was lost by accident, as it is when a resource moves out from under a protected parent.",
	Level:       apitype.Advisory,
	Severity:    apitype.PolicySeverityHigh,
	NeedsUpdate: true,
	Guards:      func(_ *Pass, s *forecast.Stored) bool { return isProtectLifted(s) },
	Resource:    checkUnprotectAndReplace,
}

func isProtectLifted(s *forecast.Stored) bool {
	return s.Protect && s.Successor != nil && !s.Successor.Protect
}

func checkUnprotectAndReplace(p *Pass, c *forecast.Change) {
	if c.Old == nil || !isProtectLifted(c.Old) || !c.Outcome().MayReplace() || c.Outcome().Gone() {
		return
	}
	finding := findings.NewReplacement(c, "")
	finding.Details = []string{
		"It is protected now, but this update lifts protect, so Pulumi will not stop that.",
		formatInheritance("It", &c.Old.Resource, c.Old.FindProtectSource()),
	}
	finding.Fix = []string{"put protect back if it was lost by accident. If both are meant, lift it in an update of its own first."}
	p.Report(finding)
}
