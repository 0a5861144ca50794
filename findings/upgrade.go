package findings

import (
	"fmt"
	"slices"
	"strings"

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
	finding.Headline, finding.Changes = "This upgrade will "+action, b.kube.FindValuesCause(c, isCaused)
	version := forecast.Field{Path: "the chart's version", Old: props.At(c.Old.Inputs(), "version"), New: props.At(c.Inputs(), "version")}
	if len(finding.Changes) == 0 && version.Old.IsString() && version.New.IsString() && !props.HaveEqualContent(version.New, version.Old) {
		finding.Changes = []forecast.Field{version}
	}
	if finding.Cause = "the chart no longer renders what is installed"; len(finding.Changes) > 0 {
		finding.Cause = format.Fields(finding.Changes)
	}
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

// NewDrop starts a finding about objects that an upgrade deletes.
func (b *Builder) NewDrop(c *forecast.Change, objects []kube.Object) Finding {
	finding := b.NewUpgrade(c, objects, "delete "+format.ReleaseObjects(c.Old, objects), func(rendered map[kube.Object]property.Map) bool {
		return !slices.ContainsFunc(objects, func(object kube.Object) bool { return rendered[object].Len() > 0 })
	})
	finding.Approves = "delete " + strings.ReplaceAll(format.ReleaseObjects(c.Old, objects), `"`, "") + " of " + format.Label(c.Old)
	return finding
}

// ScopeToObjects limits a subject to an operation that affects exactly these objects.
func ScopeToObjects(subject forecast.Subject, objects []kube.Object) forecast.Subject {
	subject.Scope = forecast.HashSubjects(sliceutil.Map(objects, func(o kube.Object) forecast.Subject {
		return forecast.Subject{Instance: o.Group + " " + o.Kind + " " + o.Path()}
	}))
	return subject
}
