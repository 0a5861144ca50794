package rules

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// AmbientProvider finds the resource on which someone forgot the provider option.
var AmbientProvider = &Rule{
	Name:    "ambient-provider",
	Summary: "Kubernetes resources fall to the default provider in a stack that has an explicit one.",
	Fires: "The stack declares a Kubernetes provider, yet some resources use the default one, which has no kubeconfig " +
		"or context and so reaches whichever cluster is current on the machine that runs Pulumi.",
	Silent: "The stack has no explicit provider, or configures the default one.",
	Fix: "Give the resources the `provider` option. To make the mistake an error, set " +
		"`pulumi:disable-default-providers` to `[\"kubernetes\"]`.",
	Level:        apitype.Advisory,
	Severity:     apitype.PolicySeverityMedium,
	NeedsPreview: neverNeedsPreview,
	Stack:        checkAmbientProvider,
}

func checkAmbientProvider(p *Pass) {
	var explicit, ambient []resource.URN
	for _, c := range p.Stack.Changes() {
		if c.Type != kube.ProviderType {
			continue
		}
		provider := c.AsProvider()
		isConfigured := func(key string) bool { return props.IsSet(provider.Config(), key) }
		if !provider.IsDefault() {
			explicit = append(explicit, c.URN)
		} else if !slices.ContainsFunc([]string{"kubeconfig", "context", "cluster", "renderYamlToDirectory"}, isConfigured) {
			ambient = append(ambient, sliceutil.Map(sliceutil.Filter(provider.DeclaredResources(), func(c *forecast.Change) bool { return !kube.IsManifestComponent(c.Type) }), (*forecast.Change).GetURN)...)
		}
	}
	if len(explicit) == 0 || len(ambient) == 0 {
		return
	}
	p.Report(Finding{
		Affected: ambient,
		Headline: fmt.Sprintf("The stack has %s, but the default provider serves %s: %s",
			format.Resources(explicit), format.Count(len(ambient), "resource"), format.Resources(ambient)),
		Details: []string{"That one reaches whichever cluster is current on the machine that runs Pulumi."},
		Fix: []string{"give them the provider option. If the default provider is meant, pin it with " +
			"`pulumi config set kubernetes:context NAME`."},
	})
}
