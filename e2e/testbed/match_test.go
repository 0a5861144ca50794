package testbed

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMatchFindings(t *testing.T) {
	findings, err := ParseFindings(strings.NewReader(`
		{"preludeEvent": {}}
		{"policyEvent": {"policyName": "rule", "enforcementLevel": "mandatory", "resourceUrn": "urn:pulumi:dev::p::t::chart:ns/a", "message": "<{%fg 5%}>First.<{%reset%}>\n"}}
		{"policyEvent": {"policyName": "rule", "enforcementLevel": "mandatory", "resourceUrn": "urn:pulumi:dev::p::t::b", "message": "Second."}}`))
	require.NoError(t, err)

	require.NoError(t, MatchFindings(findings, []string{"mandatory:rule:b", "mandatory:rule:chart:ns/a"}))
	require.NoError(t, MatchFindings(findings, []string{"mandatory:rule", "mandatory:rule:chart:ns/a"}))
	for name, expected := range map[string][]string{
		"none":        nil,
		"too few":     {"mandatory:rule"},
		"too many":    {"mandatory:rule", "mandatory:rule", "mandatory:rule"},
		"wrong level": {"mandatory:rule", "advisory:rule"},
		"duplicate":   {"mandatory:rule:b", "mandatory:rule:b"},
	} {
		t.Run(name, func(t *testing.T) {
			assert.ErrorContains(t, MatchFindings(findings, expected), "mandatory:rule:chart:ns/a\n    First.\n")
		})
	}
}

func TestParseFindingsRejectsTruncatedEvent(t *testing.T) {
	_, err := ParseFindings(strings.NewReader(`{"preludeEvent": {}} {"policyEvent": {"policyName": "rule"`))
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
}
