package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/rules"
)

var exempt = rules.NewOption[Exemptions]("exempt", `{"type": "array", "items": {"type": "object",
	"additionalProperties": false, "required": ["reason"], "anyOf": [{"required": ["urn"]}, {"required": ["type"]}],
	"properties": {"urn": {"type": "string"}, "type": {"type": "string"}, "reason": {"type": "string", "minLength": 1},
		"until": {"type": "string", "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"}}}}`,
	"Resources that the rule leaves alone: globs of a urn or a type, with a reason and perhaps a last day.")

// Exemption takes resources out of a rule.
type Exemption struct {
	URN, Type glob.Pattern
	Reason    string
	// Until is the last day on which it applies, in UTC.
	Until string
}

// Exemptions is the value of the option.
type Exemptions []Exemption

// Validate checks what a schema would not, and what the engine does not check under "all".
func (e Exemptions) Validate() error {
	for _, exemption := range e {
		_, dateErr := time.Parse(time.DateOnly, exemption.Until)
		switch {
		case exemption.URN == "" && exemption.Type == "":
			return errors.New("each entry needs a urn or a type")
		case strings.TrimSpace(exemption.Reason) == "":
			return errors.New("each entry needs a reason")
		case exemption.Until != "" && dateErr != nil:
			return fmt.Errorf("until is %q: it must be a date such as 2027-03-31", exemption.Until)
		}
	}
	return nil
}

// Exemptions are the rule's own and those of "all".
func (s Setting) Exemptions() Exemptions { return exempt.Get(s.Values) }

// FindMatch returns an exemption that matches the finding: by its resource, or by all that it affects.
func (e Exemptions) FindMatch(finding rules.Finding) *Exemption {
	findIndex := func(urn resource.URN) int {
		return slices.IndexFunc(e, func(x Exemption) bool {
			return urn.IsValid() && matchesOrIsEmpty(x.URN, string(urn)) && matchesOrIsEmpty(x.Type, string(urn.Type()))
		})
	}
	if index := findIndex(finding.URN); index >= 0 && !finding.IsAboutAffected {
		return &e[index]
	}
	if len(finding.Affected) > 0 && !slices.ContainsFunc(finding.Affected, func(urn resource.URN) bool { return findIndex(urn) < 0 }) {
		return &e[findIndex(slices.Min(finding.Affected))]
	}
	return nil
}

// FilterActive returns the exemptions that apply on a date such as 2027-03-31.
func (e Exemptions) FilterActive(date string) Exemptions {
	return slices.DeleteFunc(slices.Clone(e), func(x Exemption) bool { return x.Until != "" && x.Until < date })
}

// ListIneffective says which of the rule's exemptions have expired by the date, or can match no resource.
func (s Setting) ListIneffective(date string) (problems []string) {
	for _, exemption := range s.Exemptions() {
		name := fmt.Sprintf("the exemption %q", exemption.Reason)
		hasWildcard := func(g glob.Pattern) bool { return strings.Contains(string(g), "*") }
		switch {
		case exemption.Until != "" && exemption.Until < date:
			problems = append(problems, fmt.Sprintf("%s expired after %s", name, exemption.Until))
		case exemption.URN != "" && (!exemption.URN.MayMatchPrefix(resource.URNPrefix) || !hasWildcard(exemption.URN) && !resource.URN(exemption.URN).IsValid()):
			problems = append(problems, fmt.Sprintf("%s can match no URN: its urn must match all of one, as \"*::NAME\" does", name))
		case exemption.Type != "" && !hasWildcard(exemption.Type) && strings.Count(string(exemption.Type), ":") == 0:
			problems = append(problems, fmt.Sprintf("%s can match no type: its type must match a whole token, as \"*:Bucket\" does", name))
		}
	}
	return problems
}
