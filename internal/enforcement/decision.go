package enforcement

import (
	"strings"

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
	Code string
	// ExemptionReason is set if the status is Exempt.
	ExemptionReason string
	// IsExcepted is set if the status is Blocked, but one of Pulumi's own exceptions is known to let the run continue.
	IsExcepted bool
	// MayBlock is set if the status is Advisory only because the finding is a Might.
	MayBlock bool
	// IsRelocated is set if the engine will show the finding on the stack's resource instead of its own.
	IsRelocated bool
	// Notes are about the enforcement, and follow the finding's own text.
	Notes []string
}

// Render returns the message that the terminal and the reports show.
func (d Decision) Render() string {
	return terminal.Escape(strings.Join(append([]string{d.Finding.Render()}, d.Notes...), "\n"))
}

// RenderDiagnostic is Render for the engine, which may not show the finding's resource.
func (d Decision) RenderDiagnostic() string {
	if d.IsRelocated {
		return terminal.Escape("Resource: "+strings.ReplaceAll(string(d.URN), "\n", `\n`)) + "\n" + d.Render()
	}
	return d.Render()
}

// StopsRun reports whether the engine will fail the run for this finding, as far as is known.
func (d Decision) StopsRun() bool { return d.Status.IsBlocking() && !d.IsExcepted }
