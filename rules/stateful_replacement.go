package rules

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// StatefulReplacement guards the data that nobody remembered to protect.
var StatefulReplacement = &Rule{
	Name:    "stateful-replacement",
	Summary: "A resource that holds state will be replaced.",
	Fires: "A database, bucket, volume, key, cluster or other stateful resource will be replaced, protected or not: by " +
		"its own change, or by a delete-first cascade, which is reported at its root. So will a Helm Release whose uninstall " +
		"deletes such an object. The [catalog](catalog.md) lists the types.",
	Silent: "The resource is updated in place, or its stored `retainOnDelete` keeps the old one. A finding of " +
		"`protected-replacement` or `provider-replacement` that is at least as strict stands for this one.",
	Fix:          "Undo the change, or make it in the safe way that the message names.",
	Level:        apitype.Mandatory,
	Severity:     apitype.PolicySeverityCritical,
	Options:      statefulOptions,
	NeedsUpdate:  true,
	YieldsTo:     []*Rule{ProviderReplacement, ProtectedReplacement},
	NeedsPreview: needsPreviewIfAny(isStateful),
	Guards:       isStateful,
	Resource:     checkStatefulReplacement,
}

func checkStatefulReplacement(p *Pass, c *forecast.Change) {
	isReplaced, casualties := findings.FindGuardedLosses(c, func(s *forecast.Stored) bool { return mayReportLoss(p, s) })
	var own loss.List
	if isReplaced {
		own = getLosses(p).ListLosses(c.Old)
	}
	lost, details := own, []string(nil)
	casualties = sliceutil.Filter(casualties, func(casualty *forecast.Casualty) bool {
		found := getLosses(p).ListLosses(casualty.Stored)
		if lost = append(lost, found...); len(found) > 0 && len(details) < format.MaxListLength {
			details = append(details, format.Resource(casualty.URN)+" is stateful. "+strings.Join(found.FormatLines(casualty.Stored), " "))
		}
		return len(found) > 0
	})
	if len(lost) == 0 {
		return
	}
	finding := findings.NewGuardedReplacement(c, "", len(own) > 0, casualties)
	finding.Details, finding.Fix = slices.Concat(own.FormatLines(c.Old), []string{findings.FormatCascade(c)}, details), findings.BuildReplacementFix(c)
	switch {
	case len(own) == 0 || c.Outcome().Doubt == forecast.UnknownProvider:
	case own[0].Fix != "":
		finding.Fix = append(finding.Fix, own.ListFixes()...)
	case own[0].Manifest != nil:
		finding.Fix = append(finding.Fix, keepOnUninstall)
	case own[0].FindSafeWay(c.Inputs()) != "":
		finding.Fix = append(finding.Fix, "If the change is needed, there is a safe way. "+own[0].Safely)
	}
	if lost.IsAdvisory() {
		finding.Certainty = Advice
	}
	p.Report(p.builder.AddGroup(finding))
}

// mayReportLoss leaves out the advisory types of a resource that stays the same, whose conditions cost more than that test.
func mayReportLoss(p *Pass, s *forecast.Stored) bool {
	// A Secret's replacement holds the values that the program gives it.
	return getLosses(p).MayLose(s, s.Type != kube.SecretType && (s.Successor == nil || s.Successor.MayChange()))
}
