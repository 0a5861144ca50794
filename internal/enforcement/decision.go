package enforcement

import (
	"slices"

	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/rules"
)

// Status is how a finding is enforced.
type Status string

// The statuses. Approved findings are shown as advisories; exempt ones are only in reports.
const (
	Blocked  Status = "blocked"
	Advisory Status = "advisory"
	Approved Status = "approved"
	Exempt   Status = "exempt"
)

// IsBlocking is true for any status that is not known to pass.
func (s Status) IsBlocking() bool { return s != Advisory && s != Approved && s != Exempt }

// Decision is a finding with its status.
type Decision struct {
	rules.Finding
	Rule   *rules.Rule
	Status Status
	// Code is set if the finding blocks, might block, or is approved.
	Code         string
	version1Code string
	// ApprovalText is what the stack's configuration says beside the code that has approved the finding.
	ApprovalText string
	// ExemptionReason is set if the status is Exempt.
	ExemptionReason string
	// IsExcepted is set if the status is Blocked, but one of Pulumi's own exceptions is known to let the run continue.
	IsExcepted bool
	// MayBlock is set if the status is Advisory only because the finding is a Might.
	MayBlock bool
	// NeedsStep is set for a Might that the engine's own step for its resource would decide.
	NeedsStep bool
	// IsRelocated is set if the engine will show the finding on the stack's resource instead of its own.
	IsRelocated bool
	// Notes are about the enforcement, and precede the fix.
	Notes []string
}

// Render returns the message that the reports show.
func (d Decision) Render() string {
	d.Details = slices.Concat(d.Details, d.Notes)
	return d.Finding.Render()
}

// RenderDiagnostic is Render for the terminal. It adds another program's error, and the resource if the engine does not show that.
func (d Decision) RenderDiagnostic() string {
	if d.ErrorOutput != "" {
		d.Headline += ": " + d.ErrorOutput
	}
	if d.IsRelocated {
		return terminal.EscapeLine("Resource: "+string(d.URN)) + "\n" + d.Render()
	}
	return d.Render()
}

// StopsRun reports whether the engine will fail the run for this finding, as far as is known.
func (d Decision) StopsRun() bool { return d.Status.IsBlocking() && !d.IsExcepted }
