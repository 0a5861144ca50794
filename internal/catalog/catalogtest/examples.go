// Package catalogtest reads the examples of the catalog's rows.
package catalogtest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Examples are the cases of one row.
type Examples struct{ Fires, Silent []Example }

// Example has Inputs for a stateful row, Old and New for an update, and Owner and Member for an overwrite.
type Example struct {
	Resource `yaml:",inline"`
	// Operation defaults to update.
	Operation     forecast.Operation
	Old, New      Properties
	Owner, Member Resource
}

// Resource is one resource of an example.
type Resource struct {
	// Type defaults to the row's first. It can be any spelling, whose own property names the example then uses.
	Type            tokens.Type
	ID              string
	InRelease       bool `yaml:"inRelease"`
	Inputs, Outputs Properties
}

// Properties are inputs or outputs.
type Properties struct{ property.Map }

// UnmarshalYAML implements [yaml.Unmarshaler].
func (p *Properties) UnmarshalYAML(node *yaml.Node) error {
	var decoded map[string]any
	err := node.Decode(&decoded)
	p.Map = props.ConvertJSON(decoded).AsMap()
	return err
}

// LoadExamples returns, by row ID, the examples for tables/packageName/fileName.yaml.
func LoadExamples(testdataDirectory, packageName, fileName string) (map[string]Examples, error) {
	path := filepath.Join(testdataDirectory, packageName, fileName+".yaml")
	examples := map[string]Examples{}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return examples, nil
	} else if err != nil {
		return nil, err
	}
	if err := yaml.Load(text, &examples, yaml.WithKnownFields()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return examples, nil
}

// HasKey reports whether an example has the key at any depth, or in a text such as a JSON policy.
func (e Examples) HasKey(key string) bool {
	return slices.ContainsFunc(slices.Concat(e.Fires, e.Silent), func(x Example) bool {
		return slices.ContainsFunc([]Properties{x.Inputs, x.Outputs, x.Old, x.New, x.Owner.Inputs, x.Member.Inputs},
			func(p Properties) bool { return hasKey(property.New(p.Map), key) })
	})
}

func hasKey(value property.Value, key string) bool {
	switch {
	case value.IsMap():
		for name, member := range value.AsMap().All() {
			if name == key || hasKey(member, key) {
				return true
			}
		}
	case value.IsArray():
		return slices.ContainsFunc(value.AsArray().AsSlice(), func(element property.Value) bool { return hasKey(element, key) })
	case value.IsString():
		return strings.Contains(value.AsString(), key+":") || strings.Contains(value.AsString(), `"`+key+`"`)
	}
	return false
}
