package kube

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// maxRevertedValues bounds the renders that look for the one value that causes a change.
const maxRevertedValues = 8

// FindValuesCause returns the changed values without which the upgrade would not do what isCaused tests on its rendered
// objects. It returns none if the chart itself is the cause.
func (x *Index) FindValuesCause(c *forecast.Change, isCaused func(rendered map[Object]property.Map) bool) []forecast.Field {
	isResolvedByValues := func(values property.Map) bool {
		rendering := x.renderInputs(c, DryRunRequest{Inputs: c.Inputs().Set("values", property.New(values))})
		return rendering.IsRendered && !isCaused(rendering.IndexManifests())
	}
	before, after := props.GetObject(c.Old.Inputs(), "values"), props.GetObject(c.Inputs(), "values")
	paths := listChangedValues(nil, before, after)
	causes := slices.DeleteFunc(slices.Clone(paths), func(path []string) bool {
		return len(paths) > maxRevertedValues || !isResolvedByValues(setValue(after, path, props.At(before, path...)))
	})
	if len(causes) > 0 {
		paths = causes
	} else if len(paths) < 2 || !isResolvedByValues(before) {
		return nil
	}
	fields := make([]forecast.Field, len(paths))
	for i, path := range paths {
		fields[i] = forecast.Field{Path: "values." + strings.Join(path, "."), Old: props.At(before, path...), New: props.At(after, path...)}
		if slices.ContainsFunc(path, props.IsConfidentialKey) {
			fields[i].Old = fields[i].Old.WithSecret(true)
		}
	}
	return fields
}

// listChangedValues returns the keys of the innermost values that differ. It does not look inside a secret.
func listChangedValues(prefix []string, before, after property.Map) (paths [][]string) {
	isOpen := func(value property.Value) bool { return !value.IsSecret() && (value.IsMap() || value.IsNull()) }
	for _, key := range props.ListChangedKeys(before, after) {
		path := append(slices.Clone(prefix), key)
		var inner [][]string
		if isOpen(before.Get(key)) && isOpen(after.Get(key)) {
			inner = listChangedValues(path, props.GetObject(before, key), props.GetObject(after, key))
		}
		if paths = append(paths, inner...); len(inner) == 0 {
			paths = append(paths, path)
		}
	}
	return paths
}

// setValue deletes the key if the value is null.
func setValue(values property.Map, path []string, value property.Value) property.Map {
	if len(path) > 1 {
		value = property.New(setValue(props.GetObject(values, path[0]), path[1:], value))
	}
	if value.IsNull() {
		return values.Delete(path[0])
	}
	return values.Set(path[0], value)
}
