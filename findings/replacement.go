package findings

import (
	"fmt"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// NewReplacement starts a finding about a replacement: "This protected Secret will be deleted and then
// re-created, because ...".
func NewReplacement(c *forecast.Change, adjective string) Finding {
	outcome := c.Outcome()
	finding := Finding{Subject: c.GetSubject(outcome), Changes: outcome.Fields}
	if outcome.Doubt != forecast.Certain {
		finding.Certainty = Might
		if outcome.Doubt == forecast.UnknownProvider || outcome.Cause == forecast.ByProvider {
			finding.DeduplicationKey = GetUnknownProviderKey(outcome.Root)
		}
	}
	subject := "This " + format.TextIf(adjective != "", adjective+" ") + format.Kind(c.Type)
	if outcome.Doubt == forecast.UnknownProvider {
		finding.Headline = fmt.Sprintf("%s might be replaced, like any other resource of %s", subject, format.Resource(outcome.Root.URN))
		finding.Cause = "the provider's configuration is unknown in this preview, so it cannot be asked yet"
		return finding
	}
	operation := "replaced (a new one is created, then this one is deleted)"
	if outcome.DeleteFirst {
		operation = "deleted and then re-created"
	}
	finding.Headline = fmt.Sprintf("%s %s be %s", subject, FormatModal(outcome), operation)
	finding.Cause = FormatReplacementCause(c)
	return finding
}

// FindGuardedLosses returns whether the change replaces a guarded resource itself, and the guarded resources that its
// cascade deletes. It calls no provider for a change that can reach none.
func FindGuardedLosses(c *forecast.Change, isGuarded func(*forecast.Stored) bool) (isReplaced bool, casualties []*forecast.Casualty) {
	isReplaced = c.Old != nil && isGuarded(c.Old) && c.Outcome().MayReplace() && !c.Outcome().Gone()
	if c.ReachesGuarded() {
		casualties = sliceutil.Filter(c.ListCascade(), func(x *forecast.Casualty) bool { return isGuarded(x.Stored) })
	}
	return isReplaced, casualties
}

// NewGuardedReplacement starts a finding about the result of [FindGuardedLosses].
func NewGuardedReplacement(c *forecast.Change, adjective string, isReplaced bool, casualties []*forecast.Casualty) Finding {
	finding := NewReplacement(c, adjective)
	finding.Affected, finding.IsAboutAffected = sliceutil.Map(casualties, (*forecast.Casualty).GetURN), true
	if isReplaced {
		finding.Affected = append(finding.Affected, c.URN)
	}
	return finding
}

// GetUnknownProviderKey makes all that follows from one provider's unknown configuration a single advisory.
func GetUnknownProviderKey(provider *forecast.Change) string {
	return "unknown " + string(provider.URN)
}

// FormatModal returns "will" or "might".
func FormatModal(outcome forecast.Outcome) string {
	if outcome.Doubt != forecast.Certain {
		return "might"
	}
	return "will"
}

// FormatReplacementCause completes "because".
func FormatReplacementCause(c *forecast.Change) string {
	outcome := c.Outcome()
	switch {
	case outcome.Cause == forecast.ByTaint:
		return "it is tainted"
	case outcome.Cause == forecast.ByFlag:
		return "--replace or --target-replace names it"
	case outcome.Cause == forecast.ByConversion:
		return "it changes between a custom resource and a component"
	case outcome.Cause == forecast.ByHiddenOption:
		return "one of its options import, replacementTrigger, replaceOnChanges, replaceWith and deletedWith " +
			format.TextIf(outcome.Doubt != forecast.Certain, "seems to ") + "ask" + format.TextIf(outcome.Doubt == forecast.Certain, "s") + " for that" +
			format.TextIf(len(outcome.Fields) > 0, "; "+format.Fields(outcome.Fields))
	case outcome.Cause == forecast.ByOption:
		return fmt.Sprintf("its stored %s option names %s, which is being replaced", outcome.Option, format.Resource(outcome.Root.URN))
	case outcome.Cause == forecast.ByProvider && outcome.Root.URN == c.Old.Provider.URN:
		return fmt.Sprintf("its %s is being replaced: %s", format.Resource(outcome.Root.URN), format.Fields(outcome.Fields))
	case outcome.Cause == forecast.ByProvider:
		return fmt.Sprintf("it moves from %s to %s, where %s",
			format.Resource(c.Old.Provider.URN), format.Resource(outcome.Root.URN), format.Fields(outcome.Fields))
	case outcome.Option != "":
		return format.Fields(outcome.Fields) + ", which its stored replaceOnChanges option covers"
	case !c.Edited():
		return "its provider finds that " + format.List(sliceutil.Map(outcome.Fields, format.FieldPath)) + " no longer matches the stored state"
	}
	return format.Fields(outcome.Fields)
}

// FormatCascade lists what else a delete-first replacement deletes.
func FormatCascade(c *forecast.Change) string {
	casualties := c.ListCascade()
	return format.TextIf(len(casualties) > 0, fmt.Sprintf("Before that, Pulumi deletes %s that cannot outlive it: %s.",
		format.Count(len(casualties), "resource"), format.Resources(sliceutil.Map(casualties, (*forecast.Casualty).GetURN))))
}
