package props

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// ConvertJSON converts what encoding/json decoded.
func ConvertJSON(decoded any) property.Value {
	return resource.FromResourcePropertyValue(resource.NewPropertyValue(decoded))
}

// EncodeJSON encodes a known value, with its secrets in plaintext.
func EncodeJSON(value property.Value) ([]byte, error) {
	return json.Marshal(resource.ToResourcePropertyValue(RemoveSecretMarks(value)).Mappable(), json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
}

// RemoveSecretMarks drops every secret mark, so that values can be compared by content.
func RemoveSecretMarks(value property.Value) property.Value {
	if !value.HasSecrets() {
		return value
	}
	switch {
	case value.IsMap():
		members := value.AsMap().AsMap()
		for key, member := range members {
			members[key] = RemoveSecretMarks(member)
		}
		return property.New(members)
	case value.IsArray():
		elements := value.AsArray().AsSlice()
		for i, element := range elements {
			elements[i] = RemoveSecretMarks(element)
		}
		return property.New(property.NewArray(elements))
	}
	return value.WithSecret(false)
}

// HaveEqualContent reports whether two values have the same content, secret or not. An unknown equals nothing.
func HaveEqualContent(a, b property.Value) bool {
	return !a.HasComputed() && RemoveSecretMarks(a).Equals(RemoveSecretMarks(b))
}

// ListChangedKeys lists, in order, the keys whose values do not [HaveEqualContent].
func ListChangedKeys(before, after property.Map) []string {
	keys := slices.AppendSeq(slices.Collect(before.Keys()), after.Keys())
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return HaveEqualContent(after.Get(key), before.Get(key)) })
}

// ListChangedVisibleKeys is [ListChangedKeys] without the internal keys, which the engine hides from an analyzer.
func ListChangedVisibleKeys(before, after property.Map) []string {
	return slices.DeleteFunc(ListChangedKeys(before, after), IsInternalKey)
}

// ListChangedPaths is [ListChangedKeys] down to the innermost values that differ, as property paths.
func ListChangedPaths(before, after property.Map) []string {
	return appendChangedPaths(nil, property.Path{}, property.New(before), property.New(after))
}

func appendChangedPaths(paths []string, path property.Path, before, after property.Value) []string {
	var segments []property.PathSegment
	switch {
	case HaveEqualContent(after, before):
	case before.IsMap() && after.IsMap():
		for _, key := range ListChangedKeys(before.AsMap(), after.AsMap()) {
			segments = append(segments, property.NewSegment(key))
		}
	case before.IsArray() && after.IsArray():
		for index := range max(before.AsArray().Len(), after.AsArray().Len()) {
			segments = append(segments, property.NewSegment(index))
		}
	default:
		text, _ := path.MarshalText() // It fails only for an empty path, which is a map.
		return append(paths, string(text))
	}
	for _, segment := range segments {
		paths = appendChangedPaths(paths, path.AppendSegment(segment), GetChild(before, segment), GetChild(after, segment))
	}
	return paths
}

// Merge overlays one object on another. Objects are merged at any depth, and any other value replaces the base's.
func Merge(base, overlay property.Map) property.Map {
	merged := base.AsMap()
	for key, value := range overlay.All() {
		if previous := merged[key]; previous.IsMap() && value.IsMap() {
			value = property.New(Merge(previous.AsMap(), value.AsMap())).WithSecret(previous.IsSecret() || value.IsSecret())
		}
		merged[key] = value
	}
	return property.NewMap(merged)
}
