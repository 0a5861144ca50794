package rules

import (
	"iter"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
)

// patchDefect is how a provider version mishandles a Patch.
type patchDefect struct{ headline, fix string }

const wholeObjectText = "an update takes over the fields that kubectl set, and a delete, or a change that replaces it, " +
	"deletes the whole object. A preview shows neither"

// newPatchFinding blocks only an update that touches the Patch. The provider does no harm otherwise, and blocking
// would hold up unrelated changes.
func newPatchFinding(c *forecast.Change, defect patchDefect) Finding {
	outcome := c.Outcome()
	finding := Finding{Subject: c.GetSubject(outcome), Headline: defect.headline, Fix: []string{defect.fix}}
	switch {
	case outcome.Op == forecast.Create:
		finding.Details = []string{"This update creates it."}
	case outcome.Op == forecast.Same || outcome.Op == forecast.Unknown || outcome.Gone():
		finding.Certainty = Advice
	case outcome.Doubt != forecast.Certain:
		finding.Certainty = Might
		finding.Details = []string{"This update might change it."}
	default:
		finding.Details = []string{"This update changes it."}
	}
	return finding
}

func isDeletablePatch(_ *Pass, s *forecast.Stored) bool {
	return kube.IsPatch(&s.Resource) && !s.Retained() && s.Provider != nil
}

// iterateRemovedPatches yields each Patch that is deleted, with the provider that deletes it.
func iterateRemovedPatches(p *Pass) iter.Seq2[*forecast.Stored, *forecast.Provider] {
	return func(yield func(*forecast.Stored, *forecast.Provider) bool) {
		for _, removed := range p.Stack.Removed() {
			if isDeletablePatch(p, removed) && !yield(removed, removed.Provider.FindEffective()) {
				return
			}
		}
	}
}

func newRemovedPatchFinding(p *Pass, removed *forecast.Stored, defect patchDefect) Finding {
	finding := p.builder.NewDeletion(removed)
	finding.Subject = removed.Subject(forecast.Delete)
	finding.Details, finding.Fix = []string{defect.headline + "."}, []string{defect.fix + " Remove the Patch in a later update."}
	return finding
}
