package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// ProviderReplacement stops a kubeconfig change from replacing everything that a provider manages.
var ProviderReplacement = &Rule{
	Name:    "provider-replacement",
	Summary: "A Kubernetes provider's replacement will replace the resources that it manages.",
	Fires: "A Kubernetes provider is replaced and takes its resources along, or a resource moves to a Kubernetes " +
		"provider that forces its replacement. If both reach the same cluster, the update succeeds and the objects " +
		"are gone. A changed `clusterIdentifier` is advisory unless both do reach the same cluster, and so is a " +
		"provider that only renders files.",
	Silent: "Only credentials change, `clusterIdentifier` is unchanged, the provider is aliased or merely tainted, " +
		"or it manages nothing that would be deleted.",
	Fix: "Take two updates. First add `clusterIdentifier` and keep the old kubeconfig; if you no longer have it, set " +
		"`ignoreChanges: [\"kubeconfig\"]` on the provider for that update. Then change the kubeconfig.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityCritical,
	NeedsUpdate: true,
	Watches:     func(_ *Pass, c *forecast.Change) bool { return c.Type == kube.ProviderType && c.DeletesFirstByOption() },
	AppliesTo:   isKubernetesTypeOrProvider,
	Resource:    checkProviderReplacement,
}

func isKubernetesTypeOrProvider(typ tokens.Type) bool {
	return typ == kube.ProviderType || kube.IsKubernetesType(typ)
}

func checkProviderReplacement(p *Pass, c *forecast.Change) {
	switch {
	case c.Old == nil:
	case c.IsProvider():
		checkReplacedProvider(p, c)
	case c.HasProviderChanged() && c.Old.Provider.Declaration() != c.Provider.Declaration() && c.Old.IsManaged() && !c.Old.Retained():
		checkMove(p, c)
	}
}

func checkReplacedProvider(p *Pass, c *forecast.Change) {
	after := c.AsProvider()
	before := after.Previous()
	if before == nil || len(listResourcesAtRisk(before)) == 0 {
		return
	}
	outcome := c.Verified()
	if outcome.Op != forecast.Replace || outcome.Gone() {
		return
	}
	if !outcome.DeleteFirst {
		if outcome = after.ForecastMove(before); outcome.Op != forecast.Replace {
			return
		}
	}
	finding := newProviderFinding(p, providerPair{before, after}, outcome, "That replaces", buildIdentifierFix(before, after))
	finding.Subject = c.GetSubject(c.Verified())
	finding.Headline = fmt.Sprintf("This Kubernetes provider %s be replaced", findings.FormatModal(outcome))
	finding.Cause, finding.Changes = describeProviderDifference(p, before, after, outcome)
	if own := c.Outcome(); own.DeleteFirst && own.Cause != forecast.ByDiff {
		finding.Cause = findings.FormatReplacementCause(c)
	}
	p.Report(finding)
}

func checkMove(p *Pass, c *forecast.Change) {
	before, after := c.Old.Provider, c.Provider
	outcome := after.ForecastMove(before)
	if outcome.Op != forecast.Replace || c.Outcome().Cause != forecast.ByProvider {
		return
	}
	pair := providerPair{before, after}
	finding, isCached := p.providerMoves[pair]
	if !isCached {
		finding = newProviderFinding(p, pair, outcome, "The same applies to any that moves of", []string{
			"if it is the same cluster, take two updates: 1. Leave the resources on the old provider, and give both " +
				"providers the same clusterIdentifier. 2. Move them. Adding it in the same update is too late.",
		})
		finding.Subject = c.GetSubject(c.Outcome())
		finding.Headline = fmt.Sprintf("This %s %s be replaced", format.Kind(c.Type), findings.FormatModal(outcome))
		finding.Cause, finding.Changes = describeProviderDifference(p, before, after, outcome)
		finding.Cause = fmt.Sprintf("it moves from %s to %s and %s", format.Resource(before.URN), format.Resource(after.URN), finding.Cause)
		finding.DeduplicationKey = cmp.Or(finding.DeduplicationKey, "move "+string(before.URN+after.URN))
		p.providerMoves[pair] = finding
	}
	p.Report(finding)
}

// newProviderFinding starts a finding about all resources of pair.before. scope begins the sentence that counts them.
func newProviderFinding(p *Pass, pair providerPair, outcome forecast.Outcome, scope string, fix []string) Finding {
	before, after := pair.before, pair.after
	resources := listResourcesAtRisk(before)
	urns := sliceutil.Map(resources, (*forecast.Stored).GetURN)
	protected := sliceutil.Filter(resources, func(s *forecast.Stored) bool { return s.Protect })
	finding := Finding{CoversSubject: true, Affected: urns, Fix: fix}
	consequence := "If old and new reach the same cluster, each replacement adopts the live object, which is then " +
		"deleted with the old resource: the update succeeds and the objects are lost."
	if outcome.Doubt != forecast.Certain {
		finding.Certainty, finding.DeduplicationKey = Might, findings.GetUnknownProviderKey(after.Declaration())
	}
	if !kube.IsRenderOnly(after) && !after.HasUnknownConfig() && kube.RefusesExisting(after) {
		consequence = `If old and new reach the same cluster, each replacement under a fixed name fails with "already exists", and each ` +
			"other object is created again and loses its data."
	}
	switch {
	case kube.IsRenderOnly(before):
		finding.Certainty, finding.Fix = Advice, nil
		consequence = "The old provider only rendered files, so no live object is deleted."
	case kube.IsRenderOnly(after):
		consequence = "The new provider only renders files, so the live objects are deleted."
		finding.Fix = []string{"render from a stack of its own, or set retainOnDelete on the resources in an earlier update."}
	case hasIdentifierChanged(before, after) && p.kube.IsSameCluster(before, after):
		consequence += " They do reach the same cluster."
		finding.Fix = []string{"put the old clusterIdentifier back. To give it another value, remove it in one update and add it " +
			"again in the next, with the kubeconfig unchanged."}
	case hasIdentifierChanged(before, after):
		finding.Certainty = Advice
		finding.Fix = []string{"a changed clusterIdentifier says that this is another cluster. If it is not, put the old value back."}
	}
	finding.Details = []string{
		fmt.Sprintf("%s the %s that %s manages: %s.",
			scope, format.Count(len(urns), "resource"), format.Resource(before.URN), format.Histogram(sliceutil.Map(urns, format.URNKind))),
		format.TextIf(len(protected) > 0, "Protected among them: "+format.Resources(sliceutil.Map(protected, (*forecast.Stored).GetURN))+"."),
		consequence,
	}
	return finding
}

// listResourcesAtRisk lists the resources whose objects would be deleted with the provider's replacement.
func listResourcesAtRisk(stored *forecast.Provider) []*forecast.Stored {
	return sliceutil.Filter(stored.StoredResources(), func(s *forecast.Stored) bool { return s.IsManaged() && !s.Retained() && !s.IsPendingDeletion() })
}

func hasClusterIdentifier(provider *forecast.Provider) bool {
	return props.IsSet(provider.Config(), "clusterIdentifier")
}

func hasIdentifierChanged(before, after *forecast.Provider) bool {
	return hasClusterIdentifier(before) && hasClusterIdentifier(after) &&
		!props.HaveEqualContent(after.Config().Get("clusterIdentifier"), before.Config().Get("clusterIdentifier"))
}

// describeProviderDifference names the kubeconfig field where it can: the provider only says "kubeconfig".
func describeProviderDifference(p *Pass, before, after *forecast.Provider, outcome forecast.Outcome) (cause string, changes []forecast.Field) {
	oldCluster, oldKnown := p.kube.FindCluster(before)
	newCluster, newKnown := p.kube.FindCluster(after)
	byIdentifier := slices.ContainsFunc(outcome.Fields, func(f forecast.Field) bool { return f.Path == "clusterIdentifier" })
	if !oldKnown || !newKnown || byIdentifier && hasIdentifierChanged(before, after) {
		return format.Fields(outcome.Fields), outcome.Fields
	}
	differences := sliceutil.Map(oldCluster.ListDifferences(newCluster), func(d kube.Difference) string {
		changes = append(changes, forecast.Field{Path: d.Field, Old: property.New(d.Old), New: property.New(d.New)})
		return d.Field + format.TextIf(d.Old != d.New, fmt.Sprintf(" (%q → %q)", d.Old, d.New))
	})
	if len(differences) == 0 {
		return format.Fields(outcome.Fields), outcome.Fields
	}
	return "the kubeconfig's active cluster differs in " + format.List(differences), changes
}

func buildIdentifierFix(before, after *forecast.Provider) []string {
	switch {
	case hasClusterIdentifier(before) && !hasClusterIdentifier(after):
		return []string{"put clusterIdentifier back. With it unchanged, a new kubeconfig is only an update."}
	case hasClusterIdentifier(before):
		return []string{"remove the provider's deleteBeforeReplace option, or whatever forces its replacement."}
	}
	ignoreHint := " If you no longer have the old kubeconfig, give the provider the resource option ignoreChanges: " +
		format.Array("kubeconfig") + " for this update, and remove it for the next."
	return []string{
		"if it is the same cluster, take two updates. Adding clusterIdentifier in the same update as the change is too late.",
		"1. With the kubeconfig as it was, " + formatIdentifierStep(after) + ", and run `pulumi up`." + format.TextIf(!after.IsDefault(), ignoreHint),
		"2. Change the kubeconfig.",
		formatIdentifierUpgrade(after),
	}
}
