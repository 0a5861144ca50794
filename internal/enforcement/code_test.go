package enforcement

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/rules"
)

var (
	production = config.Stack{Organization: "acme", Project: "shop", Name: "prod"}
	database   = forecast.Subject{Op: forecast.Replace, URN: "urn:pulumi:prod::shop::a:b:C::db", Instance: "id 2027-01-01T00:00:00Z"}
)

func decideWithCode(t *testing.T, rule *rules.Rule, finding rules.Finding, code string) Decision {
	t.Helper()
	decision, _ := newTestEnforcer(t, forecast.Preview, config.Entry{}, Run{Stack: production, EnvironmentCodes: config.Codes{code}}).Decide(rule, finding)
	return decision
}

func buildChange(path string, before, after float64) forecast.Field {
	return forecast.Field{Path: path, Old: property.New(before), New: property.New(after)}
}

func TestStoredCodesKeepTheirMeaning(t *testing.T) {
	const version1, version2 = "hq9dkkb5sp", "h59d79p5jd"
	finding := rules.Finding{URN: database.URN, Subject: database, Changes: []forecast.Field{buildChange("days", 400, 365)}}
	assert.Equal(t, version2, decideWithCode(t, strictRule, finding, "").Code)
	assert.Equal(t, Approved, decideWithCode(t, strictRule, finding, version1).Status)
}

func TestACodeNamesOneRuleAndOperationInOneStack(t *testing.T) {
	other, later, deleted := production, database, database
	other.Organization, later.Instance, deleted.Op = "other", "id 2027-02-01T00:00:00Z", forecast.Delete
	assert.NotContains(t, []string{
		deriveCode(other, "a", database, nil, false), deriveCode(production, "a", later, nil, false),
		deriveCode(production, "a", deleted, nil, false), deriveCode(production, "b", database, nil, false),
	}, deriveCode(production, "a", database, nil, false))
}

func TestTheCodeOfAFindingApprovesThoseThatYieldToIt(t *testing.T) {
	finding := buildFinding(rules.Will, "a")
	code := decideWithCode(t, strictRule, finding, "").Code
	assert.Equal(t, Blocked, decideWithCode(t, yieldingRule, finding, code).Status, "alone")
	enforcer := newTestEnforcer(t, forecast.Preview, config.Entry{}, Run{Stack: production, EnvironmentCodes: config.Codes{code}})
	enforcer.Decide(strictRule, finding)
	_, isNew := enforcer.Decide(yieldingRule, finding)
	assert.False(t, isNew)
}

func TestACodeHoldsOnceAnUnknownValueIsKnown(t *testing.T) {
	finding := buildFinding(rules.Will, "a")
	finding.Changes = []forecast.Field{buildChange("days", 400, 365), {Path: "zone", New: property.New(property.Computed)}}
	code := decideWithCode(t, strictRule, finding, "").Code
	for expected, changes := range map[Status][]forecast.Field{
		Approved: {buildChange("days", 400, 365), buildChange("zone", 1, 2)}, Blocked: {buildChange("days", 400, 1), buildChange("zone", 1, 2)},
	} {
		finding.Changes = changes
		assert.Equal(t, expected, decideWithCode(t, strictRule, finding, code).Status)
	}
}

func TestACodeNamesTheRemovedEntries(t *testing.T) {
	first, second := property.New("s3:ObjectCreated:* arn:aws:sqs:first"), property.New("s3:ObjectCreated:* arn:aws:sqs:second")
	getCode := func(entries ...property.Value) string {
		finding := buildFinding(rules.Will, "a")
		finding.RemovedEntries = entries
		return decideWithCode(t, strictRule, finding, "").Code
	}
	assert.NotContains(t, []string{getCode(), getCode(second), getCode(first, second), getCode(first, second.WithSecret(true))}, getCode(first))
	assert.Equal(t, getCode(first, second), getCode(second, first))
	assert.Equal(t, getCode(first.WithSecret(true)), getCode(second.WithSecret(true)))
}

// generatedChange is a change of a structure: of a value in it, a secret, and a value under a confidential key.
type generatedChange struct{ before, after, unchanged, secret, password float64 }

func buildGeneratedFinding(changes []generatedChange) rules.Finding {
	finding := buildFinding(rules.Will, "a")
	for index, c := range changes {
		buildValue := func(value, secret, password float64) property.Value {
			return property.New(map[string]property.Value{
				"rules": property.New([]property.Value{property.New(c.unchanged), property.New(value)}),
				"key":   property.New(secret).WithSecret(true), "password": property.New(password),
			})
		}
		finding.Changes = append(finding.Changes, forecast.Field{Path: fmt.Sprint("spec", index), Old: buildValue(c.before, -1, -1), New: buildValue(c.after, c.secret, c.password)})
	}
	return finding
}

func TestACodeDependsOnTheShownValuesAndNothingElse(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0)) //nolint:gosec // The cases must be repeatable.
		changes := make([]generatedChange, 1+random.IntN(4))
		for i := range changes {
			changes[i] = generatedChange{random.Float64(), random.Float64(), random.Float64(), random.Float64(), random.Float64()}
		}
		code, index := decideWithCode(t, strictRule, buildGeneratedFinding(changes), "").Code, random.IntN(len(changes))
		for name, test := range map[string]struct {
			edit     func(*generatedChange)
			expected Status
		}{
			"the new value":      {func(c *generatedChange) { c.after++ }, Blocked},
			"the old value":      {func(c *generatedChange) { c.before++ }, Blocked},
			"an unchanged value": {func(c *generatedChange) { c.unchanged++ }, Approved},
			"a secret":           {func(c *generatedChange) { c.secret++ }, Approved},
			"a password":         {func(c *generatedChange) { c.password++ }, Approved},
		} {
			edited := slices.Clone(changes)
			test.edit(&edited[index])
			finding := buildGeneratedFinding(edited)
			slices.Reverse(finding.Changes)
			finding.Headline, finding.Fix = name, []string{name}
			require.Equal(t, test.expected, decideWithCode(t, strictRule, finding, code).Status, "%s, seed %d", name, seed)
		}
		more := buildGeneratedFinding(slices.Concat(changes, changes[:1]))
		require.Equal(t, Blocked, decideWithCode(t, strictRule, more, code).Status, "another property, seed %d", seed)
	}
}

func TestAnApprovalShowsItsTextAndNoFix(t *testing.T) {
	finding := buildFinding(rules.Will, "a")
	finding.Headline, finding.Fix, finding.Changes = "It will go", []string{"keep it."}, []forecast.Field{buildChange("days", 400, 365)}
	blocked, _ := newTestEnforcer(t, forecast.Preview, config.Entry{}, Run{}).Decide(strictRule, finding)
	assert.Equal(t, "It will go.\nTo approve this one change: pulumi config set holdfast:approve-"+blocked.Code+
		" 'replace Bucket bucket, with days=365 (strict)'\nFix: keep it.", blocked.Render())
	for expected, value := range map[string]property.Value{
		`: "it is empty"`: property.New("it is empty"), "": property.New("it is empty").WithSecret(true),
	} {
		run := Run{StackCodes: ReadStackCodes(property.Map{}.Set(approveKeyPrefix+blocked.Code, value))}
		approved, _ := newTestEnforcer(t, forecast.Preview, config.Entry{}, run).Decide(strictRule, finding)
		assert.Equal(t, fmt.Sprintf("It will go.\nApproved by code %s in holdfast:approve-%[1]s%s.", blocked.Code, expected), approved.Render())
	}
}
