package main

import (
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	pschema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// marshalPackageSchema returns the schema that Pulumi YAML requires. The bridge's own generator would link in every language's code generator.
func marshalPackageSchema(name, version string, terraform *schema.Provider, resourceTypes []resourceType) ([]byte, error) {
	spec := packageSpec{
		Name: name, Version: version,
		Meta:      &pschema.MetadataSpec{ModuleFormat: "(.*)(?:/[^/]*)"},
		Resources: map[string]pschema.ResourceSpec{},
		Types:     map[string]pschema.ComplexTypeSpec{},
	}
	config := spec.buildProperties(terraform.Schema, "")
	spec.Config.Variables, spec.Provider = config, &pschema.ResourceSpec{InputProperties: config}
	for _, definition := range resourceTypes {
		properties := spec.buildProperties(terraform.ResourcesMap[definition.terraformName].Schema, definition.assetField)
		spec.Resources[name+":"+definition.token] = pschema.ResourceSpec{
			Type: "object", Properties: properties,
			InputProperties: properties,
			StateInputs:     &pschema.ObjectTypeSpec{Type: "object", Properties: properties},
		}
	}
	return json.Marshal(pschema.PackageSpec(spec))
}

type packageSpec pschema.PackageSpec

func (p *packageSpec) buildProperties(members fields, assetField string) map[string]pschema.PropertySpec {
	properties := map[string]pschema.PropertySpec{}
	for name, member := range members {
		property := pschema.PropertySpec{TypeSpec: p.buildTypeSpec(name, member), Secret: member.Sensitive}
		if name == assetField {
			property.TypeSpec = pschema.TypeSpec{Ref: "pulumi.json#/Asset"}
		}
		properties[toCamelCase(name)] = property
	}
	return properties
}

func (p *packageSpec) buildTypeSpec(name string, member *schema.Schema) pschema.TypeSpec {
	stringType := pschema.TypeSpec{Type: "string"}
	switch member.Type {
	case schema.TypeBool:
		return pschema.TypeSpec{Type: "boolean"}
	case schema.TypeInt:
		return pschema.TypeSpec{Type: "integer"}
	case schema.TypeMap:
		return pschema.TypeSpec{Type: "object", AdditionalProperties: &stringType}
	case schema.TypeSet:
		return pschema.TypeSpec{Type: "array", Items: &stringType}
	case schema.TypeList:
		token := p.Name + ":index/" + toCamelCase(name) + ":" + toCamelCase(name)
		properties := p.buildProperties(member.Elem.(*schema.Resource).Schema, "")
		p.Types[token] = pschema.ComplexTypeSpec{Type: "object", Properties: properties}
		return pschema.TypeSpec{Ref: "#/types/" + token}
	default:
		return stringType
	}
}

func toCamelCase(terraformName string) string {
	return tfbridge.TerraformToPulumiNameV2(terraformName, nil, nil)
}
