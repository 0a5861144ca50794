package rules

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/internal/glob"
)

// CustomRuleList is the option that holds the rules, each with the options that every rule has beside its own fields.
var CustomRuleList = NewOption[[]map[string]any]("rules", `{"type": "array", "items": {"type": "object"}}`,
	"The rules, as [Rules in the configuration](custom-rules.md) describes.")

// CustomRules is the one policy under which Pulumi shows the rules of the configuration, because it lists a pack's
// policies before it configures the pack.
var CustomRules = &Rule{
	Name:        "custom-rules",
	Summary:     "A rule that the configuration defines denies a change.",
	Fires:       "The `deny` expression of one of [your rules](custom-rules.md) is true for a change, or fails. The finding starts with the rule's name.",
	Silent:      "The configuration has no rules, or none denies a change.",
	Fix:         "Follow the rule's message.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityHigh,
	Options:     []Option{CustomRuleList},
	NeedsUpdate: true,
	// The configuration turns each entry into a rule of its own, with [NewCustomRule].
	Resource: func(*Pass, *forecast.Change) {},
}

// CustomSpec is one rule of the configuration.
type CustomSpec struct {
	Name  string         `json:"name"`
	Types []glob.Pattern `json:"types"`
	// Operations default to all four.
	Operations []forecast.Operation   `json:"operations"`
	Deny       *expression.Expression `json:"deny"`
	Message    string                 `json:"message"`
}

var (
	customRuleName   = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*$`)
	customOperations = []forecast.Operation{forecast.Create, forecast.Update, forecast.Replace, forecast.Delete}
	customVariables  = []string{"old", "new", "outputs", "resource", "operation", "stack"}
)

// Validate compiles the expression.
func (s CustomSpec) Validate() error {
	switch index := slices.IndexFunc(s.Operations, func(op forecast.Operation) bool { return !slices.Contains(customOperations, op) }); {
	case !customRuleName.MatchString(s.Name):
		return errors.New("it needs a name of letters, digits and hyphens")
	case s.Deny == nil:
		return errors.New("it needs a deny expression")
	case index >= 0:
		return fmt.Errorf("%q is not an operation: use create, update, replace or delete", s.Operations[index])
	case s.Types != nil && len(s.Types) == 0 || s.Operations != nil && len(s.Operations) == 0:
		return errors.New("with an empty list of types or operations it would never apply")
	}
	if err := s.Deny.CompileCondition(customVariables); err != nil {
		return fmt.Errorf("deny, %w", err)
	}
	return nil
}

// NewCustomRule returns the rule for a valid spec. Its default level is level, or else that of [CustomRules].
func NewCustomRule(spec CustomSpec, level apitype.EnforcementLevel) *Rule {
	rule := &Rule{
		Name: spec.Name, Summary: cmp.Or(strings.TrimSpace(spec.Message), CustomRules.Summary), Level: cmp.Or(level, CustomRules.Level),
		Severity: CustomRules.Severity, NeedsUpdate: true, policy: CustomRules, spec: &spec,
		Resource: spec.checkChange, BeforeStep: spec.checkRelease, Stack: spec.checkStack,
		NeedsPreview: needsPreviewIfAny(func(p *Pass, s *forecast.Stored) bool {
			return (spec.hasOperation(forecast.Delete) || spec.hasOperation(forecast.Replace)) && spec.selectsStored(p, s)
		}),
	}
	if spec.hasOperation(forecast.Replace) {
		rule.Guards = spec.selectsStored
	}
	return rule
}

// GetCustomSpec returns nil unless the rule is from the configuration.
func (r *Rule) GetCustomSpec() *CustomSpec { return r.spec }

func (s CustomSpec) hasOperation(op forecast.Operation) bool {
	return s.Operations == nil || slices.Contains(s.Operations, op)
}

// selectsType matches a type under its own token, and under its canonical one.
func (s CustomSpec) selectsType(typ tokens.Type) bool {
	return s.Types == nil || glob.MatchesAny(s.Types, string(typ)) || glob.MatchesAny(s.Types, string(catalog.Lookup(typ).Type))
}
