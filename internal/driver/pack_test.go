package driver_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/rules"
)

func buildValidRule(name string, options ...rules.Option) *rules.Rule {
	return &rules.Rule{Name: name, Level: apitype.Mandatory, Stack: func(*rules.Pass) {}, Options: options}
}

func TestValidateAcceptsPack(t *testing.T) {
	option := rules.NewOption[int]("max", `{"type": "integer"}`, "")
	for name, list := range map[string][]*rules.Rule{
		"resource rule":          {{Name: "a", Level: apitype.Disabled, Resource: func(*rules.Pass, *forecast.Change) {}}},
		"option in two rules":    {buildValidRule("a", option), buildValidRule("b", option)},
		"built-in rule included": {buildValidRule("a"), rules.ForecastUnavailable},
	} {
		assert.NoError(t, driver.Pack{Name: "pack", Rules: list}.Validate(), name)
	}
}

func TestValidateRefusesRule(t *testing.T) {
	buildOption := func(name string) rules.Option { return rules.NewOption[int](name, "{}", "") }
	check := func(*rules.Pass) {}
	for name, test := range map[string]struct {
		rule     *rules.Rule
		expected string
	}{
		"nil":              {nil, "index 1 is nil"},
		"nameless":         {buildValidRule(""), "index 1 has no Name"},
		"duplicate":        {buildValidRule("first"), `two rules are named "first"`},
		"built-in name":    {buildValidRule("forecast-unavailable"), `two rules are named "forecast-unavailable"`},
		"reserved name":    {buildValidRule("all"), "reserves that Name"},
		"no function":      {&rules.Rule{Name: "a", Level: apitype.Mandatory}, `rule "a": it has neither a Resource nor a Stack function`},
		"no level":         {&rules.Rule{Name: "a", Stack: check}, `its Level is ""`},
		"invalid level":    {&rules.Rule{Name: "a", Stack: check, Level: "strict"}, `its Level is "strict"`},
		"nil option":       {buildValidRule("a", nil), "contain nil"},
		"nil in YieldsTo":  {&rules.Rule{Name: "a", Stack: check, Level: apitype.Advisory, YieldsTo: []*rules.Rule{nil}}, "contain nil"},
		"duplicate option": {buildValidRule("a", buildOption("max"), buildOption("max")), `"max" is taken`},
		"common option":    {buildValidRule("a", buildOption("mandatoryFor")), `"mandatoryFor" is taken`},
		"Pulumi's option":  {buildValidRule("a", buildOption("enforcementLevel")), `"enforcementLevel" is taken`},
		"malformed schema": {buildValidRule("a", rules.NewOption[int]("max", "{", "")), `rule "a"`},
	} {
		t.Run(name, func(t *testing.T) {
			pack := driver.Pack{Name: "pack", Rules: []*rules.Rule{buildValidRule("first"), test.rule}}
			assert.ErrorContains(t, pack.Validate(), test.expected)
		})
	}
}

func TestValidateReportsEveryError(t *testing.T) {
	err := driver.Pack{Rules: []*rules.Rule{{Name: "a"}, {Name: "b"}}}.Validate()
	for _, expected := range []string{"the pack has no Name", `rule "a"`, `rule "b"`} {
		assert.ErrorContains(t, err, expected)
	}
}

func TestListRulesEndsWithForecastUnavailable(t *testing.T) {
	own := buildValidRule("a")
	list := driver.Pack{Rules: []*rules.Rule{rules.ForecastUnavailable, own}}.ListRules()
	assert.Same(t, own, list[0])
	assert.Same(t, rules.ForecastUnavailable, list[len(list)-1])
}
