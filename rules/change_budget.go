package rules

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

var maxChanges = NewOption[*uint]("max", `{"type": "integer", "minimum": 0}`,
	"The most replacements and deletions that one update may have. Without it the rule is silent.")

// ChangeBudget stops an update that destroys more than anyone would review.
var ChangeBudget = &Rule{
	Name:    "change-budget",
	Summary: "An update replaces and deletes more resources than the budget allows.",
	Fires: "Replacements plus deletions exceed `max`. They are grouped by root cause. Providers, components and " +
		"retained resources are not counted, because no object goes with them.",
	Silent:      "`max` is not set, or the update is within it. The command is `destroy`.",
	Fix:         "Remove the cause of the largest group, or split the change over several updates.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityHigh,
	Options:     []Option{maxChanges},
	NeedsUpdate: true,
	Watches: func(p *Pass, c *forecast.Change) bool {
		return maxChanges.Get(p.Values) != nil && hasDeletableObject(c.Old)
	},
	NeedsPreview: func(p *Pass) bool {
		limit := maxChanges.Get(p.Values)
		return limit != nil && uint(len(sliceutil.Filter(p.Stack.Stored(), hasDeletableObject))) > *limit
	},
	Stack: checkChangeBudget,
}

// hasDeletableObject leaves out providers, components and retained resources. s may be nil.
func hasDeletableObject(s *forecast.Stored) bool {
	return s != nil && s.IsManaged() && !s.IsProvider() && !s.Retained()
}

func checkChangeBudget(p *Pass) {
	limit := maxChanges.Get(p.Values)
	if limit == nil || p.Stack.Options.IsDestroy {
		return
	}
	var causes []string
	var affected []resource.URN
	var subjects []forecast.Subject
	certainCount := uint(0)
	addLoss := func(urn resource.URN, subject forecast.Subject, cause string, isCertain bool) {
		causes, affected, subjects = append(causes, cause), append(affected, urn), append(subjects, subject)
		if isCertain {
			certainCount++
		}
	}
	for _, c := range p.Stack.Changes() {
		if hasDeletableObject(c.Old) && c.Outcome().MayReplace() {
			addLoss(c.URN, c.GetSubject(c.Outcome()), "replaced "+formatRootCause(c), c.Outcome().Doubt == forecast.Certain)
		}
	}
	for _, removed := range sliceutil.Filter(p.Stack.Removed(), hasDeletableObject) {
		cause := "removed from the program"
		if root := p.builder.FindRemovedRoot(removed); root != removed || len(root.Children()) > 0 {
			cause = "removed with " + format.Resource(root.URN)
		}
		addLoss(removed.URN, removed.Subject(forecast.Delete), cause, p.builder.IsRemovalCertain(removed))
	}
	if uint(len(affected)) <= *limit {
		return
	}
	finding, verb := Finding{Affected: affected, PreviewSubject: &forecast.Subject{}}, "replaces or deletes"
	// The code names exactly these operations. A preview that is in doubt about some cannot, so its code names none.
	switch {
	case !slices.ContainsFunc(subjects, func(s forecast.Subject) bool { return s != subjects[0] }):
		finding.Subject = subjects[0]
	case int(certainCount) == len(affected) || p.Stack.IsApplied():
		finding.Subject.Instance = forecast.HashSubjects(subjects)
	}
	if certainCount <= *limit {
		finding.Certainty, verb = Might, "might replace or delete"
	}
	finding.Headline = fmt.Sprintf("This update %s %s, and the budget is %d: %s",
		verb, format.Count(len(affected), "resource"), *limit, format.Histogram(causes))
	finding.Approves = "replace or delete " + format.Count(len(affected), "resource")
	finding.Fix = []string{"remove the cause of the largest group, or split the change over several updates."}
	p.Report(finding)
}

func formatRootCause(c *forecast.Change) string {
	outcome := c.Outcome()
	switch {
	case outcome.Root != nil:
		return "with " + format.Resource(outcome.Root.URN)
	case len(c.ListCascade()) > 0:
		return "with " + format.Resource(c.URN)
	case outcome.Cause == forecast.ByTaint:
		return "as tainted"
	case outcome.Cause == forecast.ByFlag:
		return "by --replace"
	case outcome.Cause == forecast.ByHiddenOption:
		return "by a resource option"
	}
	return fmt.Sprintf("by %s %s", format.Kind(c.Type), format.List(sliceutil.Map(outcome.Fields, format.FieldPath)))
}
