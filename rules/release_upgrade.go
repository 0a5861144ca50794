package rules

import (
	"fmt"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// reportUnchecked says that an upgrade could not be rendered, once for all rules. isGuarded selects the objects for which that blocks.
func reportUnchecked(p *Pass, c *forecast.Change, upgrade kube.Upgrade, isGuarded kube.Filter) {
	if len(upgrade.Unchecked) == 0 {
		return
	}
	finding := Finding{
		URN: c.URN, Certainty: Unchecked, Subject: c.Old.Subject(forecast.Update), DeduplicationKey: "unchecked " + string(c.URN),
		ErrorOutput: forecast.GetErrorOutput(upgrade.Err), Fix: []string{"make the chart and the cluster reachable from here, or check the upgrade yourself."},
	}
	manifests := sliceutil.Filter(upgrade.Unchecked, isGuarded)
	if len(manifests) == 0 {
		finding.Certainty, manifests = Advice, upgrade.Unchecked
	}
	finding.Headline = fmt.Sprintf("This upgrade had no dry run, so what it does to %s was not checked: %v",
		format.ReleaseObjects(c.Old, sliceutil.Map(manifests, func(m kube.Manifest) kube.Object { return m.Object })), upgrade.Err)
	p.Report(finding)
}
