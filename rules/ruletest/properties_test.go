package ruletest_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestParseProperties(t *testing.T) {
	newObject := func(value property.Value) property.Value {
		return property.New(map[string]property.Value{"key": value})
	}
	unknown := property.New(property.Computed)
	for text, expected := range map[string]property.Value{
		"value: text":                   property.New("text"),
		`{"value": 1.5}`:                property.New(1.5),
		"value: 2":                      property.New(2.0),
		`value: "2"`:                    property.New("2"),
		"value: true":                   property.New(true),
		"value: null":                   {},
		"value: 2027-01-07":             property.New("2027-01-07"),
		"value: !unknown":               unknown,
		"value: !secret text":           property.New("text").WithSecret(true),
		"value: !secret 2":              property.New(2.0).WithSecret(true),
		`value: !secret "2"`:            property.New("2").WithSecret(true),
		"value: !secret {key: a}":       newObject(property.New("a")).WithSecret(true),
		"value: {key: !secret a}":       newObject(property.New("a").WithSecret(true)),
		"value: [a, !unknown ]":         property.New([]property.Value{property.New("a"), unknown}),
		"value: []":                     property.New(property.NewArray(nil)),
		"{a: &x !secret b, value: *x }": property.New("b").WithSecret(true),
	} {
		t.Run(text, func(t *testing.T) {
			parsed, err := ruletest.ParseProperties(text)
			require.NoError(t, err)
			assert.True(t, expected.Equals(parsed.Get("value")), "expected %#v, actual %#v", expected, parsed.Get("value"))
		})
	}
}

func TestParsePropertiesOfEmptyText(t *testing.T) {
	parsed, err := ruletest.ParseProperties("")
	require.NoError(t, err)
	assert.Zero(t, parsed.Len())
}

func TestParsePropertiesRejectsInvalidText(t *testing.T) {
	for text, expected := range map[string]string{"[a]": "not an object", "text": "not an object", "{a: b": "yaml", "a: !!int text": "text"} {
		_, err := ruletest.ParseProperties(text)
		assert.ErrorContains(t, err, expected, text)
	}
}
