package loss

import (
	"cmp"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// Types is how a rule's options change the catalog's stateful types.
type Types struct {
	Extra, Ignored []glob.Pattern
	Kinds          Kinds
}

const unspecifiedLoss = "the state that it holds"

var extraTypeEntry = &catalog.Entry{Stateful: []*catalog.Stateful{{Loses: unspecifiedLoss}}}

// Kind is a Kubernetes kind that a team declares stateful.
type Kind struct {
	Group  glob.Pattern           `json:"group"`
	Kind   glob.Pattern           `json:"kind"`
	Loses  string                 `json:"loses"`
	Unless *expression.Expression `json:"unless"`
}

// Kinds is the value of the option kinds.
type Kinds []Kind

// Validate compiles the conditions.
func (kinds Kinds) Validate() error {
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
func (t Types) findStatefulEntry(typ tokens.Type) *catalog.Entry {
	entry := catalog.Lookup(typ)
	matchesType := func(globs []glob.Pattern) bool {
		return glob.MatchesAny(globs, string(typ)) || glob.MatchesAny(globs, string(entry.Type))
	}
	if matchesType(t.Ignored) {
		return nil
	}
	for _, kind := range t.Kinds {
		// A Patch is no object of its own.
		if ("kubernetes:" + kind.Group + ":" + kind.Kind).Matches(string(entry.Type)) && (!kube.MayBePatch(typ) || string(kind.Kind) == format.Kind(typ)) {
			return &catalog.Entry{RetainedIf: kind.Unless, Stateful: []*catalog.Stateful{{Loses: cmp.Or(kind.Loses, unspecifiedLoss)}}}
		}
	}
	isBlocking := func(row *catalog.Stateful) bool { return !row.Advisory && row.Object == "" }
	switch {
	case matchesType(t.Extra) && len(sliceutil.Filter(entry.Stateful, isBlocking)) == 0:
		return extraTypeEntry
	case len(entry.Stateful) == 0:
		return nil
	}
	return entry
}

// IsIgnored reports whether the resource's type does not count as stateful.
func (t Types) IsIgnored(s *forecast.Stored) bool {
	return glob.MatchesAny(t.Ignored, string(s.Type))
}
