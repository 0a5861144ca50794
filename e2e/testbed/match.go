package testbed

import (
	"fmt"
	"slices"
	"strings"
)

// MatchFindings checks that findings and expected match one to one, in any order.
// An expected finding is LEVEL:RULE:RESOURCE, or LEVEL:RULE for any resource.
func MatchFindings(findings []Finding, expected []string) error {
	missing := slices.Clone(expected)
	var unexpected []Finding
	for _, finding := range findings {
		// Prefer an entry with a RESOURCE, so that entries without one remain for other findings.
		i := slices.Index(missing, finding.String())
		if i < 0 {
			i = slices.Index(missing, finding.Level+":"+finding.Rule)
		}
		if i < 0 {
			unexpected = append(unexpected, finding)
			continue
		}
		missing = slices.Delete(missing, i, i+1)
	}
	if len(missing) == 0 && len(unexpected) == 0 {
		return nil
	}
	return fmt.Errorf("missing findings %v, unexpected findings %v; actual findings:\n%s", missing, unexpected, FormatFindings(findings))
}

// FormatFindings lists findings with their messages.
func FormatFindings(findings []Finding) string {
	if len(findings) == 0 {
		return "no findings"
	}
	var text strings.Builder
	for _, finding := range findings {
		fmt.Fprintf(&text, "%s\n    %s\n", finding, strings.ReplaceAll(finding.Message, "\n", "\n    "))
	}
	return text.String()
}
