package rules_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/rules"
)

type replicaLimit struct {
	Max int `json:"max"`
}

func (l replicaLimit) Validate() error {
	if l.Max < 0 {
		return errors.New("max is negative")
	}
	return nil
}

func TestOptionParse(t *testing.T) {
	option, values := rules.NewOption[replicaLimit]("limit", `{"type": "object"}`, "The replica limit."), rules.Values{}
	for text, expected := range map[string]string{
		`{"max": "3"}`: "limit.max has the wrong type",
		`{"min": 3}`:   `limit: unknown field "min"`,
		`{"max": -1}`:  "limit: max is negative",
		`{"max":`:      "limit: ",
	} {
		require.ErrorContains(t, option.Parse([]byte(text), values), expected, text)
	}
	assert.Zero(t, option.Get(values))
	require.NoError(t, option.Parse([]byte(`{"max": 3}`), values))
	assert.Equal(t, replicaLimit{Max: 3}, option.Get(values))
}
