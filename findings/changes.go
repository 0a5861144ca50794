package findings

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// EncodeChanges returns, for each of Changes that is known, a line for each innermost value that differs. A value that no
// message may show is left out. Approval codes are derived from the lines, so their format must never change.
func (f Finding) EncodeChanges() (known [][]string, hasUnknown bool) {
	for _, field := range f.Changes {
		if field.New.HasComputed() {
			hasUnknown = true
			continue
		}
		known = append(known, sliceutil.Map(format.FlattenField(field), func(leaf forecast.Field) string {
			return strings.Join([]string{leaf.Path, format.Value(leaf.Old), format.Value(leaf.New)}, "\x00")
		}))
	}
	if entries := f.FormatRemovedEntries(); len(f.RemovedEntries) > 0 {
		known = append(known, append(entries, strconv.Itoa(len(f.RemovedEntries))))
	}
	return known, hasUnknown || f.Certainty == Might
}

// FormatRemovedEntries leaves out the secret ones.
func (f Finding) FormatRemovedEntries() []string {
	return sliceutil.RemoveEmpty(sliceutil.Map(f.RemovedEntries, format.Entry))
}

// ListChangedInputs returns the innermost inputs that differ, and whose path the test accepts.
func ListChangedInputs(before, after property.Map, accept func(path string) bool) []forecast.Field {
	return slices.DeleteFunc(format.FlattenField(forecast.Field{Old: property.New(before), New: property.New(after)}), func(f forecast.Field) bool {
		return strings.Contains(f.Path, "__") || !accept(f.Path)
	})
}
