package config

import (
	"cmp"
	"encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/rules"
)

const levelKey = "enforcementLevel"

var (
	specKeys   = []string{"name", "types", "operations", "deny", "message"}
	specOption = rules.NewOption[rules.CustomSpec]("", "", "")
)

// addCustomRules gives each rule of the configuration a setting. It inherits from custom-rules as that does from "all".
func (s Settings) addCustomRules(takenNames []string) error {
	parent, hasPolicy := s[rules.CustomRules]
	if !hasPolicy {
		return nil
	}
	var errs []error
	for index, fields := range rules.CustomRuleList.Get(parent.Values) {
		name, _ := fields["name"].(string)
		owner := fmt.Sprintf("%s: rule %q", rules.CustomRules.Name, name)
		if name == "" {
			owner = fmt.Sprintf("%s: rule number %d", rules.CustomRules.Name, index+1)
		}
		spec, level, options, err := splitCustomRule(fields)
		if err == nil && slices.Contains(takenNames, name) {
			err = errors.New("another rule has that name")
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", owner, err))
			continue
		}
		rule := rules.NewCustomRule(spec, level)
		own, err := parseOptions(owner, options, ListOptions(rule), specKeys...)
		errs, takenNames = append(errs, err), append(takenNames, name)
		setting := Setting{
			Level: cmp.Or(level, parent.Level), Values: inheritValues(parent.Values, own), own: own, hasOwnLevel: level != "",
			defaultLevel: rule.Level, parent: &parent,
		}
		if parent.Level == apitype.Disabled {
			setting.Level = apitype.Disabled
		}
		s[rule] = setting
	}
	return errors.Join(errs...)
}

// splitCustomRule separates what a rule checks from how it is enforced.
func splitCustomRule(fields map[string]any) (spec rules.CustomSpec, level apitype.EnforcementLevel, options map[string]any, err error) {
	specFields, options := maps.Clone(fields), maps.Clone(fields)
	maps.DeleteFunc(specFields, func(key string, _ any) bool { return !slices.Contains(specKeys, key) })
	maps.DeleteFunc(options, func(key string, _ any) bool { return key == levelKey || slices.Contains(specKeys, key) })
	if value, hasLevel := fields[levelKey]; hasLevel {
		text, _ := value.(string)
		if level = apitype.EnforcementLevel(text); !level.IsValid() {
			return spec, level, nil, fmt.Errorf("%v is not an enforcement level", value)
		} else if level == apitype.Remediate {
			level = apitype.Mandatory
		}
	}
	text, err := json.Marshal(specFields)
	values := rules.Values{}
	if err = cmp.Or(err, specOption.Parse(text, values)); err != nil {
		// The option has no name of its own to start the message with.
		return spec, level, nil, errors.New(strings.TrimLeft(err.Error(), ":. "))
	}
	return specOption.Get(values), level, options, nil
}

// ListCustomRules returns the rules that the configuration defines, by name.
func (s Settings) ListCustomRules() []*rules.Rule {
	list := slices.DeleteFunc(slices.Collect(maps.Keys(s)), func(rule *rules.Rule) bool { return rule.GetPolicy() == rule })
	slices.SortFunc(list, func(a, b *rules.Rule) int { return cmp.Compare(a.Name, b.Name) })
	return list
}
