// Package findings holds the type of what a rule reports, and words the findings that several rules share.
// Rules know [Finding] as rules.Finding.
package findings

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

// Certainty decides whether a finding may block.
type Certainty int

// The certainties. Might and Advice are advisory; any other value is reported at the rule's level.
const (
	Will Certainty = iota
	// Might depends on a value that only the update will know.
	Might
	// Advice is informational.
	Advice
	// Unchecked means that the rule could not check something that it guards.
	Unchecked
)

// Finding is one thing that a rule reports. It has a Headline with the other parts of its text, or only a Message.
type Finding struct {
	// URN defaults to the analyzed resource, or for a stack rule to the stack.
	URN resource.URN
	// Headline says what will happen, as a sentence without its period. Cause completes it after "because".
	Headline, Cause string
	// Details are the consequences, a line each.
	Details []string
	// Fix is what to do. Its first line completes "Fix: ".
	Fix []string
	// ErrorOutput is another program's text, which completes Headline on the terminal. No report holds it.
	ErrorOutput string
	// Message is free text, which is shown first and as it is.
	Message string
	// Affected are the other resources at stake.
	Affected  []resource.URN
	Certainty Certainty

	// Changes are the changed values that the finding is about. Its approval code holds only for them.
	Changes []forecast.Field
	// RemovedEntries leave a set. Like Changes they are part of the code, a secret one only by its count.
	RemovedEntries []property.Value
	// Approves says what the approval code approves. It defaults to the subject with the changes.
	Approves string
	// Subject is the operation that the finding is about, and that its approval code names.
	// Without one, the code is valid for this rule and URN until the stack next gains or loses a resource.
	Subject forecast.Subject
	// PreviewSubject is the Subject reported in the preview, when Certainty was Might. Its approval code is also accepted.
	PreviewSubject *forecast.Subject
	// Group identifies a loss that this one may be part of. Its approval code is also accepted. The finding of its root
	// prints that code, and stands for the others in the terminal.
	Group       *forecast.Subject
	IsGroupRoot bool
	// Rename identifies the edit that the finding follows from. All findings that share it are shown as one, with one code.
	Rename *forecast.Subject
	// IsReportOnly keeps the finding off the terminal.
	IsReportOnly bool
	// IsRefusedByEngine is set if Pulumi itself will fail the step, so that no code is printed.
	IsRefusedByEngine bool
	// CoversSubject is set if the finding describes everything that follows from Subject, on any resource.
	CoversSubject bool
	// IsAboutAffected is set if the finding is only shown on URN: an exemption has to match Affected instead.
	IsAboutAffected bool
	// DeduplicationKey suppresses later findings with the same key, from any rule.
	DeduplicationKey string
}

// Render returns the finding's text, without ErrorOutput. Only Message can have several lines, so that no name can forge one.
func (f Finding) Render() string {
	lines := append([]string{format.TextIf(f.Headline != "", f.Headline+format.TextIf(f.Cause != "", ", because "+f.Cause)+".")}, f.Details...)
	if len(f.Fix) > 0 {
		lines = append(append(lines, "Fix: "+f.Fix[0]), f.Fix[1:]...)
	}
	return strings.Join(sliceutil.RemoveEmpty(append([]string{terminal.Escape(f.Message)}, sliceutil.Map(lines, terminal.EscapeLine)...)), "\n")
}
