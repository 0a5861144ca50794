package schemas

import (
	"encoding/json"
	"strings"

	"github.com/pulumi/inflector"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

// terraformBlock is a block in the output of `tofu providers schema -json`.
type terraformBlock struct {
	Attributes map[string]struct {
		Type   *ctyType
		Nested *struct {
			terraformBlock
			Nesting string `json:"nesting_mode"`
		} `json:"nested_type"`
	}
	Blocks map[string]struct {
		Block    terraformBlock
		Nesting  string `json:"nesting_mode"`
		MaxItems int    `json:"max_items"`
	} `json:"block_types"`
}

// A ctyType is encoded as "string", ["list", TYPE] or ["object", {NAME: TYPE}].
type ctyType struct {
	kind       string
	element    *ctyType
	attributes map[string]ctyType
}

func (c *ctyType) UnmarshalJSON(text []byte) error {
	switch {
	case text[0] == '"':
		return json.Unmarshal(text, &c.kind)
	case strings.HasPrefix(string(text), `["object"`):
		return json.Unmarshal(text, &[]any{&c.kind, &c.attributes})
	}
	return json.Unmarshal(text, &[]any{&c.kind, &c.element})
}

func (x *index) addTerraformResource(name string, block terraformBlock) {
	properties := x.convertBlock(name, block)
	x.addResource(tokens.Type(name), resourceSchema{properties, properties})
}

func (x *index) convertBlock(objectName string, block terraformBlock) unionType {
	object := objectType{}
	for name, attribute := range block.Attributes {
		if nested := attribute.Nested; nested != nil {
			object[name] = wrapType(nested.Nesting, x.convertBlock(objectName+"."+name, nested.terraformBlock))
		} else {
			object[name] = x.convertCtyType(objectName+"."+name, *attribute.Type)
		}
	}
	for name, nested := range block.Blocks {
		// The bridge flattens a block that has at most one item.
		if object[name] = x.convertBlock(objectName+"."+name, nested.Block); nested.MaxItems != 1 {
			object[name] = wrapType(nested.Nesting, object[name])
		}
	}
	return x.addObject(objectName, convertPropertyNames(object))
}

func (x *index) convertCtyType(objectName string, c ctyType) unionType {
	switch {
	case c.element != nil:
		return wrapType(c.kind, x.convertCtyType(objectName, *c.element))
	case c.kind == "object":
		object := objectType{}
		for name, attribute := range c.attributes {
			object[name] = x.convertCtyType(objectName+"."+name, attribute)
		}
		return x.addObject(objectName, convertPropertyNames(object))
	}
	return unionType{Scalars: scalarsByName[c.kind], IsAny: c.kind == "dynamic"}
}

func wrapType(collectionKind string, element unionType) unionType {
	switch collectionKind {
	case "list", "set":
		return unionType{Element: &element}
	case "map":
		return unionType{MapValue: &element}
	}
	return element
}

// convertPropertyNames applies the bridge's default naming: camel case, and a plural for a list unless a sibling has it.
func convertPropertyNames(object objectType) objectType {
	converted := objectType{}
	for name, typ := range object {
		if typ.Element != nil {
			plural := inflector.Pluralize(name)
			if _, hasConflict := object[plural]; !hasConflict {
				name = plural
			}
		}
		words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' })
		for i := 1; i < len(words); i++ {
			words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
		}
		converted[strings.Join(words, "")] = typ
	}
	return converted
}
