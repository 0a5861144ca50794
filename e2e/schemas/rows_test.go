package schemas

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/catalog/catalogtest"
	"github.com/holdfast-policy/holdfast/internal/expression"
)

// A rowUsage is what one row, or one role of an overwrite, assumes about its types.
type rowUsage struct {
	name  string
	types []tokens.Type
	// requiredPaths are in every type. Each of fieldPaths is in some type, and each type has one of them.
	requiredPaths, fieldPaths []propertyPath
	// selectedNames are the property names that the row's expressions select.
	selectedNames []string
	examples      []exampleUsage
}

type exampleUsage struct {
	typ             tokens.Type
	inputs, outputs property.Map
}

func (e exampleUsage) listPaths() []propertyPath {
	return append(listPaths(propertyPath{value: property.New(e.inputs)}), listPaths(propertyPath{value: property.New(e.outputs), isOutput: true})...)
}

func listUsages(file *catalog.File, examples map[string]catalogtest.Examples) []rowUsage {
	var usages []rowUsage
	listExamples := func(id string) []catalogtest.Example { return slices.Concat(examples[id].Fires, examples[id].Silent) }
	for _, row := range file.Stateful {
		usage := newUsage("stateful "+row.ID, row.Types, nil, row.When)
		for _, additional := range row.AdditionalLosses {
			usage.addExpressions(additional.When)
		}
		for _, example := range listExamples(row.ID) {
			usage.addExample(example.Resource, example.Inputs)
		}
		usages = append(usages, usage)
	}
	for _, row := range file.Updates {
		usage := newUsage("update "+row.ID, row.Types, row.Fields, row.When, row.Removed, row.AdvisoryIf)
		if row.Target != "" {
			usage.requiredPaths = parseFieldPaths(row.Target)
		}
		for _, example := range listExamples(row.ID) {
			usage.addExample(example.Resource, example.Old)
			usage.addExample(example.Resource, example.New)
		}
		usages = append(usages, usage)
	}
	for _, row := range file.Overwrites {
		owner := newUsage("owner of "+row.ID, row.Owner.Types, row.Fields, row.Owner.When, row.Owner.Keys, row.Owner.Entries)
		member := newUsage("member of "+row.ID, row.Member.Types, nil, row.Member.When, row.Member.Keys, row.Member.Entries)
		for _, example := range listExamples(row.ID) {
			owner.addExample(example.Owner, example.Owner.Inputs)
			member.addExample(example.Member, example.Member.Inputs)
		}
		usages = append(usages, owner, member)
	}
	for _, row := range file.Adoptions {
		usage := newUsage(fmt.Sprint("adoption by ", row.Identity), row.Types, nil)
		usage.requiredPaths = parseFieldPaths(slices.Concat(row.Identity, row.Optional)...)
		usages = append(usages, usage)
	}
	return usages
}

func newUsage(name string, types []tokens.Type, fields []string, expressions ...*expression.Expression) rowUsage {
	usage := rowUsage{name: name, types: types, fieldPaths: parseFieldPaths(fields...)}
	usage.addExpressions(expressions...)
	return usage
}

func parseFieldPaths(texts ...string) []propertyPath {
	var paths []propertyPath
	for _, text := range texts {
		paths = append(paths, parseFieldPath(text))
	}
	return paths
}

func (u *rowUsage) addExpressions(expressions ...*expression.Expression) {
	for _, e := range expressions {
		if e != nil {
			u.selectedNames = append(u.selectedNames, e.ListFieldNames()...)
		}
	}
}

func (u *rowUsage) addExample(resource catalogtest.Resource, inputs catalogtest.Properties) {
	u.examples = append(u.examples, exampleUsage{cmp.Or(resource.Type, u.types[0]), inputs.Map, resource.Outputs.Map})
}

// listReadPaths returns the canonical paths that the row reads, as far as its examples show them.
func (u *rowUsage) listReadPaths() []propertyPath {
	paths := slices.Concat(u.requiredPaths, u.fieldPaths)
	isUnread := func(segment string) bool { return segment != listElement && !slices.Contains(u.selectedNames, segment) }
	for _, example := range u.examples {
		for _, path := range example.normalizeProperties().listPaths() {
			if !slices.ContainsFunc(path.segments, isUnread) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

func (e exampleUsage) normalizeProperties() exampleUsage {
	entry := catalog.Lookup(e.typ)
	return exampleUsage{e.typ, entry.Normalize(e.inputs), entry.Normalize(e.outputs)}
}
