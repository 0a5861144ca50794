package rules_test

import (
	"errors"
	"testing"

	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestReportUnavailable(t *testing.T) {
	runCases(t, testCases{
		"write error is reported once": {
			After: resources{blueConfigMap, standardClaim}, ReportError: errors.New("out.json: permission denied"),
			Expected: expectAdvisory(ruletest.StackName, "cannot write every report", "out.json: permission denied", "HOLDFAST_REPORT"),
		},
		"no error": {After: resources{blueConfigMap}},
	}, rules.ReportUnavailable)
}
