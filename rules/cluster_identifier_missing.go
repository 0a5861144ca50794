package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// podType is disposable: any eviction deletes a Pod too.
const podType = "kubernetes:core/v1:Pod"

// ClusterIdentifierMissing asks for the one line that makes a kubeconfig change harmless.
var ClusterIdentifierMissing = &Rule{
	Name:    "cluster-identifier-missing",
	Summary: "A Kubernetes provider has a kubeconfig and resources, but no clusterIdentifier.",
	Fires: "A provider, explicit or default, has a kubeconfig and resources but no `clusterIdentifier`, so a change to " +
		"the kubeconfig's cluster entry would replace them all. There is one finding a stack.",
	Silent: "The provider has an identifier, renders to a directory, manages only Pods, or was made by `eks.Cluster` and manages only " +
		"that component's own objects.",
	Fix: "Set `clusterIdentifier`, in an update that leaves the kubeconfig alone, to a value that changes when the " +
		"cluster is re-created and at no other time. It needs provider 4.16.0; use 4.17.1 or later.",
	Level:        apitype.Advisory,
	Severity:     apitype.PolicySeverityMedium,
	NeedsPreview: neverNeedsPreview,
	Stack:        checkClusterIdentifier,
}

func checkClusterIdentifier(p *Pass) {
	var providers, resources []resource.URN
	var fixes, details []string
	for _, c := range p.Stack.Changes() {
		provider := c.AsProvider()
		if c.Type != kube.ProviderType || !props.IsSet(provider.Config(), "kubeconfig") || hasClusterIdentifier(provider) || kube.IsRenderOnly(provider) {
			continue
		}
		exposed := sliceutil.Filter(provider.DeclaredResources(), func(served *forecast.Change) bool {
			return !kube.IsManifestComponent(served.Type) && served.Type != podType && (!isCreatedByEKS(&c.Resource) || !isCreatedByEKS(&served.Resource))
		})
		if len(exposed) > 0 {
			providers, resources = append(providers, c.URN), append(resources, sliceutil.Map(exposed, (*forecast.Change).GetURN)...)
			fix, providerDetails := describeMissingIdentifier(provider)
			fixes, details = append(fixes, fix), append(details, providerDetails...)
		}
	}
	if len(providers) == 0 {
		return
	}
	slices.Sort(fixes)
	slices.Sort(details)
	p.Report(Finding{
		Affected: providers,
		Headline: fmt.Sprintf("There is no clusterIdentifier on %s, so a change to the kubeconfig's server or certificate "+
			"authority would replace %s", format.Resources(providers), format.Count(len(resources), "resource")),
		Details: slices.Compact(details),
		Fix: []string{
			strings.Join(slices.Compact(fixes), "; ") + ".",
			"Choose a value that changes when the cluster is re-created, and only then, such as the UID of its kube-system " +
				"namespace. Add it in an update that leaves the kubeconfig alone.",
		},
	})
}

// describeMissingIdentifier returns the fix for one provider, as a clause, and what else there is to know about it.
func describeMissingIdentifier(provider *forecast.Provider) (fix string, details []string) {
	if isCreatedByEKS(provider.Resource) {
		return "make a kubernetes.Provider of your own, with the cluster's kubeconfig and a clusterIdentifier, and move your " +
			"resources to it, which replaces nothing", []string{"eks.Cluster has no argument for it."}
	}
	details = []string{formatIdentifierUpgrade(provider)}
	for key := range provider.Config().Keys() {
		if strings.EqualFold(key, "clusterId") {
			details = append(details, fmt.Sprintf("The provider ignores %s: the setting is called clusterIdentifier.", key))
		}
	}
	return formatIdentifierStep(provider), details
}

// isCreatedByEKS reports a resource inside one of pulumi-eks's components, which its user cannot configure.
func isCreatedByEKS(r *forecast.Resource) bool {
	return strings.Contains("$"+string(r.URN.QualifiedType()), "$eks:index:")
}

func formatIdentifierStep(provider *forecast.Provider) string {
	if provider.IsDefault() {
		return "run `pulumi config set kubernetes:clusterIdentifier VALUE`"
	}
	return "add `clusterIdentifier: VALUE` to the provider"
}

func formatIdentifierUpgrade(provider *forecast.Provider) string {
	version, known := provider.DeclaredVersion()
	_, tooOld := kube.NoClusterIdentifier.FindFix(version)
	return format.TextIf(known && tooOld, fmt.Sprintf("Provider version %s does not have that setting: upgrade to 4.17.1 or later first.", version))
}
