package rules

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// ProtectedReplacement stops the replacement of a protected resource before anything else has changed.
var ProtectedReplacement = &Rule{
	Name:    "protected-replacement",
	Summary: "A protected resource will be replaced, or deleted under --ignore-protect.",
	Fires: "A protected resource of any provider will be replaced, or deleted by the delete-first replacement of " +
		"something that it depends on. That is reported at the root of the cascade, before anything is deleted. " +
		"It also fires when `protect` is added in the update that replaces the resource, which Pulumi lets through, " +
		"and when a protected resource is removed in a run with `--ignore-protect`.",
	Silent: "The resource is created, unchanged or updated in place.",
	Fix: "Undo the change, or keep the old value with `ignoreChanges`. To replace the resource on purpose, lift `protect` in one " +
		"update and make the change in the next. No approval code is printed where Pulumi itself would refuse the step.\n\n" +
		"A Secret that a Helm Chart generates changes on every run. Pass the chart a certificate of your own, or " +
		"ignore changes to the Secret's data and to each `caBundle` that trusts it, together.\n\n" +
		"Moving from a Chart to `helm.v3.Release` ends the problem, but is a migration: Pulumi would delete the " +
		"Chart's objects after Helm has failed to install over them. Either remove the Chart in one update and add the " +
		"Release in the next, which is an outage, or drop the Chart's children from the state with `retainOnDelete` and " +
		"give the live objects Helm's ownership label and annotations before adding the Release.",
	Level:        apitype.Mandatory,
	Severity:     apitype.PolicySeverityHigh,
	NeedsUpdate:  true,
	Guards:       func(_ *Pass, s *forecast.Stored) bool { return isProtected(s) },
	NeedsPreview: needsPreviewIfAny(func(_ *Pass, s *forecast.Stored) bool { return isProtected(s) }),
	Resource:     checkProtectedReplacement,
	Stack:        checkProtectedDeletion,
}

// isProtected uses the program's option once the resource is declared, and until then the stored one.
func isProtected(s *forecast.Stored) bool {
	if s.Successor != nil {
		return s.Successor.Protect
	}
	return s.Protect && s.IsManaged() && !s.IsPendingDeletion()
}

func checkProtectedReplacement(p *Pass, c *forecast.Change) {
	isReplaced, casualties := findings.FindGuardedLosses(c, isProtected)
	if !isReplaced && len(casualties) == 0 {
		return
	}
	finding := findings.NewGuardedReplacement(c, format.TextIf(isReplaced, "protected"), isReplaced, casualties)
	if isReplaced {
		finding.Details = append(finding.Details, formatInheritance("It", &c.Resource, c.FindProtectSource()),
			format.TextIf(!c.Old.Protect, "protect is new in this update, so Pulumi itself would let the replacement through."))
	}
	finding.Details = append(finding.Details, format.TextIf(p.Stack.Options.IgnoreProtect, ignoreProtectText), findings.FormatCascade(c))
	if len(casualties) > 0 {
		first := casualties[0]
		finding.Details = append(finding.Details, "Protected among them: "+format.Resources(sliceutil.Map(casualties, (*forecast.Casualty).GetURN))+".",
			formatInheritance(format.Resource(first.URN), &first.Resource, first.FindProtectSource()))
	}
	finding.IsRefusedByEngine = !p.Stack.Options.IgnoreProtect &&
		(isReplaced && c.Old.Protect || slices.ContainsFunc(casualties, func(x *forecast.Casualty) bool { return x.Protect }))
	finding.Fix = append(findings.BuildReplacementFix(c), format.TextIf(c.Outcome().Doubt == forecast.Certain,
		"To replace it on purpose, lift protect first, in an update of its own. Then make this change again."))
	p.Report(finding)
}

const ignoreProtectText = "This run has --ignore-protect, so Pulumi itself will not stop that."

func checkProtectedDeletion(p *Pass) {
	if !p.Stack.Options.IgnoreProtect {
		return
	}
	for _, removed := range listDeletions(p, isProtected) {
		finding := p.builder.NewDeletion(removed)
		finding.Details = []string{"It is protected. " + ignoreProtectText, formatInheritance("It", &removed.Resource, removed.FindProtectSource())}
		finding.Fix = p.builder.BuildDeletionFix(finding, removed,
			"put it back. To delete it on purpose, lift protect first, in an update of its own, and run without --ignore-protect.")
		p.Report(p.builder.AddRename(finding, p.builder.FindRename(removed)))
	}
}

func formatInheritance(subject string, protected, source *forecast.Resource) string {
	return format.TextIf(source != protected, fmt.Sprintf("%s inherits protect from %s %q.", subject, source.Type, source.Name()))
}
