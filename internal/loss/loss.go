// Package loss says what deleting a resource, or an object of a Helm Release, destroys.
package loss

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// Loss is what deleting one resource, or one object of a Release, destroys.
type Loss struct {
	*catalog.Stateful
	instance catalog.Instance
	// Manifest is set for an object of a Release.
	Manifest *kube.Manifest
	// Fix is set if the evidence shows one that is particular to this loss.
	Fix string
	// unreadNote says which evidence is missing.
	unreadNote string
	view       *forecast.Stored
}

// List is the one answer to "what does deleting this destroy?" that the rules read.
type List []Loss

// IsAdvisory reports whether none of the losses may block.
func (l List) IsAdvisory() bool {
	return !slices.ContainsFunc(l, func(x Loss) bool { return !x.Advisory })
}

// FormatLines returns "That loses ...", or for a Release a line for each object.
func (l List) FormatLines(s *forecast.Stored) []string {
	var lines []string
	for _, x := range l {
		additional := x.instance.ListAdditionalLosses(x.Stateful)
		line := fmt.Sprintf("That loses %s.", x.Loses) + format.TextIf(len(additional) > 0, " With its settings, "+format.List(additional)+".") + x.unreadNote
		if x.Manifest != nil {
			line = fmt.Sprintf("Helm deletes %s. %s", format.ReleaseObject(s, x.Manifest.Object), line)
		} else if x.view != nil {
			line = fmt.Sprintf("It contains %s. %s", format.Resource(x.view.URN), line)
		} else if name := format.LiveName(s); name != "" && name != s.Name() {
			line = fmt.Sprintf("Its live name is %q. %s", name, line)
		}
		lines = append(lines, line)
	}
	if slices.Sort(lines); len(lines) > format.MaxListLength {
		return append(lines[:format.MaxListLength], fmt.Sprintf("That also deletes %s.", format.Count(len(lines)-format.MaxListLength, "more stateful object")))
	}
	return lines
}

// FindSafeWay returns how to make the change to these inputs without the loss, or "".
func (x Loss) FindSafeWay(inputs property.Map) string {
	return x.instance.FindSafeWay(x.Stateful, inputs)
}

// ListFixes returns the distinct fixes that the evidence shows.
func (l List) ListFixes() []string {
	return slices.Compact(slices.Sorted(slices.Values(sliceutil.RemoveEmpty(sliceutil.Map(l, func(x Loss) string { return x.Fix })))))
}
