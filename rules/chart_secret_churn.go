package rules

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// maxCertificateAge is the most that a generated certificate's start of validity may differ from the start of the run.
const maxCertificateAge = 10 * time.Minute

// ChartSecretChurn warns of the Secret that will be different on every run.
var ChartSecretChurn = &Rule{
	Name:    "chart-secret-churn",
	Summary: "A Chart's Secret holds material that is generated each time the chart is rendered.",
	Fires: "A Chart's new Secret holds a certificate that was minted moments ago, or is protected and so would trap the " +
		"next run; or a Chart's Secret changes while the chart's version does not, which a deliberate rotation also causes.",
	Silent: "The Secret stays the same, or is new, unprotected and shows no sign of being generated.",
	Fix: "Pass the chart a certificate or password of your own, or ignore changes to the Secret's data and to each " +
		"`caBundle` that trusts it, together. A chart that reuses its Secret through `lookup` needs Chart v4.",
	Level:       apitype.Advisory,
	Severity:    apitype.PolicySeverityMedium,
	NeedsUpdate: true,
	AppliesTo:   func(typ tokens.Type) bool { return typ == kube.SecretType },
	YieldsTo:    []*Rule{ProtectedReplacement},
	Resource:    checkChartSecret,
}

func checkChartSecret(p *Pass, c *forecast.Change) {
	if findings.FindChart(c) == nil || !c.Edited() {
		return
	}
	inputs := c.Inputs()
	if c.Old != nil && (!findings.HasDataChanged(c) || inputs.HasComputed() || kube.GetChartLabel(inputs) != kube.GetChartLabel(c.Old.Inputs())) {
		return
	}
	// In an update, a fresh certificate may be one that a resource has just made for the chart's values. The chart
	// was rendered before its first child, and its children come in any order.
	key := findFreshCertificate(inputs, p.startTime)
	finding := Finding{Certainty: Advice}
	var detail string
	switch {
	case key != "" && !c.Parent.GetFirstChild().MayUseNewOutputs():
		finding.Certainty = Will
		finding.Headline = fmt.Sprintf("This Secret's %q is a certificate that its chart minted moments ago, so the Secret "+
			"will change on every run", key)
	case c.Old != nil:
		finding.Headline = "This Secret's data changed while its chart's version did not"
		detail = "If you rotated it on purpose, nothing is wrong. Otherwise the chart generates it, and it will change on every run."
	case c.Old == nil && c.Protect && c.Outcome().Op == forecast.Create && (props.IsSet(inputs, "data") || props.IsSet(inputs, "stringData")):
		finding.Headline = "This Secret comes from a chart"
		detail = "If the chart generates its data, the next run will replace it."
	default:
		return
	}
	finding.Details = []string{detail, format.TextIf(c.Protect, "It is protected, so that stops every later update.")}
	finding.Subject, finding.Fix = c.GetSubject(c.Outcome()), findings.BuildChartFix(c)
	p.Report(finding)
}

// findFreshCertificate returns the first key of a Secret that holds a certificate which only just became valid.
func findFreshCertificate(secret property.Map, now time.Time) string {
	for _, section := range []string{"data", "stringData"} {
		for key, value := range props.GetObject(secret, section).AllStable() {
			if !value.IsString() {
				continue
			}
			text := []byte(value.AsString())
			if section == "data" {
				text, _ = base64.StdEncoding.DecodeString(value.AsString()) // What is not base64 is no certificate.
			}
			if block, _ := pem.Decode(text); block != nil {
				if certificate, err := x509.ParseCertificate(block.Bytes); err == nil && now.Sub(certificate.NotBefore).Abs() < maxCertificateAge {
					return key
				}
			}
		}
	}
	return ""
}
