package cli

import (
	"bytes"
	"encoding/json"
	"encoding/json/jsontext"
	jsonv2 "encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/resource/analyzer"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/spf13/cobra"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

func newConfigCommand(pack driver.Pack) *cobra.Command {
	command := &cobra.Command{
		Use: "config", Short: "Print a starter configuration, with every rule at its default", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			return encoder.Encode(getDefaultLevels(pack))
		},
	}
	command.AddCommand(&cobra.Command{
		Use: "check FILE", Short: "Validate a configuration as Pulumi and Holdfast will", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			loaded, err := loadConfig(pack, args[0])
			if err != nil {
				return errors.New(terminal.Escape(args[0] + ": " + err.Error()))
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), "The configuration is valid.\n", formatIneffectiveExemptions(loaded.settings), formatTypeWarnings(loaded.settings),
				formatAmbiguousLevels(pack, loaded.entries))
			return err
		},
	})
	return command
}

func getDefaultLevels(pack driver.Pack) map[string]apitype.EnforcementLevel {
	levels := map[string]apitype.EnforcementLevel{}
	for _, rule := range pack.ListRules() {
		levels[rule.Name] = rule.Level
	}
	return levels
}

type loadedConfig struct {
	// entries have the levels that the file itself gives.
	entries  map[string]config.Entry
	settings config.Settings
}

// loadConfig goes through Pulumi's own loader and schema check, so that it refuses what Pulumi would.
func loadConfig(pack driver.Pack, path string) (loaded loadedConfig, err error) {
	file, err := analyzer.LoadPolicyPackConfigFile(path)
	if err != nil {
		return loaded, explainSyntax(path, err)
	}
	if err := checkNothingIgnored(path); err != nil {
		return loaded, err
	}
	loaded.entries = map[string]config.Entry{}
	for name, policy := range file.Config {
		loaded.entries[name] = config.Entry{Level: policy.EnforcementLevel, Options: policy.Properties}
	}
	if loaded.settings, err = config.Parse(pack.ListRules(), loaded.entries); err != nil {
		return loaded, err
	}
	if all, ok := loaded.entries["all"]; ok && all.Level == "" {
		return loaded, errors.New(`all: Pulumi needs an "enforcementLevel" beside its options`)
	}
	return loaded, errors.Join(checkSchemas(pack, file), checkExpressionTypes(loaded.settings))
}

func checkSchemas(pack driver.Pack, file *analyzer.PolicyPackConfigFile) error {
	var policies []plugin.AnalyzerPolicyInfo
	for _, rule := range pack.ListRules() {
		schemas, err := config.BuildSchemas(rule)
		if err != nil {
			return err
		}
		schema := &plugin.AnalyzerPolicyConfigSchema{Properties: map[string]plugin.JSONSchema{}}
		for name, option := range schemas {
			schema.Properties[name] = option
		}
		policies = append(policies, plugin.AnalyzerPolicyInfo{Name: rule.Name, EnforcementLevel: rule.Level, ConfigSchema: schema})
	}
	_, problems, err := analyzer.ReconcilePolicyPackConfig(policies, nil, file.Config)
	problems = append(problems, file.Exceptions.UnknownPolicyWarnings(pack.Name, policies)...)
	if err == nil && len(problems) > 0 {
		err = errors.New(strings.Join(problems, "\n"))
	}
	return err
}

// checkNothingIgnored finds what Pulumi silently skips, such as a rule outside "policies" in a versioned file.
func checkNothingIgnored(path string) error {
	content, err := os.ReadFile(path)
	// Pulumi keeps the last of two equal keys.
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](jsonv2.Unmarshal(content, new(jsontext.Value))); ok && errors.Is(syntax, jsontext.ErrDuplicateName) {
		return fmt.Errorf("line %d: %q is there twice, and Pulumi would ignore the first", countLines(content, syntax.ByteOffset), syntax.JSONPointer.LastToken())
	}
	var top map[string]json.RawMessage
	_ = json.Unmarshal(content, &top) // Pulumi has parsed it, or it is empty.
	known := []string{"version", "policies", "exceptions", "environments", "$schema"}
	for _, key := range slices.Sorted(maps.Keys(top)) {
		if top["version"] != nil && !slices.Contains(known, key) {
			return fmt.Errorf(`%q%s is ignored by Pulumi: with a "version", rules go under "policies"`, key, config.FormatSuggestion(key, known))
		}
	}
	return err
}

// explainSyntax names the cause, where Pulumi only names a character.
func explainSyntax(path string, err error) error {
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	content, readErr := os.ReadFile(path)
	if !ok || readErr != nil {
		return err
	}
	text := string(content)
	switch {
	case strings.HasPrefix(text, "\ufeff"):
		return errors.New("it starts with a byte order mark, which Pulumi refuses: save it as UTF-8 without one")
	case strings.Contains(text[:min(len(text), 4)], "\x00"):
		return errors.New("it is UTF-16 or UTF-32, which Pulumi refuses: save it as UTF-8 without a byte order mark")
	}
	line := countLines(content, syntax.Offset)
	return fmt.Errorf("line %d: %w (Pulumi reads plain JSON: no comments, trailing commas, curly quotes or non-breaking spaces)", line, err)
}

// countLines returns the number of the line that holds the offset.
func countLines(content []byte, offset int64) int {
	return 1 + bytes.Count(content[:min(len(content), int(offset))], []byte("\n"))
}

// formatAmbiguousLevels warns of the entries that only a local file can express. An organization's pack gets each
// rule's level already merged with that of "all".
func formatAmbiguousLevels(pack driver.Pack, entries map[string]config.Entry) string {
	var warnings strings.Builder
	all := entries["all"]
	opposingScope := map[apitype.EnforcementLevel]string{apitype.Advisory: "mandatoryFor", apitype.Mandatory: "advisoryFor"}[all.Level]
	for _, rule := range pack.ListRules() {
		entry := entries[rule.Name]
		scope := string(entry.Level) + "For"
		if opposingScope != "" && entry.Level == all.Level && entry.Options[scope] == nil &&
			(all.Options[opposingScope] != nil || all.Options["defaultFor"] != nil && entry.Level != rule.Level || rule.IsOptIn && len(entry.Options) == 0) {
			fmt.Fprintf(&warnings, "Note: %s has the level of \"all\". If an organization enforces this configuration, Pulumi does not pass "+
				"that entry on: add %q: [{\"stack\": \"*\"}] to it.\n", rule.Name, scope)
		}
	}
	return warnings.String()
}

// formatIneffectiveExemptions reports each once, although every rule inherits those of "all".
func formatIneffectiveExemptions(settings config.Settings) string {
	var warnings []string
	for _, setting := range settings {
		for _, problem := range setting.ListIneffective(time.Now().UTC().Format(time.DateOnly)) {
			warnings = append(warnings, terminal.Escape("Warning: "+problem)+".\n")
		}
	}
	slices.Sort(warnings)
	return strings.Join(slices.Compact(warnings), "")
}
