package analyzer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/rules"
)

func TestFindEngineAddress(t *testing.T) {
	for args, expected := range map[string]string{
		"127.0.0.1:5000 .": "127.0.0.1:5000",
		"localhost:5000":   "localhost:5000",
		"[::1]:5000":       "[::1]:5000",
		"--logtostderr --tracing 127.0.0.1:9411 127.0.0.1:5000 .": "127.0.0.1:5000",
		"":                            "",
		"explain stateful-deletion":   "",
		"explain holdfast:approve":    "",
		`config check C:\policy.json`: "",
	} {
		address, isFound := FindEngineAddress(strings.Fields(args))
		assert.Equal(t, expected, address, args)
		assert.Equal(t, expected != "", isFound, args)
	}
}

func TestServeRefusesInvalidPack(t *testing.T) {
	err := Serve(Pack{Name: "pack", Rules: []*rules.Rule{resourceRule, resourceRule}}, "")
	assert.EqualError(t, err, `the policy pack is invalid: two rules are named "resource-rule"`)
}
