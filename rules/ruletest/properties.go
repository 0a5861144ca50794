package ruletest

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/props"
)

// ParseProperties parses an object as [Resource.Inputs] describes. Empty text is an empty object.
func ParseProperties(text string) (property.Map, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil || len(document.Content) == 0 {
		return property.Map{}, err
	}
	value, err := convertNode(document.Content[0])
	if err != nil {
		return property.Map{}, err
	} else if !value.IsMap() {
		return property.Map{}, errors.New("the properties are not an object")
	}
	return value.AsMap(), nil
}

func convertNode(node *yaml.Node) (property.Value, error) {
	switch node.Tag {
	case "!unknown":
		return property.New(property.Computed), nil
	case "!secret":
		untagged := *node
		untagged.Tag = ""
		value, err := convertNode(&untagged)
		return value.WithSecret(true), err
	case "!!merge":
		return property.Value{}, errors.New("the merge key << is not supported")
	}
	if strings.HasPrefix(node.Tag, "!") && !strings.HasPrefix(node.Tag, "!!") {
		return property.Value{}, fmt.Errorf("the tag %s is neither !secret nor !unknown", node.Tag)
	}
	children := make([]property.Value, len(node.Content))
	for i, child := range node.Content {
		var err error
		if children[i], err = convertNode(child); err != nil {
			return property.Value{}, err
		}
	}
	switch node.Kind {
	case yaml.AliasNode:
		return convertNode(node.Alias)
	case yaml.SequenceNode:
		return property.New(property.NewArray(children)), nil
	case yaml.MappingNode:
		members := map[string]property.Value{}
		for i := 0; i < len(children); i += 2 {
			members[node.Content[i].Value] = children[i+1]
		}
		return property.New(members), nil
	default:
		if node.ShortTag() == "!!timestamp" {
			return property.New(node.Value), nil
		}
		var scalar any
		err := node.Decode(&scalar)
		return props.ConvertJSON(scalar), err
	}
}
