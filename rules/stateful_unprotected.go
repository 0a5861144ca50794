package rules

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// StatefulUnprotected asks for the options that also hold without Holdfast.
var StatefulUnprotected = &Rule{
	Name:    "stateful-unprotected",
	Summary: "A resource that holds state has neither protect nor retainOnDelete.",
	Fires: "A stateful resource has neither option, so `pulumi destroy` would delete it for anyone who bypasses the [wrapper](wrapper.md). A pack is " +
		"not told `retainOnDelete`: until it is stored, the finding is a \"might\", which a preflight decides if the rule is mandatory.",
	Silent: "The resource has either option. The rule is off until it has an entry of its own in the configuration; `all` does not " +
		"turn it on.",
	Fix:          "Give the resource, or a component above it, `protect: true`; or give it `retainOnDelete: true`.",
	Level:        apitype.Disabled,
	IsOptIn:      true,
	Severity:     apitype.PolicySeverityMedium,
	Options:      statefulOptions,
	NeedsPreview: func(*Pass) bool { return true },
	Stack:        checkStatefulUnprotected,
}

func checkStatefulUnprotected(p *Pass) {
	for _, c := range p.Stack.Changes() {
		if c.Protect || c.Provider == nil || !c.IsTargeted() {
			continue
		}
		isRetained, isKnown := c.FindRetainOption()
		if isRetained || !isKnown && c.Old != nil && c.Old.Retained() {
			continue
		}
		lost := sliceutil.Filter(getLosses(p).ListDeclaredLosses(c), func(x loss.Loss) bool { return !x.Advisory })
		if len(lost) == 0 {
			continue
		}
		loses := lost[0].Loses
		if manifest := lost[0].Manifest; manifest != nil {
			loses = "a " + manifest.Kind + " that it installs, and " + loses
		}
		finding := Finding{
			URN: c.URN, Headline: format.Resource(c.URN) + " has neither protect nor retainOnDelete",
			Details: []string{"`pulumi destroy` would delete it, unless it is run through `holdfast pulumi`. That loses " + loses + "."},
			Fix:     []string{"give it, or a component above it, the resource option protect: true; or give it retainOnDelete: true."},
		}
		if !isKnown {
			finding.Certainty = Might
			finding.Headline = format.Resource(c.URN) + " has no protect, and might have no retainOnDelete, which a policy pack sees only " +
				"in the prior state of an update"
		}
		p.Report(finding)
	}
}
