package rules

import (
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/internal/loss"
)

var (
	extraTypes = NewOption[[]glob.Pattern]("types", globsSchema,
		"Globs of type tokens that count as stateful, besides those in the [catalog](catalog.md).")
	ignoredTypes = NewOption[[]glob.Pattern]("ignoreTypes", globsSchema, "Globs of type tokens that do not count as stateful.")
	extraKinds   = &Typed[loss.Kinds]{OptionInfo{
		Name: "kinds", IsShared: true,
		Schema: `{"type": "array", "items": {"type": "object", "required": ["group", "kind"], "additionalProperties": false, "properties": {
			"group": {"type": "string"}, "kind": {"type": "string"}, "loses": {"type": "string"}, "unless": {"type": "string"}}}}`,
		Doc: "Your [own stateful Kubernetes kinds](configuration.md#your-own-kinds). Set on one rule, it applies to each that has it.",
	}}
	statefulOptions = []Option{extraTypes, ignoredTypes, extraKinds}
)

const globsSchema = `{"type": "array", "items": {"type": "string"}}`

// keepOnUninstall is the fix for the objects of a Release. An annotation on the live object alone does not serve.
const keepOnUninstall = "To keep only these objects, first deploy values with which the chart annotates them helm.sh/resource-policy: keep."

// getLosses returns the finder for the rule's options.
func getLosses(p *Pass) loss.Finder {
	return loss.Finder{Index: p.losses, Extra: extraTypes.Get(p.Values), Ignored: ignoredTypes.Get(p.Values), Kinds: extraKinds.Get(p.Values)}
}

func isStateful(p *Pass, s *forecast.Stored) bool { return getLosses(p).IsStateful(s) }
