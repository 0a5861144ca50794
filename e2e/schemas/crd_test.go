package schemas

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/internal/catalog"
)

var (
	documentSeparator = regexp.MustCompile(`(?m)^---.*$`)
	// templateLine matches a line with a Helm action, which in a CRD only adds metadata or a condition.
	templateLine = regexp.MustCompile(`(?m)^\s*\{\{.*$`)
)

type customResourceDefinition struct {
	Kind string
	Spec struct {
		Group    string
		Names    struct{ Kind string }
		Versions []struct {
			Name   string
			Schema struct {
				Root openAPISchema `yaml:"openAPIV3Schema"`
			}
		}
	}
}

type openAPISchema struct {
	Type                 string
	Properties           map[string]openAPISchema
	Items                *openAPISchema
	AdditionalProperties yaml.Node `yaml:"additionalProperties"`
	PreservesUnknown     bool      `yaml:"x-kubernetes-preserve-unknown-fields"`
}

// loadCRDs indexes the YAML files under the directory in crdDirectoryVariable. The index is empty if that is unset.
func loadCRDs() (*index, error) {
	directory := os.Getenv(crdDirectoryVariable)
	x := newIndex(directory)
	if directory == "" {
		return x, nil
	}
	return x, filepath.WalkDir(directory, func(path string, entry fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); err != nil || entry.IsDir() || extension != ".yaml" && extension != ".yml" {
			return err
		}
		text, err := os.ReadFile(path)
		x.addManifests(string(text))
		return err
	})
}

// addManifests skips documents that are not valid YAML. Several copies of a CRD are merged.
func (x *index) addManifests(text string) {
	if !strings.Contains(text, "openAPIV3Schema") {
		return
	}
	for _, document := range documentSeparator.Split(templateLine.ReplaceAllString(text, ""), -1) {
		var crd customResourceDefinition
		if yaml.Load([]byte(document), &crd) != nil || crd.Kind != "CustomResourceDefinition" {
			continue
		}
		typ := catalog.GetKubernetesType(crd.Spec.Group, crd.Spec.Names.Kind)
		for _, version := range crd.Spec.Versions {
			root := x.convertOpenAPISchema(string(typ)+"/"+version.Name, version.Schema.Root)
			root = mergeTypes(root, x.addObjectMetadata())
			x.addResource(typ, resourceSchema{root, root})
		}
	}
}

// addObjectMetadata returns the properties that the API server adds to every custom resource.
func (x *index) addObjectMetadata() unionType {
	text := unionType{Scalars: stringScalar}
	metadata := x.addObject("metadata", objectType{
		"name": text, "namespace": text, "labels": {MapValue: &text}, "annotations": {MapValue: &text},
		"finalizers": {Element: &text}, "ownerReferences": {Element: &unionType{IsAny: true}},
	})
	return x.addObject("root", objectType{"apiVersion": text, "kind": text, "metadata": metadata})
}

func (x *index) convertOpenAPISchema(objectName string, schema openAPISchema) unionType {
	switch {
	case len(schema.Properties) > 0:
		object := x.Objects[objectName]
		if object == nil {
			object = objectType{}
		}
		for name, property := range schema.Properties {
			object[name] = x.convertOpenAPISchema(objectName+"."+name, property)
		}
		return mergeTypes(x.addObject(objectName, object), unionType{IsAny: schema.PreservesUnknown})
	case schema.Items != nil:
		return unionType{Element: new(x.convertOpenAPISchema(objectName, *schema.Items))}
	case !schema.AdditionalProperties.IsZero():
		var value openAPISchema
		_ = schema.AdditionalProperties.Decode(&value) // A boolean leaves value empty, which accepts anything.
		return unionType{MapValue: new(x.convertOpenAPISchema(objectName, value))}
	case schema.Type == "object" && !schema.PreservesUnknown:
		return x.addObject("empty", objectType{})
	}
	return unionType{Scalars: scalarsByName[schema.Type], IsAny: scalarsByName[schema.Type] == 0}
}
