package props_test

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func parseProperties(t *testing.T, text string) property.Map {
	t.Helper()
	values, err := ruletest.ParseProperties(text)
	require.NoError(t, err)
	return values
}

func parseValue(t *testing.T, text string) property.Value {
	t.Helper()
	return parseProperties(t, "value: "+text).Get("value")
}

func TestAt(t *testing.T) {
	for input, expected := range map[string]string{
		"a: {b: 1}": "1", "a: {}": "null", "": "null", "a: text": "null", "a: [1]": "null",
		"a: !unknown": "!unknown", "a: !secret {b: 1}": "!secret 1",
	} {
		assert.Equal(t, parseValue(t, expected), props.At(parseProperties(t, input), "a", "b"), input)
	}
}

func TestGetChildByIndex(t *testing.T) {
	for input, expected := range map[string]string{"[a, b]": "b", "[a]": "null", "{1: b}": "null", "!secret [a, b]": "!secret b"} {
		assert.Equal(t, parseValue(t, expected), props.GetChild(parseValue(t, input), property.NewSegment(1)), input)
	}
}

func TestScalarAccessors(t *testing.T) {
	type result struct {
		text          string
		isTrue, isSet bool
	}
	for input, expected := range map[string]result{
		"null": {}, "''": {}, "!unknown": {isSet: true}, "0": {isSet: true}, "[]": {isSet: true},
		"true": {isTrue: true, isSet: true}, "false": {isSet: true},
		"'true'": {"true", true, true}, "'false'": {"false", false, true}, "!secret text": {"text", false, true},
	} {
		values := parseProperties(t, "a: "+input)
		assert.Equal(t, expected, result{props.Text(values, "a"), props.IsTrue(values, "a"), props.IsSet(values, "a")}, input)
	}
}

func TestGetObject(t *testing.T) {
	for input, expected := range map[string]string{
		"{b: 1}": "b: 1", `'{"b": 1}'`: "b: 1", `'{"b": 1, "b": 2}'`: "b: 2",
		"!secret {b: 1}": "b: !secret 1", `!secret '{"b": 1}'`: "b: !secret 1",
		"'{'": "", "'[1]'": "", "'null'": "", "1": "", "!unknown": "",
	} {
		assert.True(t, parseProperties(t, expected).Equals(props.GetObject(parseProperties(t, "a: "+input), "a")), input)
	}
}

func TestGetList(t *testing.T) {
	assert.Equal(t, []property.Value{property.New("b")}, props.GetList(parseProperties(t, "a: [b]"), "a"))
	assert.Empty(t, props.GetList(parseProperties(t, "a: !unknown"), "a"))
}

func TestIsInternalKey(t *testing.T) {
	for key, expected := range map[string]bool{"__defaults": true, "_private": false, "a__b": false} {
		assert.Equal(t, expected, props.IsInternalKey(key), key)
	}
}
