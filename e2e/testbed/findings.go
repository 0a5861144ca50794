package testbed

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// A Finding is a policy violation as the engine recorded it.
type Finding struct {
	Rule    string `json:"policyName"`
	Level   string `json:"enforcementLevel"`
	URN     string `json:"resourceUrn"`
	Message string `json:"message"`
}

// ResourceName returns the name in the finding's URN.
func (f Finding) ResourceName() string {
	parts := strings.SplitN(f.URN, "::", 4)
	return parts[len(parts)-1]
}

// String returns LEVEL:RULE:RESOURCE, the form that MatchFindings takes.
func (f Finding) String() string { return f.Level + ":" + f.Rule + ":" + f.ResourceName() }

var colorDirective = regexp.MustCompile(`<\{%.*?%\}>`)

// ParseFindings returns the findings in a stream of engine events.
func ParseFindings(events io.Reader) ([]Finding, error) {
	var findings []Finding
	decoder := jsontext.NewDecoder(events)
	for {
		var event struct {
			Finding *Finding `json:"policyEvent"`
		}
		if err := json.UnmarshalDecode(decoder, &event); errors.Is(err, io.EOF) {
			return findings, nil
		} else if err != nil {
			return nil, fmt.Errorf("reading the engine's events: %w", err)
		}
		if finding := event.Finding; finding != nil {
			finding.Message = strings.TrimSpace(colorDirective.ReplaceAllString(finding.Message, ""))
			// The pack names the resource in the text where it has to report on another.
			if urn, isRelocated := strings.CutPrefix(finding.Message, "Resource: "); isRelocated {
				finding.URN, finding.Message, _ = strings.Cut(urn, "\n")
			}
			findings = append(findings, *finding)
		}
	}
}
