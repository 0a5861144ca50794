// Package props reads Pulumi property values in the shapes that programs really send them.
package props

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// At returns the value under the given keys, or null.
// What lies inside an unknown is unknown, and what lies inside a secret is secret.
func At(m property.Map, keys ...string) property.Value {
	value := property.New(m)
	for _, key := range keys {
		value = GetChild(value, property.NewSegment(key))
	}
	return value
}

// GetChild descends one segment into a value, as [At] does.
func GetChild(parent property.Value, segment property.PathSegment) property.Value {
	if parent.IsComputed() {
		return parent
	}
	var child property.Value
	switch segment := segment.(type) {
	case property.KeySegment:
		if parent.IsMap() {
			child = parent.AsMap().Get(segment.Key())
		}
	case property.IndexSegment:
		if parent.IsArray() && segment.Index() < parent.AsArray().Len() {
			child = parent.AsArray().Get(segment.Index())
		}
	}
	if parent.IsSecret() {
		return child.WithSecret(true)
	}
	return child
}

// Text returns the string under the given keys, or "" if there is none or it is unknown.
func Text(m property.Map, keys ...string) string {
	if value := At(m, keys...); value.IsString() {
		return value.AsString()
	}
	return ""
}

// IsTrue reports whether the value under the given keys is true. Providers get booleans as text too.
func IsTrue(m property.Map, keys ...string) bool {
	value := At(m, keys...)
	if value.IsString() {
		on, _ := strconv.ParseBool(value.AsString())
		return on
	}
	return value.IsBool() && value.AsBool()
}

// IsSet reports whether there is a value, known or not, under the given keys. Empty text is no value.
func IsSet(m property.Map, keys ...string) bool {
	value := At(m, keys...)
	return !value.IsNull() && (!value.IsString() || value.AsString() != "")
}

// GetObject returns the object under the given keys, or an empty one. Providers get objects as JSON text too.
// The members of a secret object are secret.
func GetObject(m property.Map, keys ...string) property.Map {
	value := At(m, keys...)
	secret := value.IsSecret()
	if value.IsString() {
		var decoded map[string]any
		if json.Unmarshal([]byte(value.AsString()), &decoded, jsontext.AllowDuplicateNames(true)) != nil {
			return property.Map{}
		}
		value = ConvertJSON(decoded)
	}
	if !value.IsMap() {
		return property.Map{}
	}
	if !secret {
		return value.AsMap()
	}
	members := value.AsMap().AsMap()
	for key, member := range members {
		members[key] = member.WithSecret(true)
	}
	return property.NewMap(members)
}

// GetList returns the elements of the array under the given keys.
func GetList(m property.Map, keys ...string) []property.Value {
	if value := At(m, keys...); value.IsArray() {
		return value.AsArray().AsSlice()
	}
	return nil
}

// IsInternalKey reports whether a key is one that Pulumi hides from analyzers.
func IsInternalKey(key string) bool { return strings.HasPrefix(key, "__") }
