package rules_test

import (
	"errors"
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestApprovalSpent(t *testing.T) {
	getCode := func(claimName string) string {
		return ruletest.Run(t, ruletest.Case{
			Before: resources{newClaim(claimName, "standard")}, After: resources{newClaim(claimName, "fast")}, Provider: kubernetes,
			Expected: expectBlocked(claimName, "pulumi config set holdfast:approve"),
		}, rules.StatefulReplacement)[0].Code
	}
	code, otherCode := getCode("data"), getCode("other")
	before, after := resources{standardClaim}, resources{fastClaim}
	approved := ruletest.Expected{Resource: "data", Status: ruletest.Approved, Contains: []string{"Approved by code " + code}}
	runCases(t, testCases{
		"needed in a preview": {Before: before, After: after, Provider: kubernetes, Approve: code, Expected: []ruletest.Expected{approved}},
		"spent in an update": {
			Before: before, After: after, Provider: kubernetes, Approve: code, Mode: forecast.Deploy,
			Expected: append(expectAdvisory(ruletest.StackName, "approved by "+code+" is made", "pulumi config rm holdfast:approve"), approved),
		},
		"unused": {
			Before: before, After: before, Approve: code,
			Expected: expectAdvisory(ruletest.StackName, "Nothing in this run needs "+code, "pulumi config rm holdfast:approve"),
		},
		"one of two is unused": {
			Before: before, After: after, Provider: kubernetes, Approve: code + "," + otherCode,
			Expected: append(expectAdvisory(ruletest.StackName, "needs "+otherCode, "pulumi config set holdfast:approve "+code), approved),
		},
		"malformed": {Approve: "yes", Expected: expectAdvisory(ruletest.StackName, "not an approval code")},
		"no codes":  {Before: before, After: before},
		"failed forecast cannot classify a code": {
			Approve: code, StateError: errors.New("export failed"),
			Expected: []ruletest.Expected{{Rule: rules.ForecastUnavailable, Status: ruletest.Blocked}},
		},
	}, rules.StatefulReplacement)
}
