package driver

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/rules"
)

// Pack is a policy pack.
type Pack struct {
	Name, Version, Description string
	Rules                      []*rules.Rule
}

// ListRules returns the pack's rules, followed by those that every pack has.
func (p Pack) ListRules() []*rules.Rule { return append(p.listOwnRules(), rules.SelfChecks...) }

func (p Pack) listOwnRules() []*rules.Rule {
	return slices.DeleteFunc(slices.Clone(p.Rules), func(r *rules.Rule) bool { return slices.Contains(rules.SelfChecks, r) })
}

// Validate refuses a pack in which a rule could pass without having run.
func (p Pack) Validate() error {
	var errs []error
	if p.Name == "" {
		errs = append(errs, errors.New("the pack has no Name"))
	}
	if index := slices.Index(p.Rules, nil); index >= 0 {
		return fmt.Errorf("the rule at index %d is nil", index)
	}
	seen := map[string]bool{}
	for index, rule := range p.ListRules() {
		if rule.Name == "" {
			errs = append(errs, fmt.Errorf("the rule at index %d has no Name", index))
		} else if seen[rule.Name] {
			errs = append(errs, fmt.Errorf("two rules are named %q", rule.Name))
		} else if err := validateRule(rule); err != nil {
			errs = append(errs, fmt.Errorf("rule %q: %w", rule.Name, err))
		}
		seen[rule.Name] = true
	}
	return errors.Join(errs...)
}

func validateRule(rule *rules.Rule) error {
	switch {
	case rule.Name == "all":
		return errors.New("the configuration reserves that Name")
	case rule.Resource == nil && rule.Stack == nil && rule.BeforeStep == nil:
		return errors.New("it has neither a Resource nor a Stack function")
	case !rule.Level.IsValid():
		return fmt.Errorf("its Level is %q: set it to apitype.Mandatory, apitype.Advisory or apitype.Disabled", rule.Level)
	case slices.Contains(rule.Options, nil), slices.Contains(rule.YieldsTo, nil):
		return errors.New("its Options or YieldsTo contain nil")
	}
	seen := map[string]bool{"enforcementLevel": true}
	for _, option := range config.ListOptions(rule) {
		name := option.Describe().Name
		if seen[name] {
			return fmt.Errorf("the option name %q is taken", name)
		}
		seen[name] = true
	}
	_, err := config.BuildSchemas(rule)
	return err
}

var severities = []apitype.PolicySeverity{
	apitype.PolicySeverityLow, apitype.PolicySeverityMedium, apitype.PolicySeverityHigh, apitype.PolicySeverityCritical,
}

// rankRules gives each rule its position in the order of enforcement, which decides which of two findings supersedes
// the other. A rule follows those that it yields to; otherwise the more severe comes first, and then the lesser name.
func rankRules(list []*rules.Rule) map[*rules.Rule]int {
	ranks, visited := map[*rules.Rule]int{}, map[*rules.Rule]bool{}
	var visit func(list []*rules.Rule)
	visit = func(list []*rules.Rule) {
		for _, rule := range slices.SortedFunc(slices.Values(list), compareRules) {
			if !visited[rule] {
				visited[rule] = true
				visit(rule.YieldsTo)
				ranks[rule] = len(ranks)
			}
		}
	}
	visit(list)
	return ranks
}

func compareRules(a, b *rules.Rule) int {
	return cmp.Or(cmp.Compare(slices.Index(severities, b.Severity), slices.Index(severities, a.Severity)), cmp.Compare(a.Name, b.Name))
}
