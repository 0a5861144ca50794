package enforcement

import (
	"fmt"
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
)

// deriveVersion1Code identifies an operation in a stack, whatever the rule and the values.
func deriveVersion1Code(stack config.Stack, subject forecast.Subject) string {
	text := fmt.Appendf(nil, "1 %q %q %q %q %q %q", stack.Organization, stack.Project, stack.Name, subject.Op, subject.URN, subject.Instance)
	if subject.Scope != "" {
		text = fmt.Appendf(text, " %q", subject.Scope)
	}
	return hashCode(text)
}

func (e *Enforcer) getVersion1Code(d Decision, subject forecast.Subject) string {
	return deriveVersion1Code(e.run.Stack, e.completeSubject(d, subject))
}

// listVersion1Codes returns the code that 0.2.0 printed for a finding, followed by any others that it accepted.
func (e *Enforcer) listVersion1Codes(d Decision) []string {
	codes := []string{e.getVersion1Code(d, d.Subject)}
	single := removeScope(d.Subject)
	if d.Subject.Scope == "" {
		// The code for an operation and all that it affects also approves the operation itself.
		if scoped, ok := e.scopedCodes[single]; ok {
			codes = []string{scoped, codes[0]}
		}
	} else {
		e.scopedCodes[single] = codes[0]
		// 0.1.0 printed the unscoped code. For a guarded resource that cannot be told from a code for the resource alone.
		if stored := e.Stack.FindStored(single.URN); stored == nil || !stored.IsGuarded() {
			codes = append(codes, e.getVersion1Code(d, single))
		}
	}
	if d.PreviewSubject != nil {
		codes = append(codes, e.getVersion1Code(d, *d.PreviewSubject))
	}
	if d.Group != nil {
		index := len(codes)
		if d.IsGroupRoot {
			index = 0
		}
		codes = slices.Insert(codes, index, e.getVersion1Code(d, *d.Group))
	}
	return codes
}

func removeScope(subject forecast.Subject) forecast.Subject {
	subject.Scope = ""
	return subject
}
