package report

import (
	"cmp"
	"encoding/json/v2"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

// Parse reads a JSON report of this or an earlier release.
func Parse(content []byte) (*Report, error) {
	var report Report
	switch err := json.Unmarshal(content, &report); {
	case strings.HasPrefix(string(content), "## "):
		return nil, errors.New("it is a Markdown report: give the JSON one")
	case err != nil:
		return nil, fmt.Errorf("it is not a JSON report: %w", err)
	case report.Version > formatVersion:
		return nil, fmt.Errorf("it has format version %d, which needs a later release", report.Version)
	case report.Version == 0 || report.Findings == nil:
		return nil, errors.New("it is not a report: it has no version or no findings")
	}
	return &report, nil
}

// Counts are numbers of findings. WouldBlock overlaps the others.
type Counts struct {
	WouldBlock int `json:"wouldBlock"`
	Blocked    int `json:"blocked"`
	Approved   int `json:"approved"`
	Advisory   int `json:"advisory"`
	Exempt     int `json:"exempt"`
}

func (c *Counts) addFinding(status enforcement.Status, wouldBlock bool) {
	switch status {
	case enforcement.Approved:
		c.Approved++
	case enforcement.Advisory:
		c.Advisory++
	case enforcement.Exempt:
		c.Exempt++
	default:
		c.Blocked++
	}
	if wouldBlock {
		c.WouldBlock++
	}
}

// RuleTotal is one rule's findings, in this many stacks.
type RuleTotal struct {
	Counts
	Stacks int `json:"stacks"`
}

// StackTotal is one stack's findings, in this many reports.
type StackTotal struct {
	Counts
	Reports    int `json:"reports"`
	Incomplete int `json:"incomplete"`
}

// Summary totals reports.
type Summary struct {
	Total  StackTotal             `json:"total"`
	Rules  map[string]*RuleTotal  `json:"rules"`
	Stacks map[string]*StackTotal `json:"stacks"`

	defaultLevels map[string]apitype.EnforcementLevel
	ruleStacks    map[[2]string]bool
}

// NewSummary takes each rule's default level, for the reports that have no wouldBlock.
func NewSummary(defaultLevels map[string]apitype.EnforcementLevel) *Summary {
	return &Summary{Rules: map[string]*RuleTotal{}, Stacks: map[string]*StackTotal{}, defaultLevels: defaultLevels, ruleStacks: map[[2]string]bool{}}
}

// AddReport adds one report to the totals.
func (s *Summary) AddReport(report *Report) {
	name := cmp.Or(path.Join(report.Organization, report.Project, report.Stack), "(unknown)")
	s.Stacks[name] = cmp.Or(s.Stacks[name], &StackTotal{})
	for _, total := range []*StackTotal{&s.Total, s.Stacks[name]} {
		if total.Reports++; !report.Complete {
			total.Incomplete++
		}
	}
	for _, f := range report.Findings {
		s.Rules[f.Rule] = cmp.Or(s.Rules[f.Rule], &RuleTotal{})
		if key := [2]string{f.Rule, name}; !s.ruleStacks[key] {
			s.ruleStacks[key] = true
			s.Rules[f.Rule].Stacks++
		}
		isBlocking := *cmp.Or(f.WouldBlock, new(wouldBlock(s.defaultLevels[f.Rule], f.Status, f.Certainty)))
		for _, counts := range []*Counts{&s.Total.Counts, &s.Stacks[name].Counts, &s.Rules[f.Rule].Counts} {
			counts.addFinding(f.Status, isBlocking)
		}
	}
}

// summaryRow has a name, and a number for each further column.
type summaryRow struct {
	name    string
	numbers []int
}

type summaryTable struct {
	header []string
	rows   []summaryRow
}

// buildTable puts first the rows that would block most.
func buildTable[T any](header []string, totals map[string]T, listNumbers func(T) []int) summaryTable {
	table := summaryTable{header: slices.Insert(header, 1, "Would block", "Blocked", "Approved", "Advisory", "Exempt")}
	for _, name := range slices.Sorted(maps.Keys(totals)) {
		table.rows = append(table.rows, summaryRow{name, listNumbers(totals[name])})
	}
	slices.SortStableFunc(table.rows, func(a, b summaryRow) int { return slices.Compare(b.numbers, a.numbers) })
	return table
}

func (c *Counts) listNumbers(others ...int) []int {
	return append([]int{c.WouldBlock, c.Blocked, c.Approved, c.Advisory, c.Exempt}, others...)
}

func (s *Summary) buildTables() []summaryTable {
	return []summaryTable{
		buildTable([]string{"Rule", "Stacks"}, s.Rules, func(t *RuleTotal) []int { return t.listNumbers(t.Stacks) }),
		buildTable([]string{"Stack", "Reports", "Incomplete"}, s.Stacks, func(t *StackTotal) []int { return t.listNumbers(t.Reports, t.Incomplete) }),
	}
}

func (r summaryRow) listCells(formatName func(string) string) []string {
	cells := []string{formatName(r.name)}
	for _, number := range r.numbers {
		cells = append(cells, strconv.Itoa(number))
	}
	return cells
}

func (s *Summary) formatHeadline() string {
	blockedCount := 0
	for _, total := range s.Stacks {
		blockedCount += min(total.WouldBlock, 1)
	}
	return fmt.Sprintf("Reports: %d (%d incomplete). Stacks: %d, of which %d would be blocked at default levels.\n",
		s.Total.Reports, s.Total.Incomplete, len(s.Stacks), blockedCount)
}

// FormatText returns the summary for a terminal.
func (s *Summary) FormatText() string {
	var text strings.Builder
	text.WriteString(s.formatHeadline())
	escape := strings.NewReplacer("\n", `\n`, "\t", `\t`)
	for _, table := range s.buildTables() {
		writer := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		fmt.Fprintf(writer, "\n%s\n", strings.ToUpper(strings.Join(table.header, "\t")))
		for _, row := range table.rows {
			fmt.Fprintln(writer, strings.Join(row.listCells(func(name string) string { return escape.Replace(terminal.Escape(name)) }), "\t"))
		}
		_ = writer.Flush() // A strings.Builder does not fail.
	}
	return text.String()
}

// FormatMarkdown returns the summary with each name in a code span.
func (s *Summary) FormatMarkdown() string {
	var page strings.Builder
	page.WriteString(s.formatHeadline())
	for _, table := range s.buildTables() {
		fmt.Fprintf(&page, "\n| %s |\n| --- |%s\n", strings.Join(table.header, " | "), strings.Repeat(" ---: |", len(table.header)-1))
		for _, row := range table.rows {
			fmt.Fprintf(&page, "| %s |\n", strings.Join(row.listCells(formatTableCell), " | "))
		}
	}
	return page.String()
}
