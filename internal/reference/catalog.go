package reference

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
)

// guard is one thing that a rule checks for a type.
type guard struct {
	rule       *rules.Rule
	text       string
	isAdvisory bool
	condition  *expression.Expression
}

func (g guard) String() string {
	if g.isAdvisory {
		return g.text + " (advisory)"
	}
	return g.text
}

func formatSelector(selector catalog.Selector) string {
	if selector.Object == "" {
		return ""
	}
	return "for " + selector.Object + ", "
}

func listGuards(entry *catalog.Entry) (guards []guard) {
	for _, row := range entry.Stateful {
		verb := "loses "
		if row.When != nil || row.Evidence != "" || row.HarmlessIf != nil {
			verb = "can lose "
		} else if row.ReplacementOnly {
			verb = "if replaced, loses "
		}
		guards = append(guards, guard{rules.StatefulDeletion, formatSelector(row.Selector) + verb + row.Loses, row.Advisory && row.Evidence == "", row.When})
	}
	for _, row := range entry.Updates {
		guards = append(guards, guard{rules.DestructiveUpdate, formatSelector(row.Selector) + row.Does + format.TextIf(row.AdvisoryIf != nil, " (advisory if only shortened)"), row.Advisory, row.When})
	}
	for _, row := range slices.Concat(entry.Owns, entry.Joins) {
		if g := (guard{rules.AuthoritativeOverwrite, "shares " + row.Setting, row.Advisory, nil}); !slices.Contains(guards, g) {
			guards = append(guards, g)
		}
	}
	if entry.Adoption != nil {
		guards = append(guards, guard{rule: rules.ObjectCollision, text: "adopts by " + strings.Join(entry.Adoption.Identity, ", ")})
	}
	return guards
}

// FormatType says what the catalog guards for a type token in any spelling.
func FormatType(typ tokens.Type) string {
	entry := catalog.Lookup(typ)
	var text strings.Builder
	fmt.Fprintln(&text, entry.Type)
	switch {
	case typ == kube.ReleaseType:
		text.WriteString("  Each object that it installs is guarded as its own type is.\n")
	case entry.IsEmpty():
		text.WriteString("  The catalog has nothing on this type. Rules about any resource, such as protected-replacement, still apply.\n")
	}
	for _, g := range listGuards(entry) {
		name := g.rule.Name
		if g.rule == rules.StatefulDeletion {
			name += ", " + rules.StatefulReplacement.Name
		}
		fmt.Fprintf(&text, "  %s: %s\n", name, g)
		if g.condition != nil {
			fmt.Fprintf(&text, "    if %s\n", strings.Join(strings.Fields(g.condition.String()), " "))
		}
	}
	return text.String()
}

// FormatCatalogPage lists what is guarded in one provider package, in Markdown.
func FormatCatalogPage(packageName string) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# Catalog: %s\n\n<!-- Generated from the tables by `make docs`. -->\n\n"+
		"`holdfast rules TYPE` shows the conditions. See [how to read this](../catalog.md).\n\n"+
		"| Type | Deleting or replacing it | Updates that would | With other resources, it |\n| --- | --- | --- | --- |\n", packageName)
	for _, entry := range catalog.GetPackage(packageName).ListEntries() {
		var columns [3][]string
		for _, g := range listGuards(entry) {
			index := min(slices.Index([]*rules.Rule{rules.StatefulDeletion, rules.DestructiveUpdate, g.rule}, g.rule), 2)
			columns[index] = append(columns[index], g.String())
		}
		fmt.Fprintf(&page, "| `%s` |", strings.TrimPrefix(string(entry.Type), packageName+":"))
		for _, texts := range columns {
			fmt.Fprintf(&page, " %s |", strings.Join(texts, "; "))
		}
		page.WriteString("\n")
	}
	return page.String()
}
