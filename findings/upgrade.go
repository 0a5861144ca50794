package findings

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// NewUpgrade starts a finding about objects of a Release. action completes "This upgrade will".
func (b *Builder) NewUpgrade(c *forecast.Change, objects []kube.Object, action string, isCaused func(map[kube.Object]property.Map) bool) Finding {
	finding := Finding{URN: c.URN, Subject: ScopeToObjects(c.Old.Subject(forecast.Update), objects)}
	if doubt := b.FindUpgradeDoubt(c); doubt != "" {
		finding.Certainty, finding.Headline, finding.Cause = Might, "This upgrade might "+action, doubt
		return finding
	}
	finding.Headline, finding.Cause = "This upgrade will "+action, formatUpgradeCause(c, b.kube.FindValuesCause(c, isCaused))
	return finding
}

// FindUpgradeDoubt says why the dry run of a preview may differ from that of the update, or returns "".
func (b *Builder) FindUpgradeDoubt(c *forecast.Change) string {
	// The provider drops unknown values before a pack sees them, so the dry run may have lacked some.
	if source := c.FindChangingSource("values"); source != nil {
		return fmt.Sprintf("its values come from %s, which is changing, so some may be unknown", format.Resource(source.URN))
	}
	if source := b.kube.FindLookupSource(c); source != nil {
		return fmt.Sprintf("its chart looks up an object of %s, which this update changes first", format.Resource(source.URN))
	}
	return ""
}

func formatUpgradeCause(c *forecast.Change, values []forecast.Field) string {
	if len(values) > 0 {
		return format.Fields(values)
	}
	before, after := props.At(c.Old.Inputs(), "version"), props.At(c.Inputs(), "version")
	if !props.HaveEqualContent(after, before) && before.IsString() && after.IsString() && !before.IsSecret() && !after.IsSecret() {
		return fmt.Sprintf("the chart's version changed (%s → %s)", strconv.Quote(before.AsString()), strconv.Quote(after.AsString()))
	}
	return "the chart no longer renders what is installed"
}

// NewDrop starts a finding about objects that an upgrade deletes.
func (b *Builder) NewDrop(c *forecast.Change, objects []kube.Object) Finding {
	return b.NewUpgrade(c, objects, "delete "+format.ReleaseObjects(c.Old, objects), func(rendered map[kube.Object]property.Map) bool {
		return !slices.ContainsFunc(objects, func(object kube.Object) bool { return rendered[object].Len() > 0 })
	})
}

// ScopeToObjects limits a subject to an operation that affects exactly these objects.
func ScopeToObjects(subject forecast.Subject, objects []kube.Object) forecast.Subject {
	subject.Scope = forecast.HashSubjects(sliceutil.Map(objects, func(o kube.Object) forecast.Subject {
		return forecast.Subject{Instance: o.Group + " " + o.Kind + " " + o.Path()}
	}))
	return subject
}
