package schemas

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/catalog/catalogtest"
)

func TestCatalogMatchesSchemas(t *testing.T) {
	for _, packageName := range catalog.ListPackageNames() {
		t.Run(packageName, func(t *testing.T) {
			t.Parallel()
			if slices.Contains(packagesWithoutSDK, packageName) {
				t.Skip("no SDK can be installed")
			}
			require.Contains(t, sdkVersions, packageName)
			var usages []rowUsage
			spellings := map[tokens.Type]catalog.Spelling{}
			for fileName, file := range catalog.GetPackage(packageName).Files {
				examples, err := catalogtest.LoadExamples("../../internal/catalog/testdata", packageName, fileName)
				require.NoError(t, err)
				usages = append(usages, listUsages(file, examples)...)
				maps.Copy(spellings, file.Spellings)
			}

			c := newChecker(newResolver(t, packageName), spellings)
			for _, failure := range c.listFailures(usages) {
				t.Error(failure)
			}
			if provider, isAvailable := terraformProviders[packageName]; isAvailable {
				for _, name := range absentFromTerraform {
					assert.True(t, c.usedExceptions[name] || !strings.HasPrefix(name, provider.name+"_"), "%s needs no exception", name)
				}
			} else if slices.ContainsFunc(slices.Collect(maps.Values(spellings)), func(s catalog.Spelling) bool { return len(s.Terraform) > 0 }) {
				t.Log("Terraform names are unchecked: conda-forge has no build of the provider")
			}
			if len(c.uncheckedGroups) > 0 {
				t.Logf("API groups with no CRD under $%s are unchecked: %v", crdDirectoryVariable, slices.Sorted(maps.Keys(c.uncheckedGroups)))
			}
		})
	}
}

func TestCheckerReportsMistakes(t *testing.T) {
	const schema = "postgresql:index/schema:Schema"
	for name, test := range map[string]struct{ table, example, expected string }{
		"valid row": {
			table:   `updates: [{id: row, types: [SCHEMA], target: database, fields: [dropCascade]}]`,
			example: `{old: {dropCascade: true, policies: [{role: app}]}}`,
		},
		"token": {
			table:    `stateful: [{types: ["postgresql:index/schema:Shema"]}]`,
			expected: "postgresql:index/schema:Shema: no such type",
		},
		"alias": {
			table:    `spellings: {SCHEMA: {aliases: ["postgresql:index/schemaV2:SchemaV2"]}}`,
			expected: "SchemaV2: no such type",
		},
		"field": {
			table:    `updates: [{types: [SCHEMA], fields: [owner, dropCascades]}]`,
			expected: "dropCascades: no such property",
		},
		"field inside a list": {
			table:    `updates: [{types: [SCHEMA], fields: [owner, policies.role]}]`,
			expected: "policies.role: type mismatch: its parent is a list",
		},
		"type with no field": {
			table:    `updates: [{types: [SCHEMA, "postgresql:index/role:Role"], fields: [dropCascade]}]`,
			expected: "Role has none of the fields [dropCascade]",
		},
		"target":          {table: `updates: [{types: [SCHEMA], target: db}]`, expected: "db: no such property"},
		"overwrite field": {table: `overwrites: [{owner: {types: [SCHEMA]}, fields: [owner, policy]}]`, expected: "policy: no such property"},
		"identity":        {table: `adoptions: [{types: [SCHEMA], identity: [schemaName]}]`, expected: "schemaName: no such property"},
		"nested example key": {
			table: `stateful: [{id: row, types: [SCHEMA]}]`, example: `{inputs: {policies: [{rol: app}]}}`,
			expected: "policies[].rol: no such property",
		},
		"list for a scalar": {
			table: `stateful: [{id: row, types: [SCHEMA]}]`, example: `{inputs: {owner: []}}`,
			expected: "owner: type mismatch: expected a string",
		},
		"Terraform name": {
			table:    `spellings: {SCHEMA: {terraform: [postgresql_schemas]}}`,
			expected: "postgresql_schemas: no such resource",
		},
		"Terraform property": {
			table:    `spellings: {SCHEMA: {terraform: [postgresql_schema], properties: {policy: policies}}}`,
			expected: "postgresql_schema has no property policy",
		},
		"rename that hides a field": {
			table: `{spellings: {SCHEMA: {terraform: [postgresql_schema], properties: {owner: name}}},
				updates: [{types: [SCHEMA], fields: [owner]}]}`,
			expected: "postgresql_schema after renames: owner: no such property",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var file catalog.File
			require.NoError(t, yaml.Load([]byte(strings.NewReplacer("SCHEMA", `"`+schema+`"`, "\t", " ").Replace(test.table)), &file))
			var examples map[string]catalogtest.Examples
			require.NoError(t, yaml.Load([]byte("row: {fires: ["+test.example+"]}"), &examples))

			failures := newChecker(newResolver(t, "postgresql"), file.Spellings).listFailures(listUsages(&file, examples))
			if test.expected == "" {
				assert.Empty(t, failures)
				return
			}
			require.Len(t, failures, 1)
			assert.Contains(t, failures[0], test.expected)
		})
	}
}

func TestCheckerReadsCRDs(t *testing.T) {
	directory := t.TempDir()
	t.Setenv(crdDirectoryVariable, directory)
	require.NoError(t, os.WriteFile(filepath.Join(directory, "widgets.yaml"), []byte(`
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Widget}
  versions:
    - name: v1
      schema: {openAPIV3Schema: {properties: {spec: {properties: {replicas: {type: integer}}}}}}
`), 0o600))
	file := &catalog.File{Updates: []*catalog.Update{{
		ID: "row", Types: []tokens.Type{"kubernetes:example.com:Widget"},
		Fields: []string{"spec.replicas", "spec.replica", "metadata.annotations[example.com/key]"},
	}}, Stateful: []*catalog.Stateful{{
		Types: []tokens.Type{"kubernetes:example.com:Gadget", "kubernetes:example.org:Gadget", "kubernetes:apps:StatefulSets"},
	}}}

	c := newChecker(newResolver(t, "kubernetes"), nil)
	assert.Equal(t, []string{
		"kubernetes:apps:StatefulSets: no such type",
		"kubernetes:example.com:Gadget: no such type",
		"update row: kubernetes:example.com:Widget: spec.replica: no such property",
	}, c.listFailures(listUsages(file, nil)))
	assert.Equal(t, map[string]bool{"example.org": true}, c.uncheckedGroups)
}
