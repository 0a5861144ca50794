package rules

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/forecast"
)

// ReportUnavailable keeps a missing report from passing for an empty one. Every pack has it.
var ReportUnavailable = &Rule{
	Name:     "report-unavailable",
	Summary:  "A report that was asked for cannot be written.",
	Fires:    "A path in `HOLDFAST_REPORT` cannot be written, or ends in neither `.json` nor `.md`.",
	Silent:   "No report is asked for, or all are written.",
	Fix:      "Name a file in a directory that exists and is writable.",
	Level:    apitype.Advisory,
	Severity: apitype.PolicySeverityLow,
	Resource: func(p *Pass, _ *forecast.Change) { checkReports(p) },
	Stack:    checkReports,
}

func checkReports(p *Pass) {
	if err := p.driver.GetReportError(); err != nil {
		p.Report(Finding{
			DeduplicationKey: "report", Headline: "Holdfast cannot write every report", Details: strings.Split(err.Error(), "\n"),
			Fix: []string{"in HOLDFAST_REPORT, name .json or .md files in a directory that exists and is writable. " +
				"A relative path starts at the program's directory."},
		})
	}
}
