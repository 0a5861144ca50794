package cli

import (
	"cmp"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func newTestCommand(pack driver.Pack) *cobra.Command {
	runner := caseRunner{pack: pack}
	command := &cobra.Command{
		Use: "test FILE...", Short: "Run before/after cases against a configuration, with no Pulumi and no cluster", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			runner.output = cmd.OutOrStdout()
			for _, path := range paths {
				if err := runner.runFile(path); err != nil {
					return errors.New(terminal.Escape(path + ": " + err.Error()))
				}
			}
			if runner.failureCount > 0 {
				return fmt.Errorf("%d of %d cases failed", runner.failureCount, runner.caseCount)
			}
			_, err := fmt.Fprintf(runner.output, "All %d cases passed.\n", runner.caseCount)
			return err
		},
	}
	command.Flags().StringVar(&runner.configPath, "config", "", "the policy pack configuration, in place of the one that a file names")
	return command
}

type caseRunner struct {
	pack                    driver.Pack
	configPath              string
	output                  io.Writer
	caseCount, failureCount int
}

func (r *caseRunner) runFile(path string) error {
	file, err := readCaseFile(path)
	if err != nil {
		return err
	}
	if file.Config != "" && !filepath.IsAbs(file.Config) {
		file.Config = filepath.Join(filepath.Dir(path), file.Config)
	}
	var loaded loadedConfig
	if configPath := cmp.Or(r.configPath, file.Config); configPath != "" {
		if loaded, err = loadConfig(r.pack, configPath); err != nil {
			return fmt.Errorf("%s: %w", configPath, err)
		}
	}
	configText, err := encodeEntries(loaded.entries)
	if err != nil {
		return err
	}
	evaluator, err := ruletest.NewEvaluator(configText, r.pack.Rules...)
	if err != nil {
		return err
	}
	ruleNames := listRuleNames(r.pack)
	for _, rule := range loaded.settings.ListCustomRules() {
		ruleNames = append(ruleNames, rule.Name)
	}
	for index, c := range file.Cases {
		c.Name = cmp.Or(c.Name, fmt.Sprintf("number %d", index+1))
		if err := r.runCase(c, evaluator, ruleNames); err != nil {
			return fmt.Errorf("case %q: %w", c.Name, err)
		}
	}
	return nil
}

func encodeEntries(entries map[string]config.Entry) (string, error) {
	document := map[string]map[string]any{}
	for name, entry := range entries {
		document[name] = map[string]any{}
		if maps.Copy(document[name], entry.Options); entry.Level != "" {
			document[name]["enforcementLevel"] = entry.Level
		}
	}
	text, err := json.Marshal(document)
	return string(text), err
}

func (r *caseRunner) runCase(c testCase, evaluator *ruletest.Evaluator, ruleNames []string) error {
	converted, err := c.convert(ruleNames)
	if err != nil {
		return err
	}
	findings, err := evaluator.Evaluate(converted)
	if err != nil {
		return err
	}
	r.caseCount++
	lines := []string{"ok    " + c.Name}
	if missing, unexpected := ruletest.Compare(converted.Expected, findings); len(missing)+len(unexpected) > 0 {
		r.failureCount++
		lines = []string{"FAIL  " + c.Name}
		lines = append(append(lines, formatItems("expected", converted.Expected)...), formatItems("actual", findings)...)
	}
	_, err = fmt.Fprintln(r.output, terminal.Escape(strings.Join(lines, "\n")))
	return err
}

func formatItems[T fmt.Stringer](label string, items []T) []string {
	if len(items) == 0 {
		return []string{"  " + label + ": no finding"}
	}
	lines := []string{"  " + label + ":"}
	for _, item := range items {
		lines = append(lines, "    "+strings.ReplaceAll(item.String(), "\n", "\n      "))
	}
	return lines
}
