// Package reference writes the documentation of rules from the rule values.
package reference

import (
	"fmt"
	"strings"

	"github.com/holdfast-policy/holdfast/rules"
)

// FormatPage is the reference of all rules, in Markdown.
func FormatPage(catalog []*rules.Rule) string {
	var page strings.Builder
	page.WriteString("# Rules\n\n<!-- Generated from the rule values by `make docs`. -->\n\n" +
		"A finding that says \"will\" has the rule's level. One that says \"might\" is advisory in a preview, and is\n" +
		"decided in the update before the loss. Options that every rule has are in [configuration](configuration.md).\n\n" + FormatTable(catalog, ""))
	for _, rule := range catalog {
		page.WriteString("\n" + FormatSection(rule))
	}
	return page.String()
}

// FormatTable lists the rules, with links to their sections on the given page.
func FormatTable(catalog []*rules.Rule, page string) string {
	var table strings.Builder
	table.WriteString("| Rule | Default | Finds |\n| --- | --- | --- |\n")
	for _, rule := range catalog {
		fmt.Fprintf(&table, "| [`%s`](%s#%[1]s) | %[3]s | %s |\n", rule.Name, page, rule.Level, rule.Summary)
	}
	return table.String()
}

// FormatSection describes one rule, in Markdown.
func FormatSection(rule *rules.Rule) string {
	var section strings.Builder
	fmt.Fprintf(&section, "## %s\n\n%s\n\nChecks %s; %s by default; severity %s.\n\n**Fires.** %s\n\n**Silent.** %s\n\n**Fix.** %s\n",
		rule.Name, rule.Summary, formatScope(rule), rule.Level, rule.Severity, rule.Fires, rule.Silent, rule.Fix)
	for _, option := range rule.Options {
		fmt.Fprintf(&section, "\n**Option `%s`.** %s\n", option.Describe().Name, option.Describe().Doc)
	}
	return section.String()
}

// formatScope is what the rule looks at.
func formatScope(rule *rules.Rule) string {
	if rule.Resource == nil && rule.BeforeStep == nil {
		return "the stack"
	}
	return "each resource"
}
