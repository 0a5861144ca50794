package rules

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// ClusterSwitch is the other side of clusterIdentifier: the provider believes it, whatever the kubeconfig says.
var ClusterSwitch = &Rule{
	Name:    "cluster-switch",
	Summary: "A Kubernetes provider is kept, but now points at what looks like another cluster.",
	Fires: "A provider with resources is updated in place, and its server and its certificate authority both differ " +
		"from before; or it uses the ambient kubeconfig and selects another context.",
	Silent: "Only the server or only the authority changes, the two ambient contexts have one server, or the cluster has the " +
		"stack's objects. If it is known to have none, `wrong-target` stands for this rule.",
	Fix:         "Point it back, or change `clusterIdentifier` so that the resources are created on the new cluster.",
	Level:       apitype.Advisory,
	Severity:    apitype.PolicySeverityHigh,
	NeedsUpdate: true,
	AppliesTo:   func(typ tokens.Type) bool { return typ == kube.ProviderType },
	BeforeStep:  checkClusterSwitch,
}

func checkClusterSwitch(p *Pass, c *forecast.Change) {
	after := c.AsProvider()
	before := after.Previous()
	if before == nil || len(before.StoredResources()) == 0 || !c.Edited() || after.HasUnknownConfig() || kube.IsRenderOnly(after) {
		return
	}
	evidence := findSwitchEvidence(p, before, after)
	if evidence == "" || after.ForecastMove(before).Op != forecast.Same {
		return
	}
	if presence, _ := p.kube.FindPresence(after, before.StoredResources()); presence == kube.Present {
		return
	}
	p.Report(Finding{
		DeduplicationKey: getTargetKey(after), Subject: c.GetSubject(c.Outcome()), Affected: sliceutil.Map(before.StoredResources(), (*forecast.Stored).GetURN),
		Headline: "This provider is kept, but seems to point at another cluster", Cause: evidence,
		Details: []string{fmt.Sprintf("Pulumi will take its %s to exist there. They are not created, the old cluster's are left "+
			"behind, and later updates and deletions hit whatever has the same name.", format.Count(len(before.StoredResources()), "resource"))},
		Fix: []string{"point it back. If it is meant to be another cluster, give the provider a clusterIdentifier and change that too."},
	})
}

func findSwitchEvidence(p *Pass, before, after *forecast.Provider) string {
	old, oldKnown := p.kube.FindCluster(before)
	current, known := p.kube.FindCluster(after)
	if oldKnown && known && old.Address() == current.Address() {
		return ""
	}
	if !props.IsSet(before.Config(), "kubeconfig") && !props.IsSet(after.Config(), "kubeconfig") {
		for _, key := range []string{"context", "cluster"} {
			if oldValue, newValue := before.Config().Get(key), after.Config().Get(key); !props.HaveEqualContent(newValue, oldValue) {
				return "its ambient " + format.Fields([]forecast.Field{{Path: key, Old: oldValue, New: newValue}})
			}
		}
	}
	return format.TextIf(oldKnown && known && !old.HasSameAuthority(current), "its server and its certificate authority both changed")
}
