package rules

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// WrongTarget stops an update that would land in another cluster or account than the stack's.
var WrongTarget = &Rule{
	Name:    "wrong-target",
	Summary: "A provider now reaches a cluster or a cloud account that holds none of the stack's objects.",
	Fires: "An update changes something through a Kubernetes provider, and the cluster that it reaches has none of up to ten of the " +
		"stack's objects, by their UIDs. That holds for an ambient and an explicit kubeconfig, with or without `clusterIdentifier`. " +
		"Or an update creates, replaces, deletes or refreshes something, or changes a provider, and the AWS account, Google Cloud " +
		"project or Azure subscription that the provider reaches is not one that its stored resources show. " +
		"Under `holdfast pulumi` it also checks `pulumi refresh`.",
	Silent: "Another address or user reaches the same cluster or account. The provider is replaced, which moves its resources. A preview changes " +
		"nothing. The cluster or the identity cannot be read, or no stored resource shows an account.",
	Fix: "Point the provider back. If the cluster was re-created, or you mean to move, approve the finding and run `pulumi up --refresh`, " +
		"which creates the objects there.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityCritical,
	NeedsUpdate: true,
	// A refresh precedes the first resource, and would drop every object from the state.
	StopsRefresh: true,
	// It uses the stored providers, unless it runs the program.
	NeedsPreview: needsPreviewIfAny(func(p *Pass, s *forecast.Stored) bool {
		return hasTarget(s.Provider) && p.Stack.IsRefreshEnabled() && (p.Stack.Options.RunProgram || findWrongTarget(p, providerPair{s.Provider, s.Provider}) != nil)
	}),
	Resource:   prestartAccountCheck,
	BeforeStep: checkTargetOfChange,
	Stack: func(p *Pass) {
		isRefreshOnly := len(p.Stack.Changes()) == 0 && p.Stack.IsRefreshEnabled()
		for _, s := range p.Stack.Stored() {
			if (s.IsRemoved() || isRefreshOnly) && hasTarget(s.Provider) && s.Provider.Declaration() == nil && !p.Stack.IsApplied() {
				checkTarget(p, providerPair{s.Provider, s.Provider})
			}
		}
	},
}

// idleProviderFact is recorded for a provider through which a preview changes nothing.
const idleProviderFact = "idle-provider"

func hasTarget(provider *forecast.Provider) bool {
	return provider != nil && (provider.Type == kube.ProviderType || catalog.FindAccount(provider.Type) != nil)
}

func checkTargetOfChange(p *Pass, c *forecast.Change) {
	if !c.IsProvider() {
		if c.Old != nil && c.Old.Provider != nil && hasTarget(c.Provider) && c.HasProviderChanged() {
			checkTarget(p, providerPair{c.Old.Provider, c.Provider})
		}
		return
	}
	// An update does not know yet whether it will change anything, unless its preview says so.
	after, idle := c.AsProvider(), findings.Fact{Name: idleProviderFact, URN: c.URN}
	if !hasTarget(after) || p.builder.HasPreviewFact(idle) {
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

// changesObject leaves out a cloud's updates in place, which would otherwise each cost the start of a provider.
func changesObject(c *forecast.Change) bool {
	if !kube.IsKubernetesType(c.Type) {
		return c.MayChange() && (c.Old == nil || c.Outcome().MayReplace())
	}
	return !kube.IsManifestComponent(c.Type) && c.MayChange()
}

// listPredecessors also links a default provider to those of other versions, which have the same configuration.
func listPredecessors(p *Pass, after *forecast.Provider) []*forecast.Provider {
	if before := after.Previous(); before != nil {
		return []*forecast.Provider{before}
	}
	var defaults []*forecast.Provider
	for _, s := range p.Stack.Stored() {
		if after.IsDefault() && s.Provider != nil && s.Provider.Type == after.Type && s.Provider.IsDefault() && !slices.Contains(defaults, s.Provider) {
			defaults = append(defaults, s.Provider)
		}
	}
	return defaults
}

func checkTarget(p *Pass, pair providerPair) {
	if finding := findWrongTarget(p, pair); finding != nil {
		p.Report(*finding)
	}
}

// findWrongTarget returns nil for a provider that reaches the stack's objects.
func findWrongTarget(p *Pass, pair providerPair) *Finding {
	if finding, isChecked := p.wrongTargets[pair]; isChecked {
		return finding
	}
	var finding Finding
	var isWrong bool
	if pair.after.Type == kube.ProviderType {
		finding, isWrong = findWrongCluster(p, pair)
	} else {
		finding, isWrong = findWrongAccount(pair, catalog.FindAccount(pair.after.Type))
	}
	if p.wrongTargets[pair] = nil; isWrong && (pair.after == pair.before || pair.after.ForecastMove(pair.before).Op != forecast.Replace) {
		finding.URN, finding.DeduplicationKey = pair.after.URN, getTargetKey(pair.after)
		finding.Affected = sliceutil.Map(pair.before.StoredResources(), (*forecast.Stored).GetURN)
		p.wrongTargets[pair] = &finding
	}
	return p.wrongTargets[pair]
}

func findWrongCluster(p *Pass, pair providerPair) (Finding, bool) {
	presence, sample := p.kube.FindPresence(pair.after, pair.before.StoredResources())
	if presence != kube.Absent {
		return Finding{}, false
	}
	return Finding{
		Subject:  forecast.Subject{Instance: p.kube.ReadClusterUID(pair.after)},
		Headline: fmt.Sprintf("The Kubernetes %s reaches a cluster that holds none of this stack's objects", format.Resource(pair.after.URN)),
		Details: []string{
			"Holdfast looked for " + format.Resources(sliceutil.Map(sample, (*forecast.Stored).GetURN)) + ".",
			"New objects would land there, and updates and deletions would hit whatever has the same name.",
		},
		Fix: []string{"point the kubeconfig or its context back. If the cluster was re-created, or you mean to move, approve this and run " +
			"`pulumi up --refresh`, which creates the objects there."},
	}, true
}

// getTargetKey makes all that says a provider has another cluster a single finding.
func getTargetKey(provider *forecast.Provider) string { return "target " + string(provider.URN) }
