// Package report writes the findings of a run as JSON and Markdown.
package report

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/rules"
)

// formatVersion rises only when a field is removed or changes its meaning. docs/report.schema.json describes it.
const formatVersion = 1

// Report is the JSON report, and what the Markdown one is made from.
type Report struct {
	Version      int    `json:"version"`
	Pack         string `json:"pack"`
	PackVersion  string `json:"packVersion"`
	Organization string `json:"organization"`
	Project      string `json:"project"`
	Stack        string `json:"stack"`
	Mode         string `json:"mode"`
	// Complete is false if the run ended before the whole stack was analyzed, or a forecast failed.
	Complete bool      `json:"complete"`
	Blocked  bool      `json:"blocked"`
	Findings []Finding `json:"findings"`
	// Run is the same for all packs of one preview or update.
	Run string `json:"run,omitempty"`
	// Packs is set if several packs share the report. The fields above then combine theirs.
	Packs []PackResult `json:"packs,omitempty"`
}

// PackResult is one pack's part in a shared report.
type PackResult struct {
	Name     string `json:"name"`
	Version  string `json:"version"`
	Complete bool   `json:"complete"`
}

// Finding is one decision.
type Finding struct {
	// Pack is set in a shared report.
	Pack      string             `json:"pack,omitempty"`
	Rule      string             `json:"rule"`
	Status    enforcement.Status `json:"status"`
	Certainty string             `json:"certainty"`
	// WouldBlock is nil in a report of version 0.1.0.
	WouldBlock *bool                  `json:"wouldBlock,omitempty"`
	Severity   apitype.PolicySeverity `json:"severity,omitempty"`
	URN        resource.URN           `json:"urn"`
	Operation  forecast.Operation     `json:"operation,omitempty"`
	Message    string                 `json:"message"`
	Code       string                 `json:"code,omitempty"`
	Reason     string                 `json:"reason,omitempty"`
	// Approval is the text that the stack's configuration has beside Code.
	Approval string         `json:"approval,omitempty"`
	Affected []resource.URN `json:"affected,omitempty"`
	// The parts of Message. A finding that has only a message has none.
	Headline string   `json:"headline,omitempty"`
	Cause    string   `json:"cause,omitempty"`
	Details  []string `json:"details,omitempty"`
	Fix      []string `json:"fix,omitempty"`
}

var (
	modes       = map[forecast.Mode]string{forecast.Audit: "audit", forecast.Preview: "preview", forecast.Deploy: "update"}
	certainties = map[rules.Certainty]string{rules.Will: "will", rules.Might: "might", rules.Advice: "advice"}
	statusOrder = []enforcement.Status{enforcement.Blocked, enforcement.Approved, enforcement.Advisory, enforcement.Exempt}
)

func convertDecision(d enforcement.Decision) Finding {
	affected := slices.DeleteFunc(slices.Sorted(slices.Values(d.Affected)), func(urn resource.URN) bool { return urn == d.URN })
	certainty := cmp.Or(certainties[d.Certainty], certainties[rules.Will])
	return Finding{
		Rule: d.Rule.Name, Status: d.Status, Certainty: certainty, Severity: d.Rule.Severity,
		URN: d.URN, Operation: d.Subject.Op, Message: d.Render(), Code: d.Code, Reason: terminal.Escape(d.ExemptionReason),
		Approval: terminal.Escape(d.ApprovalText),
		Affected: slices.Compact(affected), WouldBlock: new(wouldBlock(d.Rule.Level, d.Status, certainty)),
		Headline: terminal.EscapeLine(d.Headline), Cause: terminal.EscapeLine(d.Cause), Details: sliceutil.Map(d.Details, terminal.EscapeLine), Fix: sliceutil.Map(d.Fix, terminal.EscapeLine),
	}
}

// wouldBlock reports whether a finding would stop a run in which its rule had its default level.
func wouldBlock(defaultLevel apitype.EnforcementLevel, status enforcement.Status, certainty string) bool {
	return defaultLevel == apitype.Mandatory && certainty == certainties[rules.Will] && status != enforcement.Exempt && status != enforcement.Approved
}

// sortFindings keeps a report the same whatever order the program registered its resources in.
func (r *Report) sortFindings() {
	slices.SortFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(slices.Index(statusOrder, a.Status), slices.Index(statusOrder, b.Status)),
			cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.URN, b.URN), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Pack, b.Pack))
	})
}
