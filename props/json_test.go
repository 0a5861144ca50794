package props_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/props"
)

func TestEncodeJSON(t *testing.T) {
	for input, expected := range map[string]string{
		"{b: 1, a: [true, null]}":         `{"a":[true,null],"b":1}`,
		"!secret {a: [!secret b], c: []}": `{"a":["b"],"c":[]}`,
		"!secret []":                      `[]`,
	} {
		encoded, err := props.EncodeJSON(parseValue(t, input))
		require.NoError(t, err)
		assert.Equal(t, expected, string(encoded))
	}
}

func TestHaveEqualContent(t *testing.T) {
	for _, test := range []struct {
		a, b     string
		expected bool
	}{
		{"{a: [1]}", "!secret {a: [!secret 1]}", true},
		{"1", "'1'", false},
		{"[]", "null", false},
		{"!unknown", "!unknown", false},
		{"1", "!unknown", false},
	} {
		a, b := parseValue(t, test.a), parseValue(t, test.b)
		assert.Equal(t, test.expected, props.HaveEqualContent(a, b), test)
		assert.Equal(t, test.expected, props.HaveEqualContent(b, a), test)
	}
}

func TestListChangedKeys(t *testing.T) {
	before := parseProperties(t, "{same: 1, marked: 1, removed: 1, edited: 1}")
	after := parseProperties(t, "{same: 1, marked: !secret 1, added: 1, edited: 2, omitted: null}")
	assert.Equal(t, []string{"added", "edited", "removed"}, props.ListChangedKeys(before, after))
}
