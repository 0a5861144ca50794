package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// GhostUpdate explains the updates that nobody asked for.
var GhostUpdate = &Rule{
	Name:    "ghost-update",
	Summary: "Resources whose inputs did not change will be updated or replaced.",
	Fires: "The provider will update or replace resources with unchanged inputs, because it was upgraded, one of its " +
		"settings changed, or an earlier create failed. There is one finding a cause.",
	Silent: "The provider changes and its resources do not. A Kubernetes provider's replacement is left to " +
		"`provider-replacement`.",
	Fix:          "Check that the updates are intended and that the deploying role may make them, or undo the cause.",
	Level:        apitype.Advisory,
	Severity:     apitype.PolicySeverityMedium,
	NeedsUpdate:  true,
	NeedsPreview: neverNeedsPreview,
	Stack:        checkGhostUpdates,
}

type ghostCause struct{ cause, fix string }

func checkGhostUpdates(p *Pass) {
	byCause, providerCauses := map[ghostCause][]*forecast.Change{}, map[providerPair]ghostCause{}
	for _, c := range p.Stack.Changes() {
		if c.Old == nil || c.Provider == nil || !c.Old.IsManaged() || !c.HasProviderChanged() && !c.Old.HasInitErrors() || !hasEqualUserInputs(c) {
			continue
		}
		if cause, hasGhostUpdate := findGhostCause(c, providerCauses); hasGhostUpdate {
			byCause[cause] = append(byCause[cause], c)
		}
	}
	for _, cause := range slices.SortedFunc(maps.Keys(byCause), func(a, b ghostCause) int { return cmp.Compare(a.cause, b.cause) }) {
		updates := byCause[cause]
		labels := sliceutil.Map(updates, func(c *forecast.Change) string {
			return string(c.Type) + format.TextIf(c.Outcome().Op == forecast.Replace, " (replaced)")
		})
		subject := forecast.Subject{Instance: cause.cause}
		if updates[0].Outcome().Cause == forecast.ByProvider {
			subject = updates[0].GetSubject(updates[0].Outcome())
		}
		p.Report(Finding{
			Subject: subject, Affected: sliceutil.Map(updates, (*forecast.Change).GetURN),
			Headline: fmt.Sprintf("%s with unchanged inputs %s changed", format.Count(len(updates), "resource"), p.builder.FormatTense(len(updates))),
			Cause:    cause.cause + ": " + format.Histogram(labels),
			Details:  []string{"The preview may show no difference for them."},
			Fix:      []string{cause.fix},
		})
	}
}

// hasEqualUserInputs ignores the provider's internal inputs, which a new version may set differently.
func hasEqualUserInputs(c *forecast.Change) bool {
	getUserInputs := func(inputs property.Map) property.Value {
		return property.New(inputs.Delete(sliceutil.Filter(slices.Collect(inputs.Keys()), props.IsInternalKey)...))
	}
	return !c.Edited() || props.HaveEqualContent(getUserInputs(c.Inputs()), getUserInputs(c.Old.Inputs()))
}

func findGhostCause(c *forecast.Change, cache map[providerPair]ghostCause) (ghostCause, bool) {
	outcome := c.Outcome()
	switch {
	case outcome.Doubt != forecast.Certain || outcome.Op != forecast.Update && outcome.Op != forecast.Replace:
		return ghostCause{}, false
	case c.Old.HasInitErrors() && (outcome.Cause == forecast.ByFailedInit || !c.HasProviderChanged() && outcome.Cause == forecast.ByDiff):
		return ghostCause{"an earlier create or update of them failed", "nothing, if the cause of that failure is gone: this is the retry."}, true
	case outcome.Cause != forecast.ByDiff && (outcome.Cause != forecast.ByProvider || kube.IsKubernetesType(c.Type)):
		return ghostCause{}, false
	}
	pair := providerPair{c.Old.Provider, c.Provider}
	if _, isCached := cache[pair]; !isCached {
		cache[pair] = findProviderCause(pair.before, pair.after)
	}
	return cache[pair], true
}

func findProviderCause(before, after *forecast.Provider) ghostCause {
	const check = "check that this is intended and that the deploying role may do it, or "
	name := providers.GetProviderPackage(after.Type)
	from, knownFrom := before.DeclaredVersion()
	to, knownTo := after.DeclaredVersion()
	if knownFrom && knownTo && !from.EQ(to) {
		return ghostCause{fmt.Sprintf("the %s provider goes from %s to %s", name, from, to), check + "stay on " + from.String() + "."}
	}
	if settings := props.ListChangedKeys(before.Config(), after.Config()); len(settings) > 0 {
		return ghostCause{fmt.Sprintf("%s changed on %s %s", format.List(settings), name, format.Resource(after.URN)), check + "undo that setting."}
	}
	return ghostCause{fmt.Sprintf("they move to %s %s", name, format.Resource(after.URN)), check + "leave them where they were."}
}
