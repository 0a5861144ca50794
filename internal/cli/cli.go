// Package cli implements the subcommands of the executable.
package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/reference"
)

const lineWidth = 100

// NewRootCommand returns the root command.
func NewRootCommand(pack driver.Pack) *cobra.Command {
	root := &cobra.Command{
		Use:     pack.Name,
		Version: pack.Version,
		Long: strings.TrimSpace(pack.Description + "\n\nThis is a Pulumi policy pack. Let Pulumi start it:\n\n" +
			"  pulumi preview --policy-pack /path/to/" + pack.Name),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(newRulesCommand(pack), newExplainCommand(pack), newVersionCommand(pack), newConfigCommand(pack),
		newTestCommand(pack), newReportCommand(pack), newDoctorCommand(),
		// This one is for the usage text. Its arguments are not for cobra to parse.
		&cobra.Command{Use: "pulumi ARGS...", Short: "Run the Pulumi CLI with the pack attached, and guard destroy", Run: func(*cobra.Command, []string) {}})
	return root
}

func newRulesCommand(pack driver.Pack) *cobra.Command {
	return &cobra.Command{
		Use: "rules [TYPE]", Short: "List the rules, or what they guard for a type token or a glob of them", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				return printGuards(cmd.OutOrStdout(), args[0])
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "RULE\tDEFAULT\tFINDS")
			for _, rule := range pack.ListRules() {
				fmt.Fprintf(table, "%s\t%s\t%s\n", rule.Name, rule.Level, rule.Summary)
			}
			return table.Flush()
		},
	}
}

func newExplainCommand(pack driver.Pack) *cobra.Command {
	names := listRuleNames(pack)
	return &cobra.Command{
		Use: "explain RULE", Short: "Say when a rule fires, and what to do", Args: cobra.ExactArgs(1), ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			index := slices.Index(names, args[0])
			if index < 0 {
				return fmt.Errorf("unknown rule %q%s", args[0], config.FormatSuggestion(args[0], names))
			}
			_, err := fmt.Fprint(cmd.OutOrStdout(), wordwrap.WrapString(reference.FormatSection(pack.ListRules()[index]), lineWidth))
			return err
		},
	}
}

func newVersionCommand(pack driver.Pack) *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), pack.Version)
			return err
		},
	}
}

func listRuleNames(pack driver.Pack) []string {
	var names []string
	for _, rule := range pack.ListRules() {
		names = append(names, rule.Name)
	}
	return names
}
