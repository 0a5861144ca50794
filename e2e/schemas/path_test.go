package schemas

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// listElement is the path segment for any element of a list.
const listElement = "[]"

var (
	errNoProperty   = errors.New("no such property")
	errTypeMismatch = errors.New("type mismatch")
)

// A propertyPath leads to a property, and has an example's value for it unless that is null.
type propertyPath struct {
	segments []string
	value    property.Value
	isOutput bool
}

func (p propertyPath) String() string {
	return strings.ReplaceAll(strings.Join(p.segments, "."), "."+listElement, listElement)
}

// parseFieldPath parses the catalog's notation: a.b or metadata.annotations[example.com/key].
func parseFieldPath(text string) propertyPath {
	dotted, last, hasBrackets := strings.Cut(strings.TrimSuffix(text, "]"), "[")
	segments := strings.Split(dotted, ".")
	if hasBrackets {
		segments = append(segments, last)
	}
	return propertyPath{segments: segments}
}

// listPaths returns the path of every value under root, each after its parent.
func listPaths(root propertyPath) []propertyPath {
	var paths []propertyPath
	appendChild := func(segment string, value property.Value) {
		child := propertyPath{append(slices.Clip(root.segments), segment), value, root.isOutput}
		paths = append(append(paths, child), listPaths(child)...)
	}
	switch {
	case root.value.IsMap():
		for key, value := range root.value.AsMap().AllStable() {
			appendChild(key, value)
		}
	case root.value.IsArray():
		for _, element := range root.value.AsArray().All() {
			appendChild(listElement, element)
		}
	}
	return paths
}

// A resourceView is one resource's schema. renames is as in [catalog.Spelling.Properties].
type resourceView struct {
	*index
	schema  resourceSchema
	renames map[string]string
}

// checkPath returns an error that wraps errNoProperty or errTypeMismatch, and names the first segment that fails.
func (v resourceView) checkPath(path propertyPath) error {
	current := v.schema.Inputs
	if path.isOutput {
		// Stored outputs also have the ID, and usually the inputs.
		current = mergeTypes(current, v.schema.Outputs)
		if path.String() == "id" {
			return nil
		}
	}
	for i, segment := range path.segments {
		var err error
		if current, err = v.selectChild(current, segment); err != nil {
			return fmt.Errorf("%s: %w", propertyPath{segments: path.segments[:i+1]}, err)
		}
	}
	if !current.acceptsKind(path.value) {
		return fmt.Errorf("%s: %w: expected %s", path, errTypeMismatch, current)
	}
	return nil
}

func (v resourceView) selectChild(parent unionType, segment string) (unionType, error) {
	switch {
	case parent.IsAny:
		return parent, nil
	case segment == listElement && parent.Element != nil:
		return *parent.Element, nil
	case segment != listElement && parent.MapValue != nil:
		return *parent.MapValue, nil
	case segment == listElement || len(parent.ObjectNames) == 0:
		return unionType{}, fmt.Errorf("%w: its parent is %s", errTypeMismatch, parent)
	}
	child, err := unionType{}, errNoProperty
	for _, objectName := range parent.ObjectNames {
		for name, typ := range v.Objects[objectName] {
			if name, typ := v.renameProperty(name, typ); name == segment {
				child, err = mergeTypes(child, typ), nil
			}
		}
	}
	return child, err
}

// renameProperty is [catalog.Entry.Normalize] for a type.
func (v resourceView) renameProperty(name string, typ unionType) (string, unionType) {
	if len(v.renames) == 0 {
		return name, typ
	}
	flattenedName, isFlattened := v.renames[name+"[0]"]
	if isFlattened && typ.Element != nil {
		typ = *typ.Element
	}
	if renamed, isRenamed := v.renames[name]; isRenamed {
		return renamed, typ
	} else if isFlattened {
		return flattenedName, typ
	}
	return name, typ
}

// hasProperty reports whether the resource has, at any depth, a property with that name. A name with [0] must be a list.
func (v resourceView) hasProperty(name string) bool {
	name, needsList := strings.CutSuffix(name, "[0]")
	visited := map[string]bool{}
	var searchType func(*unionType) bool
	searchType = func(parent *unionType) bool {
		if parent == nil {
			return false
		}
		for _, objectName := range parent.ObjectNames {
			if visited[objectName] {
				continue
			}
			visited[objectName] = true
			for key, typ := range v.Objects[objectName] {
				if key == name && (!needsList || typ.Element != nil) || searchType(&typ) {
					return true
				}
			}
		}
		return searchType(parent.Element) || searchType(parent.MapValue)
	}
	return searchType(&v.schema.Inputs) || searchType(&v.schema.Outputs)
}

func (u unionType) acceptsKind(value property.Value) bool {
	switch {
	case u.IsAny:
		return true
	case value.IsMap():
		return u.MapValue != nil || len(u.ObjectNames) > 0
	case value.IsArray():
		return u.Element != nil
	case value.IsString():
		return u.Scalars&stringScalar != 0
	case value.IsNumber():
		return u.Scalars&numberScalar != 0
	case value.IsBool():
		return u.Scalars&booleanScalar != 0
	}
	return true
}

func (u unionType) String() string {
	var kinds []string
	for kind, isMember := range map[string]bool{
		"a string": u.Scalars&stringScalar != 0, "a number": u.Scalars&numberScalar != 0, "a boolean": u.Scalars&booleanScalar != 0,
		"a list": u.Element != nil, "a map": u.MapValue != nil, "an object": len(u.ObjectNames) > 0,
	} {
		if isMember {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return strings.Join(kinds, " or ")
}
