package format

import (
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/props"
)

// maxValueLength is how much of a value a message shows.
const maxValueLength = 80

// FieldPath returns the path of a field.
func FieldPath(f forecast.Field) string { return f.Path }

// Fields returns `size changed (1 → 2)` for each field.
func Fields(fields []forecast.Field) string {
	if len(fields) == 0 {
		return "its provider says so"
	}
	return List(sliceutil.Map(fields, func(f forecast.Field) string {
		if f.New.HasComputed() {
			return f.Path + " is unknown in this preview"
		}
		before, after := Value(f.Old), Value(f.New)
		return f.Path + " changed" + TextIf(before != "" && after != "" && before != after, " ("+before+" → "+after+")")
	}))
}

// Value returns "" for a secret, and for a structure or a free text, which could contain one.
func Value(value property.Value) string {
	switch {
	case value.IsSecret():
		return ""
	case value.IsNull():
		return "unset"
	case value.IsBool():
		return strconv.FormatBool(value.AsBool())
	case value.IsNumber():
		return strconv.FormatFloat(value.AsNumber(), 'f', -1, 64)
	case value.IsString() && len(value.AsString()) <= maxValueLength && props.IsPlainText(value.AsString()):
		return strconv.Quote(value.AsString())
	}
	return ""
}

// maxExpandedFields keeps a reordered list from being shown as a change of each of its values.
const maxExpandedFields = 3

// ExpandField returns the few innermost values that differ in a structure, or else the field itself.
func ExpandField(field forecast.Field) []forecast.Field {
	before, after := property.Map{}.Set("value", field.Old), property.Map{}.Set("value", field.New)
	paths := props.ListChangedPaths(before, after)
	if before.HasSecrets() || after.HasSecrets() || len(paths) > maxExpandedFields {
		return []forecast.Field{field}
	}
	return sliceutil.Map(paths, func(text string) forecast.Field {
		var parsed property.Path
		_ = parsed.UnmarshalText([]byte(text)) // It has just been formatted.
		inner := forecast.Field{Path: field.Path + strings.TrimPrefix(text, "value"), Old: property.New(before), New: property.New(after)}
		for segment := range parsed.Segments {
			key, _ := segment.(property.KeySegment)
			inner.Old, inner.New = props.GetChild(inner.Old, segment), props.GetChild(inner.New, segment)
			inner.Old = inner.Old.WithSecret(inner.Old.IsSecret() || props.IsConfidentialKey(key.Key()))
		}
		return inner
	})
}
