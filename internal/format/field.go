package format

import (
	"strconv"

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
	if leaves := FlattenField(field); len(leaves) <= maxExpandedFields && !field.Old.HasSecrets() && !field.New.HasSecrets() {
		return leaves
	}
	return []forecast.Field{field}
}

// FlattenField returns all innermost values that differ. A secret is one value, and so is what a confidential key holds.
func FlattenField(field forecast.Field) []forecast.Field {
	var segments []property.PathSegment
	for _, value := range []property.Value{field.Old, field.New} {
		switch {
		case value.IsSecret() || value.IsComputed():
			return []forecast.Field{field}
		case value.IsMap():
			for key := range value.AsMap().AllStable() {
				segments = append(segments, property.NewSegment(key))
			}
		case value.IsArray():
			for index := range value.AsArray().Len() {
				segments = append(segments, property.NewSegment(index))
			}
		}
	}
	if len(segments) == 0 {
		return []forecast.Field{field}
	}
	var leaves []forecast.Field
	isVisited := map[property.PathSegment]bool{}
	for _, segment := range segments {
		child := forecast.Field{Old: props.GetChild(field.Old, segment), New: props.GetChild(field.New, segment)}
		if isVisited[segment] || props.HaveEqualContent(child.New, child.Old) {
			continue
		}
		isVisited[segment] = true
		name, _ := property.PathFromSegments(segment).MarshalText() // It fails only for an empty path.
		child.Path = field.Path + TextIf(field.Path != "" && name[0] != '[', ".") + string(name)
		if key, _ := segment.(property.KeySegment); props.IsConfidentialKey(key.Key()) {
			child.Old, child.New = child.Old.WithSecret(true), child.New.WithSecret(true)
		}
		leaves = append(leaves, FlattenField(child)...)
	}
	return leaves
}

// Entry returns "" for a secret. The entries of a set are names, so unlike [Value] it shows any text.
func Entry(value property.Value) string {
	if value.IsString() && !value.IsSecret() {
		return strconv.Quote(value.AsString())
	}
	return Value(value)
}
