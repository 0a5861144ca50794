package findings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// caBundlePaths are where each kind keeps the authority that must match a chart's certificate.
var caBundlePaths = map[string]string{
	"MutatingWebhookConfiguration":   "webhooks[*].clientConfig.caBundle",
	"ValidatingWebhookConfiguration": "webhooks[*].clientConfig.caBundle",
	"APIService":                     "spec.caBundle",
	"CustomResourceDefinition":       "spec.conversion.webhook.clientConfig.caBundle",
}

// FindChart returns the Helm Chart that rendered the resource, or nil.
func FindChart(c *forecast.Change) *forecast.Change {
	if parent := c.Parent; parent != nil && (parent.Type == kube.ChartV3Type || parent.Type == kube.ChartV4Type) {
		return parent
	}
	return nil
}

// BuildChartFix is the fix for a Secret whose data a Chart generates.
func BuildChartFix(secret *forecast.Change) []string {
	chart := FindChart(secret)
	option, lookup := "transforms", " A chart that reuses its Secret through Helm's lookup also keeps it, once it is live."
	if chart.Type == kube.ChartV3Type {
		option, lookup = "transformations", " If the chart reuses its Secret through Helm's lookup, that works only in helm.v4.Chart."
	}
	return []string{
		"give the chart a certificate or password of your own through its values" +
			format.TextIf(secret.Protect && secret.Old != nil, ": the one that is live now, or a new one with protect lifted for that update") +
			". The chart is rendered afresh on every run, so generated keys never match the stored ones." + lookup,
		fmt.Sprintf("Or, in the Chart's %s, set ignoreChanges: %s on this Secret and, together with it, %s.",
			option, format.Array("data", "stringData"), formatCABundles(secret, chart)),
	}
}

func formatCABundles(secret, chart *forecast.Change) string {
	var bundles []string
	if chart.Old != nil {
		for _, child := range chart.Old.Children() {
			if path, ok := caBundlePaths[format.Kind(child.Type)]; ok && hasCABundle(child) {
				bundles = append(bundles, format.Array(path)+" on "+format.Resource(child.URN))
			}
		}
	}
	slices.Sort(bundles)
	switch {
	case len(bundles) > 0:
		return format.List(bundles) + "; one without the other breaks the webhook"
	case props.IsSet(secret.Inputs(), "data", "tls.crt"):
		return format.Array("webhooks[*].clientConfig.caBundle") + " on any webhook configuration that trusts it"
	}
	return "on anything else that the chart fills with the same value"
}

func hasCABundle(s *forecast.Stored) bool {
	text, err := props.EncodeJSON(s.Inputs().Get("webhooks"))
	return err == nil && strings.Contains(string(text), `"caBundle"`) ||
		props.IsSet(s.Inputs(), "spec", "caBundle") ||
		props.IsSet(s.Inputs(), "spec", "conversion", "webhook", "clientConfig", "caBundle")
}
