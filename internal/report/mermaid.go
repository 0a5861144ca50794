package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/holdfast-policy/holdfast/internal/terminal"
)

// maxNodeCount keeps a picture readable. Beyond it resources are counted by kind.
const maxNodeCount = 10

// buildFlowchart draws a finding's resource and what else is at stake.
func buildFlowchart(f Finding) string {
	var leaves []string
	counts := map[string]int{}
	for _, urn := range f.Affected {
		leaves = append(leaves, formatResource(urn))
		if urn.IsValid() {
			counts[getKind(urn)]++
		}
	}
	if len(leaves) > maxNodeCount {
		leaves = nil
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			leaves = append(leaves, fmt.Sprintf("%d × %s", counts[name], name))
		}
	}
	if len(leaves) > maxNodeCount {
		leaves = append(leaves[:maxNodeCount], fmt.Sprintf("%d more kinds", len(leaves)-maxNodeCount))
	}
	chart := []string{"flowchart LR", `  root["` + escapeLabel(formatResource(f.URN)) + `"]`}
	for i, leaf := range leaves {
		chart = append(chart, fmt.Sprintf(`  root --> n%d["%s"]`, i, escapeLabel(leaf)))
	}
	return strings.Join(append(chart, "  style root stroke:#cf222e,stroke-width:3px"), "\n")
}

// escapeLabel writes all but letters, digits and spaces as entities, which Mermaid reads as neither syntax, Markdown nor HTML.
func escapeLabel(text string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(terminal.Escape(text), "\n", `\n`) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
