// Package config parses the policy pack configuration.
package config

import (
	"cmp"
	"encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/rules"
)

// allKey names the configuration entry that applies to every rule.
const allKey = "all"

// Entry is one rule's part of a policy pack configuration. Its level already reflects that of "all".
type Entry struct {
	Level   apitype.EnforcementLevel
	Options map[string]any
	// HasOwnLevel is set if the rule's own entry is known to have a level. One that differs from that of "all" implies it.
	HasOwnLevel bool
}

// Setting is how one rule is configured.
type Setting struct {
	Level  apitype.EnforcementLevel
	Values rules.Values
	// own are the values that are not from "all".
	own rules.Values
	// hasOwnLevel is set if Level is from the rule's own entry.
	hasOwnLevel  bool
	defaultLevel apitype.EnforcementLevel
	// parent is the setting of custom-rules, for one of its rules.
	parent *Setting
}

// Settings has an entry for every rule.
type Settings map[*rules.Rule]Setting

// ListOptions returns all that can be set on a rule.
func ListOptions(rule *rules.Rule) []rules.Option {
	return append([]rules.Option{mandatoryFor, advisoryFor, defaultFor, exempt, selfApproval, approvedCodes}, rule.Options...)
}

// BuildSchemas gives the JSON schema of each of a rule's options. They have no defaults: the engine would set those on each
// rule, where they would hide the options of "all".
func BuildSchemas(rule *rules.Rule) (map[string]map[string]any, error) {
	schemas := map[string]map[string]any{}
	for _, option := range ListOptions(rule) {
		info := option.Describe()
		schema := map[string]any{"description": info.Doc}
		if err := json.Unmarshal([]byte(info.Schema), &schema); err != nil {
			return nil, err
		}
		schemas[info.Name] = schema
	}
	return schemas, nil
}

// Parse checks a configuration and applies it. The engine lets unknown rules and options through, and does not
// pass the options of "all" on to the rules.
func Parse(catalog []*rules.Rule, entries map[string]Entry) (Settings, error) {
	names, anyOption := []string{allKey}, []rules.Option(nil)
	for _, rule := range catalog {
		names, anyOption = append(names, rule.Name), append(anyOption, ListOptions(rule)...)
	}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if !slices.Contains(names, name) {
			errs = append(errs, fmt.Errorf("unknown rule %q%s", name, FormatSuggestion(name, names)))
		}
	}
	_, err := parseOptions(allKey, entries[allKey].Options, anyOption)
	errs = append(errs, err)

	settings := Settings{}
	for _, rule := range catalog {
		entry := entries[rule.Name]
		// Rules can have options of one name, so each parses those of "all" for itself. The errors are reported above.
		shared, _ := parseOptions(allKey, entries[allKey].Options, ListOptions(rule))
		own, err := parseOptions(rule.Name, entry.Options, ListOptions(rule))
		errs = append(errs, err)
		setting := Setting{Level: cmp.Or(entry.Level, rule.Level), Values: inheritValues(shared, own), own: own, defaultLevel: rule.Level}
		setting.hasOwnLevel = entry.HasOwnLevel || entries[allKey].Level != "" && setting.Level != entries[allKey].Level
		if entry.Level == apitype.Remediate {
			setting.Level = apitype.Mandatory
		}
		if rule.IsOptIn && setting.Level == entries[allKey].Level && !setting.hasOwnLevel && len(own) == 0 {
			setting.Level = rule.Level
		}
		settings[rule] = setting
	}
	errs = append(errs, settings.addCustomRules(names))
	settings.shareOptions(catalog)
	settings.restrictOutageApproval()
	return settings, errors.Join(errs...)
}

// shareOptions gives each rule the shared options that it lacks, from the first rule that has them.
func (s Settings) shareOptions(catalog []*rules.Rule) {
	for _, source := range catalog {
		for option, value := range s[source].own {
			for _, rule := range catalog {
				if _, isSet := s[rule].Values[option]; !isSet && option.Describe().IsShared && slices.Contains(rule.Options, option) {
					s[rule].Values[option] = value
				}
			}
		}
	}
}

// inheritValues lets a rule's own options replace those of "all", except that exemptions and codes add up.
func inheritValues(shared, own rules.Values) rules.Values {
	values := maps.Clone(shared)
	maps.Copy(values, own)
	values[exempt] = slices.Concat(exempt.Get(own), exempt.Get(shared))
	values[approvedCodes] = slices.Concat(approvedCodes.Get(own), approvedCodes.Get(shared))
	return values
}

// parseOptions suggests otherKeys too for a misspelled name.
func parseOptions(owner string, configured map[string]any, options []rules.Option, otherKeys ...string) (rules.Values, error) {
	var names []string
	for _, option := range options {
		names = append(names, option.Describe().Name)
	}
	values := rules.Values{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(configured)) {
		if index := slices.Index(names, name); index < 0 {
			errs = append(errs,
				fmt.Errorf("%s: unknown option %q%s", owner, name, FormatSuggestion(name, slices.Concat(names, otherKeys, []string{levelKey}))))
		} else if text, err := json.Marshal(configured[name], json.Deterministic(true)); err != nil {
			errs = append(errs, err)
		} else if err := options[index].Parse(text, values); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", owner, err))
		}
	}
	return values, errors.Join(errs...)
}

// FormatSuggestion returns " (did you mean ...?)" if one of the names is close to the misspelled one.
func FormatSuggestion(misspelled string, names []string) string {
	suggestion, best := "", 0.5
	for _, name := range names {
		score := levenshtein.Match(misspelled, name, nil)
		if strings.HasPrefix(misspelled, name) || strings.HasPrefix(name, misspelled) {
			score += 0.5 // One name abbreviates the other.
		}
		if score > best {
			suggestion, best = fmt.Sprintf(" (did you mean %q?)", name), score
		}
	}
	return suggestion
}
