package expression_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func parseVariables(t *testing.T, inputs string) expression.Variables {
	t.Helper()
	values, err := ruletest.ParseProperties(inputs)
	require.NoError(t, err)
	return expression.Variables{"new": func() property.Value { return property.New(values) }}
}

func TestConditions(t *testing.T) {
	variables := parseVariables(t, `{count: 7, ratio: 0.5, unset: null, id: !unknown , ids: [a, !unknown ], tags: {a: !unknown }, token: !secret s, policy: '{"days": [1]}'}`)
	for source, expected := range map[string]expression.Truth{
		"new.count / 2 == 3":                 expression.True,
		"new.ratio < 1":                      expression.True,
		"has(new.unset)":                     expression.False,
		"new.?absent.enabled.orValue(false)": expression.False,
		"new.token == 's'":                   expression.True,
		"parseYAML(new.policy).days == [1]":  expression.True,
		"new.count == 0 && new.id == 'a'":    expression.False,
		"new.id == 'a'":                      expression.Unknown,
		"has(new.id)":                        expression.Unknown,
		"'id' in new":                        expression.Unknown,
		"new.?id.name.orValue('') == ''":     expression.Unknown,
		"['a', 'b'] != new.ids":              expression.Unknown,
		"!('b' in new.ids)":                  expression.Unknown,
		"{'a': 1} != new.tags":               expression.Unknown,
	} {
		actual, err := expression.New(source).Test(variables)
		require.NoError(t, err, source)
		assert.Equal(t, expected, actual, source)
	}
}

func TestErrorsQuoteNoValue(t *testing.T) {
	variables := parseVariables(t, "{password: 'hunter2(', tags: {}}")
	for source, expected := range map[string]string{
		"new.absent":                    "the property \"absent\" is not set",
		"new.tags[new.password]":        "a key is not set",
		"[1][size(new.password)]":       "an index is out of range",
		"''.matches(new.password)":      "a regular expression is invalid",
		"parseYAML('{' + new.password)": "a value is not valid YAML or JSON",
		"parseYAML(new.tags)":           "an operator or a function does not take a value of that type",
		"new.password":                  "its result is not a boolean",
		"new.a ==\n nope":               "line 2, column 2: undeclared reference to 'nope'",
		"lists.range(2000).all(a, lists.range(2000).all(b, a + b >= 0))": "it exceeds the cost limit of 1000000",
	} {
		truth, err := expression.New(source).Test(variables)
		require.EqualError(t, err, expected, source)
		assert.Equal(t, expression.Unknown, truth)
	}
}

func TestAResultIsSecretIfItsSourceIs(t *testing.T) {
	variables := parseVariables(t, "{public: [a], private: !secret {names: [b]}}")
	for source, expected := range map[string]bool{"new.public": false, "new.public + new.private.names": true} {
		value, err := expression.New(source).Evaluate(variables)
		require.NoError(t, err)
		assert.Equal(t, expected, value.IsSecret(), source)
	}
}

func TestListFieldNames(t *testing.T) {
	assert.Equal(t, []string{"a", "b", "c/d", "e"}, expression.New("has(new.a) && new.?b[?'c/d'].orValue([]).exists(x, x['e'])").ListFieldNames())
}

func TestAYAMLAliasDecodes(t *testing.T) {
	var row struct{ First, Second *expression.Expression }
	require.NoError(t, yaml.Load([]byte("first: &shared new.a\nsecond: *shared"), &row))
	assert.Equal(t, "new.a", row.Second.String())
}
