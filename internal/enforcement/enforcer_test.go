package enforcement

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/rules"
)

const bucketURN resource.URN = "urn:pulumi:dev::test::aws:s3/bucket:Bucket::bucket"

var (
	strictRule   = &rules.Rule{Name: "strict", Level: apitype.Mandatory}
	yieldingRule = &rules.Rule{Name: "yielding", Level: apitype.Mandatory, YieldsTo: []*rules.Rule{strictRule}}
)

func buildFinding(certainty rules.Certainty, instance string) rules.Finding {
	return rules.Finding{URN: bucketURN, Certainty: certainty, Subject: forecast.Subject{Op: forecast.Replace, URN: bucketURN, Instance: instance}}
}

// newTestEnforcer gives strictRule the entry.
func newTestEnforcer(t *testing.T, mode forecast.Mode, entry config.Entry, run Run) *Enforcer {
	t.Helper()
	settings, err := config.Parse([]*rules.Rule{strictRule, yieldingRule, rules.ForecastUnavailable}, map[string]config.Entry{"strict": entry})
	require.NoError(t, err)
	run.Date = "2027-03-31"
	return NewEnforcer(settings, run, forecast.NewStack(mode, forecast.RunOptions{}, forecast.Evidence{Snapshot: &forecast.Snapshot{}}, forecast.Sources{}))
}

func TestStatusFollowsLevelAndCertainty(t *testing.T) {
	for _, test := range []struct {
		level            apitype.EnforcementLevel
		mode             forecast.Mode
		certainty        rules.Certainty
		expected         Status
		expectedMayBlock bool
	}{
		{apitype.Mandatory, forecast.Preview, rules.Will, Blocked, false},
		{apitype.Mandatory, forecast.Preview, rules.Unchecked, Blocked, false},
		{apitype.Mandatory, forecast.Deploy, rules.Unchecked, Blocked, false},
		{apitype.Mandatory, forecast.Preview, rules.Might, Advisory, true},
		{apitype.Mandatory, forecast.Deploy, rules.Might, Advisory, false},
		{apitype.Mandatory, forecast.Preview, rules.Advice, Advisory, false},
		{apitype.Advisory, forecast.Preview, rules.Will, Advisory, false},
		{apitype.Advisory, forecast.Preview, rules.Might, Advisory, false},
		{apitype.Advisory, forecast.Deploy, rules.Unchecked, Advisory, false},
	} {
		decision, _ := newTestEnforcer(t, test.mode, config.Entry{Level: test.level}, Run{}).Decide(strictRule, buildFinding(test.certainty, "a"))
		assert.Equal(t, test.expected, decision.Status, test)
		assert.Equal(t, test.expectedMayBlock, decision.MayBlock, test)
		assert.Equal(t, test.expected == Blocked || test.expectedMayBlock, decision.Code != "", test)
	}
}

func TestWhereACodeCounts(t *testing.T) {
	blocked, _ := newTestEnforcer(t, forecast.Preview, config.Entry{}, Run{}).Decide(strictRule, buildFinding(rules.Will, "a"))
	readCodes := func(key, value string) Run {
		return Run{StackCodes: ReadStackCodes(property.Map{}.Set(key, property.New(value)))}
	}
	for name, test := range map[string]struct {
		options  map[string]any
		run      Run
		expected Status
	}{
		"the list":            {nil, readCodes(ApproveKey, "h000000000, "+strings.ToUpper(blocked.Code)), Approved},
		"a key":               {nil, readCodes(approveKeyPrefix+blocked.Code, "true"), Approved},
		"a key that is false": {nil, readCodes(approveKeyPrefix+blocked.Code, "false"), Blocked},
		"the environment":     {nil, Run{EnvironmentCodes: config.Codes{blocked.Code}}, Approved},
		"another stack":       {nil, Run{EnvironmentCodes: config.Codes{blocked.Code}, Stack: config.Stack{Name: "prod"}}, Blocked},
		"no self-approval":    {map[string]any{"approvals": false}, readCodes(ApproveKey, blocked.Code), Blocked},
		"the option approved": {map[string]any{"approvals": false, "approved": []string{blocked.Code}}, Run{}, Approved},
	} {
		enforcer := newTestEnforcer(t, forecast.Preview, config.Entry{Options: test.options}, test.run)
		decision, _ := enforcer.Decide(strictRule, buildFinding(rules.Will, "a"))
		assert.Equal(t, test.expected, decision.Status, name)
		decision, _ = enforcer.Decide(strictRule, buildFinding(rules.Will, "successor"))
		assert.Equal(t, Blocked, decision.Status, name)
	}
}

func TestAnExemptionEndsAfterItsDate(t *testing.T) {
	for until, expected := range map[string]Status{"2027-03-31": Exempt, "2027-03-30": Blocked} {
		entry := config.Entry{Options: map[string]any{"exempt": []map[string]string{{"urn": "*::bucket", "reason": "scratch", "until": until}}}}
		decision, _ := newTestEnforcer(t, forecast.Preview, entry, Run{}).Decide(strictRule, buildFinding(rules.Will, "a"))
		assert.Equal(t, expected, decision.Status, until)
	}
}

func TestOnlyAFindingThatIsAsStrictSupersedesAnother(t *testing.T) {
	for name, test := range map[string]struct {
		level         apitype.EnforcementLevel
		prepare       func(*Enforcer)
		expectedIsNew bool
	}{
		"a block":                 {apitype.Mandatory, func(*Enforcer) {}, false},
		"an advisory":             {apitype.Advisory, func(*Enforcer) {}, true},
		"unknown exceptions":      {apitype.Mandatory, func(e *Enforcer) { e.KeepsAllBlocks = true }, true},
		"a block that was waived": {apitype.Mandatory, (*Enforcer).ForgetBlocks, true},
	} {
		enforcer := newTestEnforcer(t, forecast.Deploy, config.Entry{Level: test.level}, Run{})
		enforcer.Decide(strictRule, buildFinding(rules.Will, "a"))
		test.prepare(enforcer)
		_, isNew := enforcer.Decide(yieldingRule, buildFinding(rules.Will, "a"))
		assert.Equal(t, test.expectedIsNew, isNew, name)
	}
}

func TestABatchCodeMatchesExactlyItsSet(t *testing.T) {
	decideAll := func(e *Enforcer, count int) (decisions []Decision) {
		for index := range count {
			decision, _ := e.Decide(strictRule, buildFinding(rules.Will, strconv.Itoa(index)))
			decisions = append(decisions, decision)
		}
		return decisions
	}
	const count = maxListedCodes + 1
	first := newTestEnforcer(t, forecast.Preview, config.Entry{}, Run{})
	decisions := decideAll(first, count)
	code := regexp.MustCompile(`hu\w{8}`).FindString(first.FormatRunApproval(decisions, decisions))
	require.NotEmpty(t, code)

	for _, actualCount := range []int{count - 1, count, count + 1} {
		enforcer := newTestEnforcer(t, forecast.Preview, config.Entry{}, Run{EnvironmentCodes: config.Codes{code}})
		batch, isMatched := enforcer.MatchBatch(decideAll(enforcer, actualCount))
		if assert.Equal(t, actualCount == count, isMatched); isMatched {
			enforcer.Batch = batch
			assert.False(t, slices.ContainsFunc(decideAll(enforcer, count), Decision.StopsRun))
		}
	}
}

func TestNoNameForgesALine(t *testing.T) {
	const name = "a\nFix: \x1b[2K<{%reset%}>"
	decision := Decision{URN: name, Headline: name, ErrorOutput: name, Details: []string{name}, Fix: []string{name}, Notes: []string{name}, IsRelocated: true}
	assert.Len(t, strings.Split(decision.RenderDiagnostic(), "\n"), 5)
	assert.NotRegexp(t, "\x1b|<{%", decision.RenderDiagnostic())
}
