package rules

import (
	"cmp"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/kube"
)

var (
	extraTypes = NewOption[[]Glob]("types", globsSchema,
		"Globs of type tokens that count as stateful, besides those in the [catalog](catalog.md).")
	ignoredTypes = NewOption[[]Glob]("ignoreTypes", globsSchema, "Globs of type tokens that do not count as stateful.")
	extraKinds   = &Typed[statefulKinds]{OptionInfo{
		Name: "kinds", IsShared: true,
		Schema: `{"type": "array", "items": {"type": "object", "required": ["group", "kind"], "additionalProperties": false, "properties": {
			"group": {"type": "string"}, "kind": {"type": "string"}, "loses": {"type": "string"}, "unless": {"type": "string"}}}}`,
		Doc: "Your [own stateful Kubernetes kinds](configuration.md#your-own-kinds). Set on one rule, it applies to each that has it.",
	}}
	statefulOptions = []Option{extraTypes, ignoredTypes, extraKinds}
)

const unspecifiedLoss = "the state that it holds"

var extraTypeEntry = &catalog.Entry{Stateful: []*catalog.Stateful{{Loses: unspecifiedLoss}}}

type statefulKind struct {
	Group  Glob                   `json:"group"`
	Kind   Glob                   `json:"kind"`
	Loses  string                 `json:"loses"`
	Unless *expression.Expression `json:"unless"`
}

type statefulKinds []statefulKind

// Validate compiles the conditions.
func (kinds statefulKinds) Validate() error {
	for index, kind := range kinds {
		if kind.Group == "" || kind.Kind == "" {
			return fmt.Errorf("entry %d needs a group and a kind; the core group is \"core\"", index+1)
		}
		if kind.Unless != nil {
			if err := kind.Unless.CompileCondition([]string{"inputs", "outputs", "resource"}); err != nil {
				return fmt.Errorf("the unless of %s: %w", kind.Kind, err)
			}
		}
	}
	return nil
}

// findStatefulEntry returns the rows that apply to a type under the rule's options, or nil if there is none.
func findStatefulEntry(p *Pass, typ tokens.Type) *catalog.Entry {
	entry := catalog.Lookup(typ)
	matchesType := func(globs []Glob) bool {
		return matchesAny(globs, string(typ)) || matchesAny(globs, string(entry.Type))
	}
	if matchesType(ignoredTypes.Get(p.Values)) {
		return nil
	}
	for _, kind := range extraKinds.Get(p.Values) {
		// A Patch is no object of its own.
		if ("kubernetes:" + kind.Group + ":" + kind.Kind).Matches(string(entry.Type)) && (!kube.MayBePatch(typ) || string(kind.Kind) == getKind(typ)) {
			return &catalog.Entry{RetainedIf: kind.Unless, Stateful: []*catalog.Stateful{{Loses: cmp.Or(kind.Loses, unspecifiedLoss)}}}
		}
	}
	isBlocking := func(row *catalog.Stateful) bool { return !row.Advisory && row.Object == "" }
	switch {
	case matchesType(extraTypes.Get(p.Values)) && len(filterSlice(entry.Stateful, isBlocking)) == 0:
		return extraTypeEntry
	case len(entry.Stateful) == 0:
		return nil
	}
	return entry
}
