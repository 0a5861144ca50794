package expression

import (
	"errors"
	"math"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"go.yaml.in/yaml/v4"
)

// maxExactInteger is the largest whole number that a float64 holds exactly.
const maxExactInteger = 1 << 53

// valueAdapter converts each property value when an evaluation reads it.
type valueAdapter struct{ hasReadUnknown, hasReadSecret bool }

// cachedValue is an element of a map or array. Without the cache, a loop would copy a large one in each iteration.
type cachedValue struct {
	value     property.Value
	converted ref.Val
}

// NativeToValue implements [types.Adapter].
func (a *valueAdapter) NativeToValue(native any) ref.Val {
	switch native := native.(type) {
	case property.Value:
		return a.convertValue(native)
	case *cachedValue:
		if !native.value.IsMap() && !native.value.IsArray() {
			return a.convertValue(native.value)
		}
		if native.converted == nil {
			native.converted = a.convertValue(native.value)
		}
		a.hasReadSecret = a.hasReadSecret || native.value.IsSecret()
		return native.converted
	}
	return types.DefaultTypeAdapter.NativeToValue(native)
}

func (a *valueAdapter) convertValue(value property.Value) ref.Val {
	a.hasReadSecret = a.hasReadSecret || value.IsSecret()
	switch {
	case value.IsComputed():
		a.hasReadUnknown = true
		return types.NewUnknown(0, nil)
	case value.IsMap():
		members := make(map[string]any, value.AsMap().Len())
		for key, member := range value.AsMap().All() {
			// Programs send null for an input that they leave unset.
			if !member.IsNull() {
				members[key] = &cachedValue{value: member}
			}
		}
		return propertyMap{types.NewStringInterfaceMap(a, members), a, value.AsMap()}
	case value.IsArray():
		elements := make([]any, value.AsArray().Len())
		for i, element := range value.AsArray().All() {
			elements[i] = &cachedValue{value: element}
		}
		return types.NewDynamicList(a, elements)
	case value.IsString():
		return types.String(value.AsString())
	case value.IsBool():
		return types.Bool(value.AsBool())
	case value.IsNumber():
		if number := value.AsNumber(); number == math.Trunc(number) && math.Abs(number) <= maxExactInteger {
			return types.Int(number)
		}
		return types.Double(value.AsNumber())
	case value.IsResourceReference():
		return a.convertValue(value.AsResourceReference().ID)
	}
	return types.NullValue
}

// propertyMap counts a test for a key as a read of its value, because an unknown can turn out to be unset.
type propertyMap struct {
	traits.Mapper
	adapter *valueAdapter
	members property.Map
}

// Contains implements [traits.Container].
func (m propertyMap) Contains(key ref.Val) ref.Val {
	if name, isString := key.(types.String); isString && m.members.Get(string(name)).IsComputed() {
		m.adapter.hasReadUnknown = true
	}
	return m.Mapper.Contains(key)
}

// convertResult converts scalars and lists. Anything else is null.
func convertResult(result ref.Val) property.Value {
	switch result := result.(type) {
	case types.Bool:
		return property.New(bool(result))
	case types.String:
		return property.New(string(result))
	case types.Int:
		return property.New(float64(result))
	case types.Double:
		return property.New(float64(result))
	case traits.Mapper:
		members := map[string]property.Value{}
		for iterator := result.Iterator(); iterator.HasNext() == types.True; {
			// Only scalars, which keeps the cost of a result linear.
			if key := iterator.Next(); key.Type() == types.StringType && !result.Get(key).Type().HasTrait(traits.IterableType) {
				members[string(key.(types.String))] = convertResult(result.Get(key))
			}
		}
		return property.New(members)
	case traits.Lister:
		var elements []property.Value
		for iterator := result.Iterator(); iterator.HasNext() == types.True; {
			elements = append(elements, convertResult(iterator.Next()))
		}
		return property.New(property.NewArray(elements))
	}
	return property.Value{}
}

var errInvalidYAML = errors.New("a value is not valid YAML or JSON")

// parseYAML decodes YAML or JSON text, in which providers take policies and embedded configuration.
func parseYAML(m *meter, value ref.Val) ref.Val {
	text, isString := value.(types.String)
	if !isString {
		return types.NoSuchOverloadErr()
	}
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil {
		return types.WrapErr(errInvalidYAML)
	}
	m.chargeYAMLDecode(&document, 1)
	var decoded any
	if document.Decode(&decoded) != nil {
		return types.WrapErr(errInvalidYAML)
	}
	return types.DefaultTypeAdapter.NativeToValue(decoded)
}
