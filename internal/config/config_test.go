package config

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/rules"
)

var devStack = Stack{Organization: "acme", Project: "shop", Name: "dev"}

func buildScope(option, stack string) map[string]any {
	return map[string]any{option: []any{map[string]any{"stack": stack}}}
}

func TestPrecedenceOfLevelsAndScopes(t *testing.T) {
	rule := rules.StatefulDeletion
	advisoryAll := Entry{Level: apitype.Advisory, Options: buildScope("mandatoryFor", "dev")}
	mandatoryAll := Entry{Level: apitype.Mandatory, Options: buildScope("advisoryFor", "dev")}
	for name, test := range map[string]struct {
		all, own Entry
		expected bool
	}{
		"the scope of all":                   {advisoryAll, Entry{Level: apitype.Advisory}, true},
		"an own level that equals all's":     {advisoryAll, Entry{Level: apitype.Advisory, HasOwnLevel: true}, false},
		"an own mandatory that equals all's": {mandatoryAll, Entry{Level: apitype.Mandatory, HasOwnLevel: true}, true},
		"an own level that differs":          {Entry{Level: apitype.Mandatory, Options: advisoryAll.Options}, Entry{Level: apitype.Advisory}, false},
		"an own scope":                       {Entry{}, Entry{Level: apitype.Advisory, HasOwnLevel: true, Options: advisoryAll.Options}, true},
	} {
		settings, err := Parse([]*rules.Rule{rule}, map[string]Entry{allKey: test.all, rule.Name: test.own})
		require.NoError(t, err)
		assert.Equal(t, test.expected, settings[rule].IsMandatory(devStack), name)
	}
}

func TestEverySpellingOfAStackName(t *testing.T) {
	for pattern, expected := range map[glob.Pattern]bool{
		"dev": true, "acme/dev": true, "acme/shop/dev": true, "*/shop/*": true, "other/shop/dev": false, "acme/shop/prod": false, "acme*": false,
	} {
		assert.Equal(t, expected, Selectors{{Stack: pattern}}.matchesStack(devStack), pattern)
	}
}

func TestAnOptionOfAllReachesEachRuleThatHasIt(t *testing.T) {
	first, second := rules.NewOption[int]("limit", "{}", ""), rules.NewOption[int]("limit", "{}", "")
	list := []*rules.Rule{{Name: "first", Options: []rules.Option{first}}, {Name: "second", Options: []rules.Option{second}}}
	settings, err := Parse(list, map[string]Entry{allKey: {Options: map[string]any{"limit": 3}}})
	require.NoError(t, err)
	assert.Equal(t, []int{3, 3}, []int{first.Get(settings[list[0]].Values), second.Get(settings[list[1]].Values)})
}
