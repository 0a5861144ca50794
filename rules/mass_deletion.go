package rules

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

const (
	defaultMinCount   = 10
	defaultMaxPercent = 50
)

var (
	minDeletionCount = NewOption[*uint]("minCount", `{"type": "integer", "minimum": 1}`,
		"The fewest deletions for which the rule fires. The default is 10.")
	maxDeletionPercent = NewOption[*uint]("maxPercent", `{"type": "integer", "minimum": 0, "maximum": 99}`,
		"The share of the stack's managed resources that the deletions must exceed. The default is 50.")
)

// MassDeletion stops the update that runs the wrong program, or one that returned early.
var MassDeletion = &Rule{
	Name:    "mass-deletion",
	Summary: "An update deletes most of the stack.",
	Fires: "At least `minCount` managed resources, and more than `maxPercent` of those in the stack, are deleted. There is one " +
		"finding, and one code for exactly those deletions.",
	Silent: "Below either threshold. Providers and components are not counted, and a resource that is aliased, retained or " +
		"replaced is not a deletion. The command is `destroy`, which is meant to delete everything.",
	Fix:         "Check that this is the right program, branch and stack. Give renamed or moved resources aliases.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityCritical,
	Options:     []Option{minDeletionCount, maxDeletionPercent},
	NeedsUpdate: true,
	NeedsPreview: func(p *Pass) bool {
		return isMassDeletion(p, len(sliceutil.Filter(p.Stack.Stored(), isCountedDeletion)))
	},
	Stack: checkMassDeletion,
}

func isCountedDeletion(s *forecast.Stored) bool {
	return hasDeletableObject(s) && !s.IsPendingDeletion()
}

func countManaged(p *Pass) int {
	return len(sliceutil.Filter(p.Stack.Stored(), func(s *forecast.Stored) bool { return s.IsManaged() && !s.IsProvider() && !s.IsPendingDeletion() }))
}

func isMassDeletion(p *Pass, deletionCount int) bool {
	getOption := func(option *Typed[*uint], fallback int) int {
		if value := option.Get(p.Values); value != nil {
			return int(*value)
		}
		return fallback
	}
	return deletionCount >= getOption(minDeletionCount, defaultMinCount) &&
		deletionCount*100 > countManaged(p)*getOption(maxDeletionPercent, defaultMaxPercent)
}

func checkMassDeletion(p *Pass) {
	deleted := sliceutil.Filter(p.Stack.Removed(), isCountedDeletion)
	if p.Stack.Options.IsDestroy || !isMassDeletion(p, len(deleted)) {
		return
	}
	urns := sliceutil.Map(deleted, (*forecast.Stored).GetURN)
	certain := sliceutil.Filter(deleted, p.builder.IsRemovalCertain)
	finding := Finding{
		Affected: urns, Cause: "the program no longer declares them",
		Details: []string{"They are " + format.Histogram(sliceutil.Map(urns, format.URNKind)) + "."},
		Fix: []string{
			"check that this is the right program, branch and stack, and that the program did not return early. Give renamed or " +
				"moved resources aliases.",
			p.builder.FormatApplyHint(),
		},
	}
	// The code identifies exactly these deletions. A preview that is in doubt about some cannot, so its code names none.
	if finding.PreviewSubject = new(forecast.Subject); len(certain) == len(deleted) {
		finding.Subject.Instance = forecast.HashSubjects(sliceutil.Map(deleted, func(s *forecast.Stored) forecast.Subject { return s.Subject(forecast.Delete) }))
	}
	verb := p.builder.FormatTense(len(deleted))
	if !isMassDeletion(p, len(certain)) {
		finding.Certainty, verb = Might, "might be"
		finding.Cause = "they were not declared, as happens under a component or inside apply while a value is unknown"
		finding.Fix = []string{"none is needed if the program still declares them once the unknown values are known."}
	}
	finding.Headline = fmt.Sprintf("%d of the stack's %s %s deleted", len(deleted), format.Count(countManaged(p), "resource"), verb)
	finding.Approves = "delete " + format.Histogram(sliceutil.Map(urns, format.URNKind))
	counts, largest := map[findings.Rename]int{}, findings.Rename{}
	for _, removed := range deleted {
		if rename := p.builder.FindRename(removed); rename.Old != nil {
			if counts[rename]++; counts[rename] > counts[largest] {
				largest = rename
			}
		}
	}
	if !isMassDeletion(p, len(deleted)-counts[largest]) && counts[largest] > len(deleted)/2 {
		finding = p.builder.AddRename(finding, largest)
	}
	p.Report(finding)
}
