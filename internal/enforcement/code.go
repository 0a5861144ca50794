package enforcement

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/rules"
)

// maxMaskedChanges bounds the search for the changes that were unknown in a preview, which tries each subset.
const maxMaskedChanges = 10

// codeAlphabet has no characters that look alike.
var codeAlphabet = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

func hashCode(text []byte) string {
	sum := sha256.Sum256(text)
	// A leading letter keeps YAML from reading it as a number.
	return "h" + codeAlphabet.EncodeToString(sum[:])[:config.CodeLength-1]
}

// deriveCode is version 2: one rule's finding about an operation in a stack, with the changes that it showed. Users store
// codes, so a derivation must never change.
func deriveCode(stack config.Stack, rule string, subject forecast.Subject, changes [][]string, hasUnknown bool) string {
	lines := slices.Compact(slices.Sorted(slices.Values(slices.Concat(changes...))))
	return hashCode(fmt.Appendf(nil, "2 %q %q %q %q %q %q %q %q %q %t",
		stack.Organization, stack.Project, stack.Name, rule, subject.Op, subject.URN, subject.Instance, subject.Scope, lines, hasUnknown))
}

// completeSubject gives a finding that is about no single operation a subject.
func (e *Enforcer) completeSubject(d Decision, subject forecast.Subject) forecast.Subject {
	switch {
	case d.Rule == rules.ForecastUnavailable:
		return forecast.Subject{Op: forecast.Unknown, Instance: e.run.Date}
	case subject.Op == "":
		return forecast.Subject{Op: forecast.Operation(d.Rule.Name), URN: d.URN, Instance: subject.Instance + " " + e.Stack.HashState()}
	}
	return subject
}

// listCodes returns the code to print for a finding, followed by any others of version 2 that also approve it.
func (e *Enforcer) listCodes(d Decision) (codes []string) {
	// What the terminal shows as one finding has one code, whichever rules it comes from.
	getGroupCode := func(group *forecast.Subject) string { return deriveCode(e.run.Stack, "", *group, nil, false) }
	if d.Rename != nil {
		codes = append(codes, getGroupCode(d.Rename))
	}
	if d.IsGroupRoot {
		codes = append(codes, getGroupCode(d.Group))
	}
	for _, key := range listYieldKeys(d) {
		codes = append(codes, e.codesByKey[key]...)
	}
	subject := e.completeSubject(d, d.Subject)
	changes, hasUnknown := d.EncodeChanges()
	codes = append(codes, deriveCode(e.run.Stack, d.Rule.Name, subject, changes, hasUnknown))
	if !e.hasCodes {
		return codes
	}
	// A preview can have known only some of the changes.
	codes = append(codes, deriveCode(e.run.Stack, d.Rule.Name, subject, nil, true))
	for mask := 1; len(changes) <= maxMaskedChanges && mask < 1<<len(changes); mask++ {
		var known [][]string
		for index, change := range changes {
			if mask>>index&1 == 1 {
				known = append(known, change)
			}
		}
		codes = append(codes, deriveCode(e.run.Stack, d.Rule.Name, subject, known, true))
	}
	if d.PreviewSubject != nil {
		for _, wasMight := range []bool{true, false} {
			codes = append(codes, deriveCode(e.run.Stack, d.Rule.Name, e.completeSubject(d, *d.PreviewSubject), nil, wasMight))
		}
	}
	if d.Group != nil {
		codes = append(codes, getGroupCode(d.Group))
	}
	return codes
}
