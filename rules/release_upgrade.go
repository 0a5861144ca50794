package rules

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// upgradeCheck checks the upgrade of one Release.
type upgradeCheck func(*Pass, *forecast.Change)

// runInUpdate is the part of a rule's Resource function that stops an upgrade before its step.
func (check upgradeCheck) runInUpdate(p *Pass, c *forecast.Change) {
	if c.Type == kube.ReleaseType && p.Stack.Mode == forecast.Deploy {
		check(p, c)
	}
}

// runInPreview is the part of a rule's Stack function. Only the end of a preview tells where a Release's values come from.
func (check upgradeCheck) runInPreview(p *Pass) {
	for _, c := range p.Stack.Changes() {
		if c.Type == kube.ReleaseType && p.Stack.Mode == forecast.Preview {
			check(p, c)
		}
	}
}

// newUpgradeFinding starts a finding about objects of a Release. action completes "This upgrade will".
func newUpgradeFinding(p *Pass, c *forecast.Change, objects []kube.Object, action string, isCaused func(map[kube.Object]property.Map) bool) Finding {
	finding := Finding{URN: c.URN, Subject: scopeToObjects(c.Old.Subject(forecast.Update), objects)}
	// The provider drops unknown values before a pack sees them, so the render may have lacked some.
	if source := c.FindChangingSource("values"); source != nil {
		finding.Certainty, finding.Headline = Might, "This upgrade might "+action
		finding.Cause = fmt.Sprintf("its values come from %s, which is changing, so some may be unknown", formatResource(source.URN))
		return finding
	}
	finding.Headline, finding.Cause = "This upgrade will "+action, formatUpgradeCause(c, p.kube.FindValuesCause(c, isCaused))
	return finding
}

func formatUpgradeCause(c *forecast.Change, values []forecast.Field) string {
	if len(values) > 0 {
		return formatFields(values)
	}
	before, after := props.At(c.Old.Inputs(), "version"), props.At(c.Inputs(), "version")
	if !props.HaveEqualContent(after, before) && before.IsString() && after.IsString() && !before.IsSecret() && !after.IsSecret() {
		return fmt.Sprintf("the chart's version changed (%s → %s)", strconv.Quote(before.AsString()), strconv.Quote(after.AsString()))
	}
	return "the chart no longer renders what is installed"
}

func formatReleaseObjects(release *forecast.Stored, objects []kube.Object) string {
	return formatList(slices.Sorted(slices.Values(mapSlice(objects, func(o kube.Object) string { return formatReleaseObject(release, o) }))))
}

// reportUnchecked says that an upgrade could not be rendered, once for all rules.
func reportUnchecked(p *Pass, c *forecast.Change, upgrade kube.Upgrade) {
	if len(upgrade.Unchecked) > 0 {
		p.Report(Finding{
			URN: c.URN, Certainty: Advice, DeduplicationKey: "unchecked " + string(c.URN),
			Headline: fmt.Sprintf("This upgrade could not be rendered ahead, so what it does to %s was not checked: %s",
				formatReleaseObjects(c.Old, mapSlice(upgrade.Unchecked, func(m kube.Manifest) kube.Object { return m.Object })), upgrade.SkipReason),
		})
	}
}

// listDroppedObjects returns the selected objects that an upgrade deletes for certain, or else only perhaps.
func listDroppedObjects(upgrade kube.Upgrade, isCertain bool) []kube.ObjectChange {
	return filterSlice(upgrade.Changes, func(change kube.ObjectChange) bool {
		return change.Op == forecast.Delete && (change.Doubt == "") == isCertain
	})
}

// newDropFinding starts a finding about objects that an upgrade deletes.
func newDropFinding(p *Pass, c *forecast.Change, objects []kube.Object) Finding {
	return newUpgradeFinding(p, c, objects, "delete "+formatReleaseObjects(c.Old, objects), func(rendered map[kube.Object]property.Map) bool {
		return !slices.ContainsFunc(objects, func(object kube.Object) bool { return rendered[object].Len() > 0 })
	})
}
