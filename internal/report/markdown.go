package report

import (
	"fmt"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

const (
	// maxPageLength leaves room below the 65,536 characters of a GitHub comment.
	maxPageLength = 60_000
	maxRowCount   = 50
	lineWidth     = 100
)

var statusLabels = map[enforcement.Status]string{
	enforcement.Blocked: "⛔ Blocked", enforcement.Approved: "✅ Approved", enforcement.Advisory: "⚠️ Advisory", enforcement.Exempt: "➖ Exempt",
}

// FormatMarkdown returns the report for a pull request comment or a job summary. All that users wrote goes into code
// spans and blocks, where it can neither format, link nor mention anyone.
func (r *Report) FormatMarkdown() string {
	r = r.foldFindings()
	var page strings.Builder
	fmt.Fprintf(&page, "## %s %s of %s: %s\n\n", r.Pack, r.Mode, formatCodeSpan(r.Project+"/"+r.Stack), r.formatSummary())
	if !r.Complete {
		page.WriteString("The run ended early, or a forecast failed, so there may be more.\n\n")
	}
	if len(r.Findings) == 0 {
		return page.String()
	}
	page.WriteString("| Status | Rule | Resource |\n| --- | --- | --- |\n")
	for _, f := range r.Findings[:min(len(r.Findings), maxRowCount)] {
		fmt.Fprintf(&page, "| %s | %s | %s |\n", statusLabels[f.Status], formatCodeSpan(f.Rule), formatTableCell(formatResource(f.URN)))
	}
	for i, f := range r.Findings {
		section := f.formatMarkdown()
		if i == maxRowCount || page.Len()+len(section) > maxPageLength {
			fmt.Fprintf(&page, "\n%d more findings are left out. The JSON report has them all.\n", len(r.Findings)-i)
			break
		}
		page.WriteString(section)
	}
	return page.String()
}

// foldFindings keeps one of the findings that follow from one edit, which have the same code and headline.
func (r *Report) foldFindings() *Report {
	folded, isShown := *r, map[[2]string]bool{}
	folded.Findings = sliceutil.Filter(r.Findings, func(f Finding) bool {
		key := [2]string{f.Code, f.Headline}
		wasShown := isShown[key]
		isShown[key] = f.Code != "" && f.Headline != ""
		return !wasShown
	})
	return &folded
}

func (r *Report) formatSummary() string {
	var counts []string
	for _, status := range statusOrder {
		n := 0
		for _, f := range r.Findings {
			if f.Status == status {
				n++
			}
		}
		if n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, status))
		}
	}
	switch {
	case len(counts) > 0:
		return strings.Join(counts, ", ")
	case r.Complete:
		return "no findings"
	}
	return "not finished"
}

func (f Finding) formatMarkdown() string {
	var text []string
	for line := range strings.SplitSeq(f.Message, "\n") {
		// What gets copied must stay on one line.
		if !strings.Contains(line, "urn:pulumi:") && !strings.Contains(line, "pulumi config ") && (f.Code == "" || !strings.Contains(line, f.Code)) {
			line = wordwrap.WrapString(line, lineWidth)
		}
		text = append(text, line)
	}
	section := fmt.Sprintf("\n### %s: %s on %s\n\n", statusLabels[f.Status], formatCodeSpan(f.Rule), formatCodeSpan(formatResource(f.URN)))
	if f.Reason != "" {
		section += "Reason: " + formatCodeSpan(f.Reason) + "\n\n"
	}
	section += formatCodeBlock("text", strings.Join(text, "\n"))
	if len(f.Affected) > 0 {
		section += "\n" + formatCodeBlock("mermaid", buildFlowchart(f))
	}
	return section
}

// formatResource is a resource's kind and name, on one line.
func formatResource(urn resource.URN) string {
	if !urn.IsValid() {
		return "the stack"
	}
	return fmt.Sprintf("%s %.120s", getKind(urn), urn.Name())
}

func getKind(urn resource.URN) string {
	typ := string(urn.Type())
	if name, ok := strings.CutPrefix(typ, "pulumi:providers:"); ok {
		return name + " provider"
	}
	return typ[strings.LastIndex(typ, ":")+1:]
}

// buildFence is a run of backticks that the text does not hold.
func buildFence(text, fence string) string {
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

func formatCodeSpan(text string) string {
	text = strings.ReplaceAll(terminal.Escape(text), "\n", `\n`)
	ticks := buildFence(text, "`")
	if ticks != "`" {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

func formatTableCell(text string) string { return strings.ReplaceAll(formatCodeSpan(text), "|", `\|`) }

func formatCodeBlock(language, text string) string {
	ticks := buildFence(text, "```")
	return ticks + language + "\n" + text + "\n" + ticks + "\n"
}
