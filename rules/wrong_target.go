package rules

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// WrongTarget stops an update that would land on another cluster than the stack's.
var WrongTarget = &Rule{
	Name:    "wrong-target",
	Summary: "A provider now reaches a cluster that holds none of the stack's objects.",
	Fires: "An update changes something through a Kubernetes provider, and the cluster that it reaches has none of up to ten of the " +
		"stack's objects, by their UIDs. That holds for an ambient and an explicit kubeconfig, with or without `clusterIdentifier`.",
	Silent: "Another address or user reaches the same cluster. The provider is replaced, which moves its resources. A preview changes " +
		"nothing. The cluster cannot be read.",
	Fix: "Point the provider back. If the cluster was re-created, or you mean to move, approve the finding and run `pulumi up --refresh`, " +
		"which creates the objects there.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityCritical,
	NeedsUpdate: true,
	AppliesTo:   isKubernetesTypeOrProvider,
	// A refresh precedes the first resource, and would drop every object from the state.
	StopsRefresh: true,
	NeedsPreview: needsPreviewIfAny(func(p *Pass, s *forecast.Stored) bool {
		return s.Type == kube.ProviderType && p.Stack.IsRefreshEnabled()
	}),
	BeforeStep: checkTargetOfChange,
	Stack: func(p *Pass) {
		for _, removed := range p.Stack.Removed() {
			if provider := removed.Provider; provider != nil && provider.Type == kube.ProviderType && provider.Declaration() == nil && !p.Stack.IsApplied() {
				checkTarget(p, providerPair{provider, provider})
			}
		}
	},
}

func checkTargetOfChange(p *Pass, c *forecast.Change) {
	if !c.IsProvider() {
		if c.Old != nil && c.Old.Provider != nil && c.Provider != nil && c.HasProviderChanged() {
			checkTarget(p, providerPair{c.Old.Provider, c.Provider})
		}
		return
	}
	// An update does not know yet whether it will change anything, unless its preview says so.
	after, idle := c.AsProvider(), findings.Fact{Name: "idle-provider", URN: c.URN}
	if p.builder.HasPreviewFact(idle) {
		return
	}
	predecessors := listPredecessors(p, after)
	if p.Stack.IsFinished() && !c.Edited() && !p.Stack.IsRefreshEnabled() && !slices.ContainsFunc(after.DeclaredResources(), changesObject) &&
		!slices.ContainsFunc(predecessors, func(before *forecast.Provider) bool {
			return slices.ContainsFunc(before.StoredResources(), (*forecast.Stored).IsRemoved)
		}) {
		p.builder.RecordFact(idle)
		return
	}
	for _, before := range predecessors {
		checkTarget(p, providerPair{before, after})
	}
}

func changesObject(c *forecast.Change) bool {
	return !kube.IsManifestComponent(c.Type) && c.MayChange()
}

// listPredecessors also links a default provider to those of other versions, which have the same configuration.
func listPredecessors(p *Pass, after *forecast.Provider) []*forecast.Provider {
	if before := after.Previous(); before != nil {
		return []*forecast.Provider{before}
	}
	var defaults []*forecast.Provider
	for _, s := range p.Stack.Stored() {
		if after.IsDefault() && s.Provider != nil && s.Provider.Type == kube.ProviderType && s.Provider.IsDefault() && !slices.Contains(defaults, s.Provider) {
			defaults = append(defaults, s.Provider)
		}
	}
	return defaults
}

func checkTarget(p *Pass, pair providerPair) {
	if p.checkedTargets[pair] {
		return
	}
	p.checkedTargets[pair] = true
	presence, sample := p.kube.FindPresence(pair.after, pair.before.StoredResources())
	if presence != kube.Absent || pair.after != pair.before && pair.after.ForecastMove(pair.before).Op == forecast.Replace {
		return
	}
	p.Report(Finding{
		URN: pair.after.URN, Subject: forecast.Subject{Instance: p.kube.ReadClusterUID(pair.after)}, DeduplicationKey: getTargetKey(pair.after),
		Affected: sliceutil.Map(pair.before.StoredResources(), (*forecast.Stored).GetURN),
		Headline: fmt.Sprintf("The Kubernetes %s reaches a cluster that holds none of this stack's objects", format.Resource(pair.after.URN)),
		Details: []string{
			"Holdfast looked for " + format.Resources(sliceutil.Map(sample, (*forecast.Stored).GetURN)) + ".",
			"New objects would land there, and updates and deletions would hit whatever has the same name.",
		},
		Fix: []string{"point the kubeconfig or its context back. If the cluster was re-created, or you mean to move, approve this and run " +
			"`pulumi up --refresh`, which creates the objects there."},
	})
}

// getTargetKey makes all that says a provider has another cluster a single finding.
func getTargetKey(provider *forecast.Provider) string { return "target " + string(provider.URN) }
